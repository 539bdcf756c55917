facts:
  Chief Dunmore:
    about: "Twenty-six years under the sea. Lost two fingers to a slamming hatch off Narvik."
    role: "chief of the boat"
    hometown: "Stornoway"
    berth: "cabin 3"
  Petrel:
    aliases: [the boat]
    about: "A salvage submarine converted from a cable layer. She flies the Faroese flag."
    crush_depth: "4,200 metres"
    top_speed: "eleven knots"
    owner: "Halvorsen Recovery"
    complement: "nineteen"
  Captain Ibarra:
    about: "Thrown out of the navy for refusing an order. She plays the cello when she cannot sleep."
    berth: "cabin 1"
    watch: "0800 to 1200"
    forbids: [whistling, gambling]
  Lieutenant Sato:
    role: "navigator"
    watch: "0000 to 0400"
    relieved_by: "Bosun Kerr"
  Bosun Kerr:
    watch: "0400 to 0800"
    allergy: "shellfish"
    reports_to: "Captain Ibarra"
  Doctor Amadi:
    about: "A former vet who retrained at forty. Beats everyone at backgammon."
    consulting_hours: "1400 to 1600"
    languages: [Igbo, French, English]
  Piet Vos:
    role: "senior diver"
    injury: "a burst eardrum"
    returns_to_duty: "Friday"
  Anneke Vos:
    role: "welder"
    certified_for: [wet welding, explosives]
    wage: "340 a day"
  Mungo:
    about: "The ship's cat, who came aboard inside a crate of onions."
    sleeps_on: "the warm gyro casing"
    diet: "tinned pilchards"
  port ballast pump:
    fault: "a cracked impeller"
    repair_time: "six hours"
    assigned_to: "Anneke Vos"
  starboard ballast pump:
    last_serviced: "9 March"
    flow_rate: "900 litres a minute"
    manufacturer: "Brandt of Kiel"
  CO2 scrubber:
    about: "Pulls carbon dioxide from the air. A headache is the first sign that it is falling behind."
    consumes: "soda lime"
    service_interval: "every 72 hours"
    location: "the fan room"
  sonar:
    about: "Bought second-hand from a whaling survey. The crew call it Granny."
    range: "eight kilometres"
    fault: "ghost echoes astern"
    workaround: "drop the gain to 40"
  diesel generator:
    output: "600 kilowatts"
    start_procedure: "open the snorkel, prime twice, hold the green button"
    fuel_remaining: "3,100 litres"
  battery bank:
    about: "Two hundred lead cells under the deck plates. They give off hydrogen, so no naked flames."
    charge_level: "62 percent"
    recharge_time: "nine hours"
  forward hatch:
    fault: "a weeping seal"
    repair_part: "a size 12 gasket"
    diameter: "70 centimetres"
  aft hatch:
    status: "welded shut"
    sealed_by: "the Bergen yard"
  diving bell:
    about: "A steel ball painted yellow, lowered through the moon pool."
    capacity: "three divers"
    air_endurance: "fourteen hours"
    authorised_by: "Captain Ibarra"
  Crab:
    aliases: [ROV]
    about: "A remotely driven robot with two cameras. Its left claw was built from a dentist's chair."
    tether_length: "600 metres"
    operator: "Lieutenant Sato"
    insured_for: "two million"
  main winch:
    safe_load: "40 tonnes"
    lubricant: "blue lithium grease"
    emergency_stop: "the pedal under the console"
  cutting torch:
    stored_in: "locker 7"
    fuel: "oxygen and hydrogen"
    signed_out_to: "Piet Vos"
  hard suit:
    about: "Keeps its wearer at surface pressure, so no decompression is needed afterwards."
    weight: "270 kilos"
    depth_rating: "700 metres"
  size 12 gasket:
    in_stock: "four"
    stored_in: "bin C2"
    material: "nitrile"
  30 amp fuse:
    in_stock: "eleven"
    protects: "the searchlight circuit"
  soda lime:
    about: "White granules that turn violet when spent. They burn bare skin."
    in_stock: "eighteen drums"
    supplier: "Nordkem"
    disposal: "bag it and stow it in the ballast void"
  epoxy putty:
    cure_time: "twenty minutes"
    used_for: "patching pinhole leaks in pipes"
    expiry: "next November"
  coffee:
    ration: "two mugs a day"
    stored_in: "the captain's safe"
  galley:
    about: "Barely wider than its stove. Frying has been banned since the Christmas fire."
    meal_times: ["0600", "1200", "1800"]
    menu_today: "lentil stew"
    cleaned_by: "the off-going watch"
  sickbay:
    location: "deck 2, behind the mess"
    beds: "two"
    door_code: "4471"
  decompression chamber:
    about: "Known as the Pot. Someone has scratched a chessboard into its floor."
    treats: "the bends"
    banned_items: [lighters, hair oil, batteries]
  desalinator:
    about: "Forces seawater through a stack of filters. What comes out tastes faintly of pennies."
    daily_yield: "800 litres"
    fault: "a fouled membrane"
    reported_by: "Doctor Amadi"
  escape trunk:
    about: "The last way out. It floods in ninety seconds and takes two people at a go."
    location: "above the control room"
    drill_day: "Sunday"
  Santa Lucia:
    about: "A Spanish freighter lying on her side. Conger eels have taken over her bridge."
    depth: "610 metres"
    cargo: "silver ingots"
    cause_of_loss: "a boiler explosion"
    year_lost: "1931"
  Santa Marta:
    depth: "2,900 metres"
    hazard: "live artillery shells"
    claimed_by: "Triton Marine"
  flight recorder:
    about: "An orange case from a downed cargo jet. It must stay in fresh water once raised."
    reward: "90,000"
    beacon_frequency: "37.5 kilohertz"
    deadline: "the end of the month"
  Skarv Trench:
    bearing: "north-north-east"
    water_temperature: "two degrees"
    current: "three knots, setting west"
  Marigold:
    about: "Our surface tender, once a herring trawler."
    callsign: "Mike Golf Four"
    next_rendezvous: "Tuesday noon"
    delivers: [mail, fresh fruit, spares]
  Triton Marine:
    about: "A rival salvage firm. They cut our marker buoys last spring."
    headquarters: "Rotterdam"
    boss: "Lars Ekdahl"
  flood alarm:
    sound: "three short blasts"
    muster_point: "the mess"
  fire alarm:
    sound: "a continuous bell"
    reset_method: "a quarter turn of the brass key"
  shore leave:
    duration: "five days"
    forfeited_for: "sleeping on watch"
