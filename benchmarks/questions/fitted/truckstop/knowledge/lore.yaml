facts:
  Earl Tibbets:
    aliases: [Earl]
    about: "Name's Earl. I pump gas, fry eggs and give directions nobody follows."
    job: "I run the truck stop."
    time in the job: "Since 1988."
    age: "Sixty-seven last June."
    hometown: "I came out from Tulsa and the car died here."
    home: "I've got a trailer out back."
    wife: "Lorna passed four years ago."
    daughter: "My daughter Jo is a nurse in Reno."
    army service: "I was a cook in the Navy, two tours."
    fears: "Scorpions in my boots."
    likes: "I like the desert right after a rain."
    dislikes: "I can't stand folks who don't wave back."
    hobby: "I listen to ham radio most nights."
    health: "Doc says my heart's running on three cylinders."
    drinking: "Sober nineteen years."
    gun: "There's a shotgun under the register, never fired."
    truck: "I drive a '74 Ford."
    church: "I'm a Baptist on Easter."
    schooling: "I quit school in the tenth grade."
    team: "I root for the Cardinals, God help me."
    selling up: "I've had offers, but I'll die here."
    loneliness: "It gets quiet, but I've got the radio."
  Last Chance:
    aliases: [truck stop, station]
    about: "The Last Chance is the only stop for ninety miles."
    hours: "Five in the morning till eleven at night"
  gas:
    aliases: [fuel, unleaded]
    price: "$4.10 a gallon"
    delivery: "The tanker comes Thursdays."
  diesel:
    price: "$4.60 a gallon"
    pump: "Use the pumps round the side."
  air pump:
    aliases: [tires]
    about: "Air is free, by the ice chest."
  tow truck:
    aliases: [tow, broke down]
    about: "My nephew Dale will tow you in."
    price: "$3 a mile"
  Dale:
    aliases: [nephew, mechanic]
    about: "Dale can fix anything but his own life."
    location: "He's in the garage, under something."
  chili:
    about: "The chili is Lorna's recipe, and it's hot."
    price: "$6"
    ingredients: "Beef, three peppers and no beans."
  pie:
    about: "Today's pie is peach."
  coffee:
    price: "A dollar, refills free."
  showers:
    price: "$5 with a towel"
  motel:
    aliases: [room, sleep]
    about: "I've got four rooms, and the one on the end has air conditioning."
    price: "$45"
    checkout: "Ten o'clock"
  phone:
    aliases: [signal, cell]
    about: "There's no cell signal till the top of the pass."
  highway:
    aliases: [road]
    about: "Highway 50 runs straight west to Ely."
    speed limit: "70"
  Ely:
    distance: "Ninety-two miles"
  pass:
    about: "The pass closes when it snows."
    requirement: "Carry chains from November on."
  shortcut:
    aliases: [dirt road]
    about: "The dirt road looks shorter on a map and eats axles."
  ghost town:
    aliases: [Silver Bell]
    about: "Silver Bell emptied out when the mine quit in 1931."
    location: "Six miles north, past the cattle guard."
  mine:
    about: "The old shafts are open and some drop four hundred feet."
  hot springs:
    aliases: [springs]
    about: "The springs are free, and clothing is a matter of opinion."
    temperature: "104 degrees"
  air base:
    aliases: [base]
    about: "The government says there's no base."
  lights:
    aliases: [UFOs, aliens]
    about: "I saw three lights hang over the ridge in '97, then go straight up."
  Sheriff Boone:
    aliases: [sheriff]
    about: "Sheriff Boone is honest and slow."
    speed trap: "She hides behind the billboard at mile 40."
  Rosa:
    aliases: [waitress]
    about: "Rosa waits tables on weekends and is saving for college."
  Hubcap:
    aliases: [dog]
    about: "Hubcap is my dog. Somebody left him at pump two."
    age: "About eleven"
  rattlesnakes:
    aliases: [snakes]
    about: "Rattlers lie on the warm road at dusk."
    bite: "Keep still and call for the helicopter."
  coyotes:
    about: "Coyotes sing every night and bother nobody."
  wild horses:
    aliases: [mustangs]
    about: "Mustangs come to the tank at sunup."
  heat:
    aliases: [water]
    about: "Carry a gallon of water a head, each day."
  hitchhikers:
    aliases: [ride]
    about: "Ask the truckers at the counter, some will take a rider."
  jukebox:
    about: "The jukebox plays nothing but Patsy Cline."
  slot machine:
    aliases: [slots]
    about: "The slot machine last paid out in 2009."
  missing hiker:
    aliases: [poster]
    about: "That boy walked into the hills in April, and they found only his hat."
  restroom:
    aliases: [bathroom]
    about: "The restroom key is on the hubcap by the door."
  ice:
    price: "$2 a bag"
  maps:
    about: "Road maps are on the rack, and they're free."
  mail:
    aliases: [post]
    about: "Mail goes out Mondays with the bread van."
  credit cards:
    aliases: [card]
    about: "The card reader works when it feels like it, so bring cash."
  flash floods:
    aliases: [flood]
    about: "Never drive into a wash when there's thunder."
  camping:
    aliases: [tent]
    about: "You can pitch a tent behind the garage for nothing."
  shoe tree:
    about: "Folks throw their shoes in the old cottonwood for luck."
    location: "Twelve miles east"
  electric cars:
    aliases: [charger]
    about: "I've got no charger, just an extension cord."
  breakfast:
    about: "Breakfast is served all day."
  well:
    about: "My well goes down six hundred feet."
