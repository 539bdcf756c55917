facts:
  Chief Okonkwo:
    about: "Ship's engineer, with one steel hand and no patience."
    signedOn: "eleven years ago"
    dirtsideHome: "Ganymede"
  Patient Margin:
    aliases: [the ship]
    about: "A bulk freighter converted from a troop carrier."
    keelLaid: "2291"
    boundFor: "Tessaly Station"
    soulsAboard: "nine"
    flatOut: "0.4 gravities"
  reactor:
    about: "A fusion core that powers everything aboard."
    deckSpot: "deck 5, aft"
    burns: "helium-3"
    redline: "900 kelvin at the jacket"
    killSwitch: "the yellow lever under the console"
  jump drive:
    about: "It folds space and makes your teeth itch."
    spoolTime: "twelve minutes"
    maxHop: "six light years"
    knownGremlin: "drifts off course when cold"
  port thruster:
    knownGremlin: "a sticking valve"
    lastOverhaul: "three years back"
    bodge: "hit it twice with a mallet"
  starboard thruster:
    lastOverhaul: "last month"
    builtBy: "Hask Dynamics"
  scrubbers:
    about: "They pull carbon dioxide out of stale air."
    swapInterval: "every 200 hours"
    deckSpot: "deck 3, behind the vents"
    failSign: "headaches and a sour smell"
  shields:
    about: "They stop dust and small rocks, but not missiles."
    powerDraw: "40 megawatts"
    spoolTime: "thirty seconds"
  coolant pump:
    failSign: "a high whine"
    bodge: "bypass it through the galley line"
    sparesIn: "bin 14"
  airlock:
    deckSpot: "deck 2, forward"
    cycleTime: "ninety seconds"
    keyCode: "7741"
  Hold One:
    ladenWith: "frozen seed grain"
    keptAt: "minus 30"
    ratedFor: "8000 tonnes"
  Hold Two:
    about: "Sealed by the client, and it ticks at night."
    ladenWith: "mining machinery, on paper"
    clearedFor: "the captain only"
  escape pods:
    deckSpot: "deck 1, both sides"
    strapsIn: "four each"
    airGoodFor: "ten days"
  vac suit:
    about: "Wear it for any work outside."
    airGoodFor: "six hours"
    stowedIn: "the rack by the airlock"
  plasma cutter:
    about: "Gets through jammed doors."
    stowedIn: "the red locker"
    chargeLasts: "twenty cuts"
  sealant foam:
    about: "Plugs hull leaks."
    setsIn: "eight seconds"
    stowedIn: "the orange box in every corridor"
  mag boots:
    about: "They hold you to the deck when gravity fails."
    docksYourPay: "60 credits"
    chargeLasts: "two shifts"
  fuses:
    sparesIn: "bin 3"
    ratedFor: "80 amps"
  fabricator:
    about: "Prints tools and small parts."
    feedstock: [scrap metal, plastic]
    powerDraw: "2 megawatts"
  galley:
    about: "Where the crew eats."
    deckSpot: "deck 2, midships"
    slopToday: "bean curry"
    hotMealsAt: "0700, 1200 and 1900"
  medbay:
    about: "Treats burns and radiation sickness."
    deckSpot: "deck 2, aft"
    mindedBy: "Doc Sato"
  bridge:
    deckSpot: "deck 1, top of the ladder"
    clearedFor: "officers and the pilot"
  hydroponics:
    cropList: [tomatoes, beans, mint]
    mindedBy: "Yuri"
    keptAt: "24 degrees"
  Captain Varga:
    about: "She won this ship in a lawsuit."
    dirtsideHome: "Mars"
    shortFuseAbout: "lateness"
    standsWatch: "0600 to 1400"
  Yuri:
    about: "A deckhand who talks to the plants."
    racksIn: "cabin 6"
    standsWatch: "2200 to 0600"
    bribeWith: "real chocolate"
  Wren:
    about: "Our pilot, thrown out of the navy for racing."
    racksIn: "cabin 2"
    signedOn: "last spring"
    callSign: "Magpie"
  repair drone:
    aliases: [Bolt]
    about: "It crawls into ducts too tight for people."
    wakeWord: "Up, Bolt"
    knownGremlin: "hoards washers"
  cat:
    about: "A ginger stowaway who keeps the rats down."
    racksIn: "a box on the warm side of the reactor"
    bribeWith: "tinned fish"
  coffee:
    dailyRation: "two cups"
    stowedIn: "the tin above the galley sink"
  water:
    dailyRation: "twelve litres"
    reclaimedFrom: "sweat, showers and worse"
  Tessaly Station:
    about: "A trade ring around a gas giant."
    daysOut: "nine"
    berthFee: "500 credits"
    customsSeize: [weapons, live plants]
  Port Cinder:
    about: "A lawless refuelling rock."
    daysOut: "twenty-three"
    berthFee: "120 credits"
  pirates:
    about: "They take the cargo and ransom the crew."
    prowlAround: "the Shoal belt"
    shakeThemBy: "going dark and coasting"
  earning credits:
    drill: "Take repair tickets off the board; each pays forty."
  getting started:
    drill: "Draw a toolbelt, then reset the breaker on deck 4."
  fighting a fire:
    drill: "Get out, seal the hatch and vent the compartment."
  getting promoted:
    drill: "Log fifty repairs and pass my exam."
