facts:
  Cogsby:
    about: "A brass enquiry automaton bolted to the concourse floor. His voice was copied from a famous tenor."
    inventor: "Professor Thistlewick"
    winding-interval: "every eight hours"
    serial-number: "C-117"
  Highmoor:
    aliases: [the port]
    about: "A sky port hung between two peaks on nine great chains. It sways a little at teatime."
    altitude: "9,000 feet"
    currency: "the crown sovereign"
    governor: "Lady Ashgrove"
  Albatross:
    about: "The grandest liner aloft. Her ballroom has a glass floor."
    destination: "New Carthage"
    departure: "14:20"
    berth: "Mast One"
    passengers: "two hundred and forty"
  Cormorant:
    cargo: [coal, pig iron]
    captain: "Ezra Stoke"
    delay: "six hours"
    vacancy: "a stoker"
  Wasp:
    about: "A racing skiff built from bamboo and silk. She has crashed three times."
    speed: "110 knots"
    pilot: "Kitty Marsh"
    wingspan: "thirty feet"
  HMS Resolute:
    armament: "twenty steam cannon"
    mission: "hunting sky pirates"
    armour: "riveted aluminium"
  Mast One:
    mooring-fee: "twelve sovereigns a day"
    max-tonnage: "nine hundred"
    foreman: "Mr Grubb"
  Mast Two:
    about: "The oldest mast, made from the trunk of a single redwood."
    closure-reason: "lightning damage"
    reopens: "on the first of the month"
  customs house:
    duty-rate: "eight percent"
    contraband: [matches, live bees, absinthe]
    inspector: "Mr Pettigrew"
    queue-time: "about forty minutes"
  ticket office:
    location: "under the great clock"
    refund-policy: "half back until the day before"
    child-discount: "under twelves fly at a third"
  first class cabin:
    about: "Panelled in walnut veneer as thin as paper, to save weight."
    fare: "ninety sovereigns"
    amenities: [hot bath, valet, balcony]
  steerage:
    fare: "seven sovereigns"
    bedding: "hammocks"
    luggage-limit: "one bag"
  aether gas:
    about: "The violet vapour that fills every envelope. A leak smells of burnt sugar."
    lift: "ninety pounds per flask"
    extracted-from: "thunderclouds"
    storage: "copper flasks, kept cold"
  Great Boiler:
    pressure: "300 pounds per square inch"
    fuel-use: "forty tons of coal a day"
    powers: [cranes, lamps, the funicular]
    vented: "at noon"
  funicular:
    about: "Two cars on one cable, linking us to the valley. It is haunted, according to the conductors."
    frequency: "every quarter hour"
    journey-time: "twenty-two minutes"
    last-run: "23:00"
  pneumatic post:
    postage: "twopence"
    max-size: "a rolled newspaper"
    jam-remedy: "pull the red chain twice"
  Professor Thistlewick:
    about: "Expelled from the Royal Academy for electrifying its president. He has no eyebrows."
    current-project: "a weather engine"
    workshop: "in the old gasometer"
    requires: "a flawless quartz lens"
  Kitty Marsh:
    mascot: "a ferret named Piston"
    rival: "Baron von Adler"
    trophies: "four"
  Baron von Adler:
    about: "Wears a monocle in each eye. He is rumoured to be penniless."
    nationality: "Bavarian"
    fiancee: "the governor's niece"
  Captain Vane:
    about: "Queen of the sky pirates. She was once a governess."
    flagship: "the Magpie"
    bounty: "five thousand sovereigns"
    tactic: "dives out of the sun"
  Ada Finch:
    trade: "mending clockwork"
    guarantee: "a year and a day"
    shop: "Sprocket Lane"
  Ida Finch:
    about: "Twin sister to Ada. She is terrified of heights and keeps her curtains shut."
    trade: "drawing wind charts"
    day-off: "Thursday"
  Riggers Union:
    demands: [safety nets, a ten-hour day]
    strike-date: "next Friday"
    spokesman: "Red Mulligan"
    membership: "eight hundred"
  Cloud Nine:
    about: "A tea room in a retired gondola. The cups are screwed to the saucers."
    speciality: "lavender scones"
    closing-time: "18:00"
  Leaky Valve:
    landlord: "Barnaby Crake"
    clientele: "stokers and smugglers"
    strongest-drink: "boiler gin"
  Hotel Zenith:
    about: "It revolves once an hour, so every room gets the sunset."
    room-rate: "four sovereigns"
    pets: "birds only"
  brass goggles:
    price: "three sovereigns"
    protect-against: "cinders and glare"
    lens-tint: "amber"
  parachute:
    about: "Compulsory on the outer gantries. Each is packed by a nun."
    rental: "sixpence a day"
    deployment: "count three and tug the ring"
    minimum-height: "500 feet"
  ornithopter:
    seats: "two"
    range: "sixty miles"
    licence-class: "B"
  pilot licence:
    about: "A copper plate stamped with your thumbprint."
    minimum-age: "seventeen"
    examiner: "Commodore Blythe"
    renewal: "every three years"
  sky sickness:
    symptoms: [nosebleed, giggling]
    remedy: "ginger lozenges"
    onset: "above 12,000 feet"
  Maelstrom:
    about: "A storm that has not moved for a century. Wrecks circle in it for ever."
    wind-speed: "140 knots"
    detour: "south by the Needles"
  cloud whales:
    diet: "pollen and midges"
    migration: "late September"
    protected-by: "the Leviathan Act"
  Grand Regatta:
    about: "The yearly air race. Its first winner finished backwards."
    course: "three laps of the peaks"
    prize: "the Zephyr Cup"
    entry-fee: "twenty-five sovereigns"
  New Carthage:
    climate: "hot and dry"
    exports: [dates, blue glass]
    language: "Italian"
  signal tower:
    about: "Worked by two brothers who speak only in semaphore."
    red-flag: "no ship may launch"
    forecast: "fog by evening"
  left luggage:
    charge: "a penny a trunk"
    auctioned-after: "six weeks"
  difference engine:
    about: "It fills a whole hall and purrs. Moths are its great enemy."
    calculates: "the timetables"
    input: "punched cards"
  gremlins:
    attracted-by: "warm grease"
    repellent: "peppermint oil"
    damage: "chewed control wires"
  observation deck:
    about: "A ring of iron lace at the very top. Eleven proposals are made there in an average week."
    admission: "free"
    steps: "three hundred and six"
