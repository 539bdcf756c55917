facts:
  Imre Sandoval:
    aliases: [Imre]
    about: "Imre Sandoval. I keep the plants alive, and they return the favour."
    job: "I am the base's gardener."
    time on Mars: "I landed six years ago with the second crew."
    age: "I am forty-four."
    birthplace: "I come from Valparaiso."
    education: "I studied soil chemistry in Santiago."
    family: "My mother and two sisters are back on Earth."
    partner: "I have nobody just now, and the tomatoes don't mind."
    fears: "I am afraid of a slow leak in the night."
    misses: "I miss rain more than I miss people."
    likes: "I like the hour when the lamps come up."
    dislikes: "I hate powdered eggs."
    hobby: "I play the harmonica, badly."
    reason for coming: "I wanted to plant the first tree on another world."
    return plans: "I am not going back. My bones could not take it."
    quarters: "I bunk in Ring B, cabin 7."
    sleep: "I get five hours on a good night."
    proudest moment: "I grew the first strawberry on Mars."
    worst mistake: "I once froze a whole crop by leaving a vent open."
    opinion of the commander: "She is hard, and she is why we are alive."
    beliefs: "I don't pray, but I talk to seedlings."
  Tharsis Base:
    aliases: [base, colony]
    about: "Three rings and a dome, dug into the side of a volcano."
    population: "41"
    founded: "2071"
    leader: "Commander Osei runs the base."
  greenhouse:
    aliases: [dome]
    about: "The greenhouse grows two thirds of what we eat."
    temperature: "24 degrees"
    rules: "Wash your boots and touch nothing with flowers on it."
  tomatoes:
    price: "2 credits each"
    growing time: "Seventy days from seed"
  potatoes:
    about: "Potatoes are most of every meal."
  apple tree:
    aliases: [tree]
    about: "The apple tree is knee high and has never flowered."
  bees:
    about: "We keep one hive to pollinate the crops."
    danger: "They sting only if you squeeze them."
  blight:
    aliases: [mould]
    about: "A grey mould has got into bay three."
    cure: "Copper spray stops it if you catch it early."
  water:
    about: "Our water is melted from buried ice and recycled forever."
    ration: "Twelve litres a day"
  Commander Osei:
    aliases: [commander]
    about: "Osei was a submarine captain before she came here."
    location: "She is usually in Control, top of Ring A."
  Doctor Lindqvist:
    aliases: [doctor, medic]
    about: "Lindqvist is our only doctor, and has cold hands."
    location: "The clinic is in Ring C."
    hours: "Eight to four"
  Pavel:
    aliases: [mechanic]
    about: "Pavel fixes everything and complains the whole time."
    secret: "He runs a still behind the heat exchanger."
  Juno:
    about: "Juno is the first child born here."
    age: "Three"
  Sprout:
    aliases: [robot]
    about: "Sprout is my weeding robot, and I am fond of it."
    power: "It charges from the wall at night."
  rover:
    aliases: [buggy]
    range: "Two hundred kilometres"
    requirement: "You need a pass from Control and a second person."
    location: "In the garage under Ring A"
  spacesuit:
    aliases: [suit]
    air supply: "Eight hours"
    location: "Suits hang by the main lock."
  dust storms:
    aliases: [storm]
    about: "A dust storm can hide the sun for weeks."
    season: "They come in southern summer."
  radiation:
    aliases: [flare]
    about: "When the siren sounds, get to the shelter under Ring B."
  supply ship:
    aliases: [ship]
    about: "The supply ship brings parts, post and chocolate."
    next arrival: "In five months"
  Earth:
    message delay: "Up to twenty-two minutes each way"
  canteen:
    aliases: [mess, hungry]
    about: "The canteen serves at seven, noon and six."
    location: "Middle of Ring B"
  lava caves:
    aliases: [caves]
    about: "The caves run for miles under the mountain, and nobody has mapped them."
  old lander:
    aliases: [wreck]
    about: "The first lander crashed east of here with four aboard."
  Martians:
    aliases: [aliens]
    about: "Nobody has found so much as a microbe."
  credits:
    aliases: [money]
    about: "You earn credits by taking extra shifts."
  gravity:
    about: "You weigh about a third of what you did."
  reactor:
    aliases: [power]
    about: "A small reactor beyond the ridge gives all our power."
  film night:
    aliases: [movies]
    about: "Films are shown on Fridays in the canteen."
  help:
    aliases: [chores]
    about: "I could use someone to carry compost to bay two."
  gym:
    aliases: [exercise]
    about: "Everyone must exercise two hours a day or their bones thin."
    location: "Bottom of Ring C"
  showers:
    about: "You get a three minute shower every other day."
  chickens:
    aliases: [hens]
    about: "We tried chickens, and they never learned to walk here."
  coffee:
    about: "Real coffee ran out last spring."
  Phobos:
    aliases: [moon]
    about: "Phobos crosses the sky twice a day."
  graveyard:
    aliases: [graves]
    about: "Seven people are buried on the ridge, facing Earth."
  council:
    about: "Five elected members settle quarrels."
    meeting day: "Mondays"
  airlock:
    about: "Never open both doors, and always sign the board."
  day length:
    aliases: [sol]
    about: "A day here is thirty-nine minutes longer than at home."
