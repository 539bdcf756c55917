facts:
  lionfish:
    venom: "in the fin spines; very painful but rarely dangerous"
    best seen: "at dusk"
    feeds on: [small fish, shrimp]
  stonefish:
    venom: "can kill, and needs antivenom"
    found at: "the rubble under the jetty"
    first aid: "soak in hot water and call the clinic"
  blue-ringed octopus:
    venom: "paralyses in minutes, with no antidote"
    size: "about a golf ball"
    found at: "the rock pools"
  day octopus:
    feeds on: [crabs, clams]
    best seen: "mid-morning"
    lifespan: "about a year"
  box jellyfish:
    venom: "can stop the heart"
    season: "November to April"
    first aid: "pour on vinegar and get help"
  moon jellyfish:
    venom: "a faint tingle at worst"
    feeds on: [plankton]
  banded sea krait:
    venom: "stronger than a cobra's, though it hardly ever bites"
    feeds on: [eels]
    size: "1.3 metres"
  green turtle:
    about: "Our oldest regular is Doris, who has a notch in her shell. Stay three metres away; touching one carries a 500 dollar fine."
    feeds on: [seagrass]
    best seen: "early morning"
    lifespan: "eighty years"
  hawksbill turtle:
    feeds on: [sponges]
    found at: "Coral Garden"
    size: "90 centimetres"
  manta ray:
    best seen: "on a rising tide"
    feeds on: [plankton]
    size: "five metres across"
    season: "May to October"
  eagle ray:
    feeds on: [snails, oysters]
    found at: "the Channel"
  whale shark:
    season: "March and April"
    size: "up to twelve metres"
    feeds on: [krill, fish eggs]
  reef shark:
    best seen: "just after sunrise"
    temperament: "shy, and harmless unless cornered"
    size: "1.6 metres"
  moray eel:
    found at: "the boiler of the wreck"
    temperament: "bites only if you poke a hand in its hole"
    best seen: "after dark"
  clownfish:
    about: "They all hatch male, and the biggest turns female. A coat of slime protects them from their anemone."
    found at: "the House Reef"
  parrotfish:
    about: "They sleep in a bubble of mucus, and most of our white sand is their droppings."
    feeds on: [algae]
  titan triggerfish:
    temperament: "charges divers when nesting"
    feeds on: [sea urchins]
  pygmy seahorse:
    size: "two centimetres"
    found at: "the sea fans on the North Wall"
  spinner dolphins:
    best seen: "around four in the afternoon"
    found at: "the lagoon mouth"
  fire coral:
    venom: "a burning rash for a few days"
    first aid: "rinse with seawater and do not rub"
  House Reef:
    max depth: "12 metres"
    level: "anyone, including snorkellers"
    location: "straight off the main beach"
  Coral Garden:
    max depth: "16 metres"
    boat ride: "ten minutes"
    visibility: "25 metres"
  North Wall:
    max depth: "40 metres"
    level: "advanced divers"
    current: "strong"
  South Wall:
    max depth: "28 metres"
    current: "gentle"
    boat ride: "35 minutes"
  Blue Hole:
    max depth: "60 metres"
    level: "technical divers only"
    visibility: "40 metres"
  wreck:
    aliases: [SS Marigold]
    about: "A cargo steamer that sank in a cyclone in 1936. She was carrying sewing machines, and the whole crew got ashore."
    max depth: "30 metres"
    boat ride: "twenty minutes"
  try dive:
    price: "90 dollars"
    minimum age: "ten"
    duration: "two hours"
  open water course:
    price: "450 dollars"
    duration: "four days"
    includes: [gear, manual, certificate]
  night dive:
    price: "75 dollars"
    starts at: "6.45 pm"
  sunset cruise:
    price: "55 dollars"
    starts at: "5 pm"
    includes: [two cocktails, canapes]
  snorkel set:
    price: "free for guests"
  underwater camera:
    price: "30 dollars a day"
    max depth: "18 metres"
  dive shop:
    location: "at the foot of the jetty"
    hours: "7 am to 6 pm"
    sells: [reef-safe sunscreen, masks, seasickness tablets]
  Barefoot Bar:
    location: "next to the pool"
    hours: "11 am to midnight"
    happy hour: "5 to 6 pm"
  spa:
    hours: "10 am to 8 pm"
    location: "in the palm grove"
  clinic:
    location: "behind reception"
    phone: "dial 9 from any room"
  Divemaster Lani:
    experience: "six thousand dives in fourteen years"
    languages: [English, French, Fijian]
  crown-of-thorns starfish:
    venom: "in the spines; causes swelling and nausea"
    feeds on: [living coral]
    size: "half a metre"
  mandarinfish:
    best seen: "in the last ten minutes of daylight"
    found at: "the broken coral by the boat ramp"
    feeds on: [tiny crustaceans]
  cuttlefish:
    about: "They change colour in under a second although they are colour-blind, and they have three hearts."
    best seen: "around midday"
    lifespan: "two years"
  Turtle Bay:
    max depth: "9 metres"
    boat ride: "fifteen minutes"
    current: "none to speak of"
