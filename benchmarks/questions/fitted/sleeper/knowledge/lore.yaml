facts:
  Attendant Marek:
    on duty: "from boarding until noon tomorrow"
    speaks: [English, Czech, German]
    hometown: "Olvany"
  Aurora Express:
    aliases: [this train, the Aurora]
    leaves at: "21:40"
    calls at: [Brenn Junction, Olvany, Karsk, Lake Ister, Port Selmo]
    luggage limit: "two cases, 25 kg each"
    top speed: "160 km/h"
    about: "The Aurora first ran in 1926, carrying mail and diplomats. Her carriages are painted midnight blue in memory of the old royal railway."
  Coast Mail:
    leaves at: "10:25"
    calls at: [Dunmere, Saltby, Cape Orr]
    platform: "6"
    luggage limit: "one case of 20 kg"
  Mountain Local:
    leaves at: "07:15"
    calls at: [Pinewood Halt, High Tarn]
    fare: "9 crowns"
  couchette:
    berths: "six"
    supplement: "20 crowns"
    location: "coaches 7 to 9"
    bedding: "one blanket and a sheet sleeping bag"
  standard sleeper:
    berths: "three"
    supplement: "55 crowns"
    location: "coaches 4 and 5"
    includes: [washbasin, towel, bottled water]
  deluxe sleeper:
    aliases: [deluxe]
    berths: "two"
    supplement: "130 crowns"
    location: "coach 1"
    includes: [private shower, slippers, sparkling wine]
  ladies compartment:
    berths: "four"
    supplement: "28 crowns"
    reserved for: "women, and children under ten"
  seated coach:
    location: "coach 11, at the very back"
    supplement: "none"
    lights out: "23:00"
  dining car:
    location: "coach 3"
    opens at: "22:00"
    closes at: "00:30"
    menu: [goulash, baked trout, mushroom dumplings]
    payment: "cash or card"
  buffet bar:
    location: "coach 6"
    closes at: "03:00"
    sells: [sandwiches, beer, earplugs, toothbrushes]
  luggage van:
    location: "directly behind the engine"
    luggage limit: "40 kg per piece"
    fee: "6 crowns per piece"
  observation lounge:
    location: "upstairs in coach 2"
    reserved for: "deluxe passengers"
    about: "The glass roof was salvaged from an airship. On clear winter nights you can see the northern lights from here."
  shower:
    location: "the end of coach 5"
    fee: "3 crowns"
    time limit: "eight minutes"
  breakfast:
    served at: "07:00 to 08:30"
    includes: [two rolls, jam, boiled egg, coffee]
    price: "11 crowns"
  samovar:
    location: "beside my cabin in coach 4"
    about: "Hot water is free all night. Mind the tap, which sticks unless you lift it first."
  Brenn Junction:
    aliases: [Brenn]
    arrives at: "23:55"
    stops for: "25 minutes"
    about: "The diesel is swapped for an electric locomotive here, which causes a loud bump. A kiosk on the platform sells hot pretzels."
  Olvany:
    arrives at: "01:50"
    stops for: "4 minutes"
    known for: "glassblowing"
  Karsk:
    arrives at: "03:30"
    stops for: "50 minutes"
    currency: "the mark"
    time zone: "one hour ahead"
  Lake Ister:
    arrives at: "06:45"
    stops for: "10 minutes"
    known for: "hot springs"
    change for: "the Mountain Local"
  Port Selmo:
    aliases: [Selmo, the terminus]
    arrives at: "09:35"
    change for: [the Coast Mail, the island ferry]
    weather: "wet and windy tomorrow"
    known for: "its fish market"
  island ferry:
    leaves at: "11:30"
    fare: "34 crowns"
    journey time: "three hours"
  airport bus:
    leaves at: "ten past every hour"
    fare: "5 crowns"
    journey time: "40 minutes"
  Station Hotel:
    location: "across the square from Selmo station"
    price: "80 crowns a night"
    check in: "from 13:00"
  border check:
    location: "on board at Karsk"
    documents: [passport, transit visa]
    duty free allowance: "one litre of spirits and 200 cigarettes"
  ticket:
    valid for: "three days"
    refund: "half the fare if we are over two hours late"
    if lost: "the guard writes a duplicate for 10 crowns"
  rail pass:
    valid for: "one month"
    price: "290 crowns"
    discount: "a third off for students and pensioners"
  bicycle:
    supplement: "12 crowns"
    stored in: "the racks in coach 10"
  dog:
    supplement: "15 crowns"
    rules: "muzzled in corridors and never on the beds"
  smoking:
    rules: "only on platforms during long stops"
    fine: "100 crowns"
  emergency brake:
    location: "red handle above each end door"
    fine: "500 crowns for misuse"
  wifi:
    password: "aurora1926"
    coverage: "drops out between Karsk and the lake"
  heating:
    how to adjust: "turn the brass dial under the window"
  upper bunk:
    weight limit: "110 kg"
    how to reach: "unhook the ladder from behind the door"
  first aid kit:
    location: "the guard's office"
    contains: [plasters, aspirin, travel sickness tablets]
  lost property:
    location: "the guard's office"
    kept for: "ninety days"
  Guard Helena:
    aliases: [Helena, the guard]
    location: "her office in coach 8"
    speaks: [English, French]
    handles: [upgrades, complaints]
  Chef Anton:
    aliases: [Anton]
    speciality: "plum strudel"
    about: "Anton cooked on ocean liners for twenty years. He came ashore because his wife was tired of waiting for him."
  Ister Tunnel:
    length: "14 km"
    about: "Digging took eleven years and cost sixty lives. Drivers still sound the whistle twice on entering, to honour the dead."
  Grey Viaduct:
    height: "92 metres"
    best seen from: "the left-hand windows"
