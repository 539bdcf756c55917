facts:
  Okiku:
    about: "She pours tea at the roadside stall. In her youth she walked a tightrope with a travelling troupe."
    birthplace: "Kanazawa"
    husband: "Gohei the cooper"
    fear: "thunder"
  Shirasawa:
    aliases: [this town]
    about: "The twenty-third station on the mountain road. It was moved uphill after a landslide."
    households: "two hundred and six"
    famed_for: "lacquered combs"
    curfew: "the hour of the Boar"
  Crane Inn:
    about: "The official lodging, with a gate only nobles may use. A sword cut still marks its pillar."
    reserved_for: "lords and the shogun's envoys"
    proprietor: "Honda Seibei"
    rooms: "twenty-four"
  Turtle Inn:
    tariff: "200 mon a night"
    supper: [river trout, millet, pickles]
    whereabouts: "beside the lower well"
    nuisance: "fleas"
  barrier:
    aliases: [sekisho]
    opens: "at sunrise"
    commander: "Captain Naito"
    searches_for: [guns, runaway wives]
    evasion_punishment: "crucifixion"
  travel permit:
    about: "A wooden tablet with a red seal. A woman's must describe her hair."
    granted_by: "the priest of Kofuku Temple"
    fee: "50 mon"
    validity: "ninety days"
  Lord Arima:
    about: "He came to his title at nine years old. He writes bad poems about snow."
    revenue: "eighty thousand koku"
    crest: "three oak leaves"
    arrival: "the tenth day of the fourth month"
    retinue: "six hundred men"
  Magistrate Kuroda:
    hears_petitions: "on days ending in five"
    vice: "rare tea bowls"
    superior: "the Commissioner of Roads"
  Jinnai:
    about: "A masterless samurai with a scar through one eyebrow. He mends umbrellas to eat."
    former_master: "Lord Asakura"
    seeks: "the man who killed his father"
    style: "quick drawing"
    hire_price: "one ryo a week"
  Masatsugu:
    trade: "swordsmith"
    waiting_time: "a full year"
    apprentice: "Kenta"
  Masahide:
    about: "Younger brother to the swordsmith. He is deaf in one ear."
    trade: "sword polisher"
    debt: "twelve ryo"
  Autumn Rain:
    about: "A famous sword, said to weep before a death."
    length: "two shaku and four sun"
    stolen_from: "the Inari shrine"
    inscription: "Nothing remains"
  Red Fox:
    about: "A bandit chief who is never seen unmasked. He leaves a rice cake with each victim."
    hideout: "the old charcoal kilns"
    bounty: "thirty ryo"
    followers: "fourteen"
  Kofuku Temple:
    sect: "Soto Zen"
    abbot: "Ryokai"
    relic: "a tooth of the founder"
    shelters: "pilgrims, free of charge"
  Inari shrine:
    about: "Forty red gates climb to it. The stone fox on the left has lost an ear."
    offering: "fried tofu"
    blessing: "good harvests and good trade"
  upper bridge:
    toll: "5 mon"
    material: "cypress"
    builder: "the carpenters of Hida"
  lower bridge:
    condition: "washed away"
    reopening: "after the rice harvest"
  ferry:
    about: "A flat boat hauled along a rope. The boatman sings to keep the river imps away."
    fare: "16 mon"
    capacity: "twelve people"
    suspended_when: "the water covers the white rock"
  Tengu Pass:
    crossing_time: "half a day"
    danger: "wolves"
    snowbound: "from the eleventh month to the second"
  hot spring:
    about: "A wounded deer first showed it to a hunter. Monkeys share it in winter."
    heals: [aching joints, sword cuts]
    directions: "follow the stream past the bamboo"
    etiquette: "wash first and leave blades at the hut"
  relay office:
    horses: "twenty-five"
    load_limit: "forty kan a horse"
    clerk: "Yasubei"
  palanquin:
    fare: "400 mon to the next station"
    bearers: "Kuma and Hachi"
    waits_at: "the great zelkova"
  courier:
    about: "He runs in a loincloth with a bell on his pole."
    departs: "every third morning"
    days_to_Edo: "four"
  straw sandals:
    price: "12 mon"
    lifespan: "about ten ri of walking"
    woven_by: "the widow Oume"
  White Heron sake:
    about: "Cloudy and sweet. It was once served at a shogun's wedding."
    brewer: "the Masuya family"
    best_served: "warm"
    price: "20 mon a flask"
  soba shop:
    specialty: "noodles with grated yam"
    closes: "when the dough runs out"
  Doctor Genan:
    about: "He studied Dutch medicine at Nagasaki in secret."
    accepts: [rice, eggs, firewood]
    dwelling: "behind the fire tower"
  bear gall pills:
    remedy_for: "stomach cramps"
    dose: "three, at waking"
    taste: "very bitter"
  Koharu:
    about: "The town's one geisha. She was sold at seven to pay for seed rice."
    instrument: "shamisen"
    patron: "Magistrate Kuroda"
    contract_ends: "in two years"
  Boss Tatsu:
    controls: "the dice den"
    tattoo: "a carp climbing a waterfall"
    enemy: "Red Fox"
  dice den:
    watchword: "the moon is late"
    minimum_stake: "10 mon"
    entrance: "through the dyer's yard"
  Echigoya:
    about: "A pawnbroker's house. Its storehouse alone survived the great fire."
    interest: "one part in ten each month"
    refuses: [armour, temple goods]
  dojo:
    instructor: "Chiba Sensei"
    tuition: "one bu a season"
    training_begins: "before dawn"
  Lantern Festival:
    about: "Lights are floated downriver for the dead. It is ill luck to look back at them."
    date: "the fifteenth of the seventh month"
    lasts: "three nights"
  fire tower:
    alarm_signal: "rapid strokes on the bell"
    height: "thirty shaku"
    watchman: "old Roku"
  Oyuki:
    about: "The ghost of a maid. She counts coins in a whisper."
    haunts: "the upper well"
    cause_of_death: "drowning"
    appeased_by: "a comb left on the stones"
  rice tax:
    rate: "four parts in ten"
    due: "the tenth month"
    exempt: [priests, the blind]
  Kurokawa:
    distance: "three ri to the west"
    market_day: "the eighth of each month"
  notice board:
    latest_edict: "commoners may not wear silk"
    whereabouts: "at the crossroads"
  Kage:
    about: "A black stallion who bites everyone but children."
    owner: "Captain Naito"
    age: "six"
