facts:
  # People
  Guide Samira:
    aliases: [Samira]
    about: "A retired caravan guide who advises newcomers."
    age: "fifty-eight"
    food: "figs with honey"
  Emir Khalun:
    aliases: [Khalun, the emir]
    about: "The ruler of Qasr Temel."
    location: "the Blue Palace"
    age: "seventy-one"
    hours: "Mondays, nine to noon"
  Idris Marwan:
    aliases: [Idris, camel dealer]
    about: "A camel dealer, the elder Marwan brother."
    location: "the pens by the Dawn Gate"
    age: "forty-four"
  Yusef Marwan:
    aliases: [Yusef, leatherworker]
    about: "A leatherworker, the younger Marwan brother."
    location: "Tanners' Alley"
    age: "thirty-six"
    hours: "eight to five"
  Mother Zahra:
    aliases: [Zahra, healer]
    about: "The town's healer and herbalist."
    location: "the green tent behind the bathhouse"
    hours: "dawn to midnight"
    age: "eighty-three"
  Captain Nadira:
    aliases: [Nadira, guard captain]
    about: "Commander of the town guard."
    location: "the barracks on Spear Street"
  Old Bashir:
    aliases: [Bashir, mapmaker]
    about: "A mapmaker who has crossed the desert twelve times."
    location: "the loft above the teahouse"
    age: "ninety"

  # The town
  Qasr Temel:
    aliases: [Temel, this town]
    about: "An oasis town where three caravan roads meet."
    age: "six hundred years"
  Seven Palms Caravanserai:
    aliases: [Seven Palms, caravanserai, inn]
    about: "A walled inn for merchants and their animals."
    location: "just inside the Dusk Gate"
    owner: "Widow Hanifa"
    price: "6 dinars a night"
    food: [lamb stew, flatbread]
  Brass Kettle:
    aliases: [teahouse]
    about: "A teahouse popular with drivers and storytellers."
    location: "the north side of Fountain Square"
    owner: "Farid the Tall"
    hours: "sunrise to ten at night"
    food: [almond cakes, stuffed dates]
  Grand Bazaar:
    aliases: [bazaar, day market]
    about: "A covered market of two hundred stalls."
    location: "south of Fountain Square"
    hours: "seven to four"
  Lantern Market:
    aliases: [night market]
    about: "A market for curios and charms."
    location: "along the old canal"
    hours: "dusk to two in the morning"
    danger: "pickpockets"
  Moon Baths:
    aliases: [bathhouse, hammam]
    location: "the end of Jasmine Lane"
    price: "2 dinars"
    hours: "noon to midnight"
    owner: "Lady Soraya"
  Red Anvil:
    aliases: [forge, smithy]
    location: "Ember Street"
    owner: "Tariq the smith"
    hours: "five to eleven in the morning"
  Dawn Gate:
    aliases: [east gate]
    location: "the east end of Caravan Way"
    hours: "sunrise to sunset"
    material: "cedar and bronze"
  Dusk Gate:
    aliases: [west gate]
    location: "the west end of Caravan Way"
    hours: "always open"
    material: "black iron"
    price: "1 dinar toll"
  Great Cistern:
    aliases: [cistern]
    about: "The town's underground water reserve."
    location: "beneath Fountain Square"
    owner: "the Water Guild"
    age: "four hundred years"
  Star Tower:
    aliases: [observatory]
    location: "Vulture Hill"
    use: "guiding caravans at night"
    material: "white limestone"
    age: "two hundred years"

  # The desert
  Glass Flats:
    aliases: [the flats]
    about: "A plain of sand fused by a fallen star."
    location: "two days south"
    danger: "blinding glare"
  Singing Dunes:
    aliases: [the dunes]
    about: "Tall dunes that hum in the wind."
    location: "half a day east"
    danger: "quicksand"
  Tomb of Queen Anset:
    aliases: [Anset's tomb, queen's tomb]
    about: "The burial place of the last river queen."
    location: "the head of Dry Wadi"
    danger: "dart traps and falling floors"
    age: "three thousand years"
  Bitter Well:
    aliases: [north well]
    location: "ten miles up the north road"
    danger: "tainted water"
    owner: "the Harith clan"

  # Creatures and enemies
  dune wyrm:
    aliases: [sandworm, wyrm]
    about: "A blind burrower as long as ten camels."
    location: "under the Singing Dunes"
    weakness: "loud drums"
    drops: [wyrm tooth, raw opal]
    food: "stray livestock"
  giant scorpion:
    aliases: [scorpion]
    location: "the old quarry"
    weakness: "hammers and maces"
    drops: [chitin plate, venom sac]
    danger: "a paralysing sting"
  salt ghoul:
    aliases: [ghoul]
    about: "A dead miner preserved by salt."
    location: "the abandoned salt pits"
    weakness: "fresh water"
    drops: [rock salt, old coins]
  fire djinn:
    aliases: [djinn, ifrit]
    about: "A spirit of smokeless flame."
    location: "the Cinder Ruins"
    weakness: "frost magic"
    drops: "ember heart"
    danger: "burning whirlwinds"
  striped jackal:
    aliases: [jackal]
    location: "the rubbish heaps outside the walls"
    food: [carrion, lizards]
    drops: "jackal pelt"
  Rashid the Red:
    aliases: [Rashid, bandit chief]
    about: "A former guard who now robs caravans."
    location: "Split Rock Canyon"
    weakness: "a blind left eye"
    reward: "500 dinars"

  # Animals for sale
  pack camel:
    aliases: [baggage camel]
    price: "120 dinars"
    seller: "Idris Marwan"
    food: [thorn scrub, dry hay]
  racing camel:
    aliases: [racer]
    price: "400 dinars"
    seller: "the palace stablemaster"
    food: [barley, milk]
  hunting falcon:
    aliases: [falcon]
    price: "250 dinars"
    seller: "Layla the falconer"
    food: "raw quail"
    use: "scouting and catching hares"

  # Goods
  waterskin:
    aliases: [water bag]
    price: "3 dinars"
    seller: "Yusef Marwan"
    material: "goat hide"
  scimitar:
    aliases: [curved sword]
    price: "85 dinars"
    seller: "Tariq the smith"
    material: "folded steel"
  storm veil:
    aliases: [veil]
    price: "9 dinars"
    seller: "Amina the weaver"
    material: "indigo cotton"
    use: "breathing in sandstorms"
  antivenom:
    aliases: [antidote]
    price: "15 dinars"
    seller: "Mother Zahra"
    use: "cures stings and snakebites"
  cooling salve:
    aliases: [salve]
    price: "5 dinars"
    seller: "Mother Zahra"
    use: "heals sunburn"
    material: [aloe, mint]
  desert map:
    aliases: [map]
    price: "30 dinars"
    seller: "Old Bashir"
    use: "shows wells and safe camps"
  sun compass:
    aliases: [compass]
    price: "45 dinars"
    material: "brass and crystal"
    use: "points to the nearest town"

  # Finds
  wyrm tooth:
    aliases: [wyrm fang]
    buyer: "Tariq the smith"
    price: "60 dinars"
    use: "making daggers"
  ember heart:
    aliases: [ember stone]
    about: "A red stone that never cools."
    buyer: "the palace astrologer"
    use: "adds fire to a weapon"
  jackal pelt:
    aliases: [jackal hide]
    buyer: "Yusef Marwan"
    price: "4 dinars"
  desert rose:
    aliases: [rose crystal]
    about: "A gypsum crystal shaped like a flower."
    location: "the edge of the Glass Flats"
    buyer: "Miriam the jeweller"
  frankincense:
    aliases: [incense]
    location: "the trees on Goat Ridge"
    buyer: "the temple priests"
    price: "20 dinars a pouch"
    use: "keeps spirits away"

  # Jobs and events
  Lost Caravan:
    aliases: [missing caravan]
    about: "Thirty silk camels that vanished last spring."
    reward: "300 dinars and a silk robe"
  Salt Run:
    aliases: [escort job]
    about: "A five-day escort of salt traders to the coast."
    reward: "80 dinars"
    danger: "bandit ambushes"
  Crescent Race:
    aliases: [camel race]
    about: "A camel race held each new moon."
    location: "the track outside the south wall"
    reward: "a silver saddle"
    price: "10 dinars to enter"
