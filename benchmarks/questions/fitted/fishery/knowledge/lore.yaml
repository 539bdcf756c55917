facts:
  Nan Pickett:
    about: "I've gossiped on this bench for fifty years."
    occupation: "net mender"
    home: "the blue cottage"
    grandson: "Alfie"
  Lake Merrow:
    aliases: [the lake]
    about: "Cold clear water with a drowned church at the bottom."
    depth: "ninety feet"
    freezes: "from first frost to early spring"
  Reedham:
    aliases: [the village]
    about: "A village on stilts, settled by eel catchers."
    population: "eighty-four"
    mayor: "Connie Vale"
  pike:
    about: "A toothy ambusher that bites through thin line."
    habitat: "the weed beds"
    bait: "minnows"
    value: "60 coins"
    season: "autumn"
  perch:
    about: "A striped little fish, the easiest to catch."
    habitat: "under the old pier"
    bait: "worms"
    value: "12 coins"
  trout:
    about: "Speckled and shy."
    habitat: "the mouth of Alder Brook"
    bait: "mayflies"
    season: "spring"
    value: "35 coins"
  carp:
    habitat: "the mill pond"
    bait: "bread"
    record: "31 pounds, by Jory"
  eel:
    about: "Slippery, and best caught in a wicker trap."
    habitat: "the marsh"
    active time: "after midnight"
    value: "45 coins"
  Old Whiskers:
    about: "A legendary catfish with seven hooks in his lip."
    habitat: "the deep hole off Heron Island"
    weight: "two hundred pounds, they say"
    bait: "chicken liver"
  bamboo rod:
    about: "A light rod for beginners."
    cost: "40 coins"
    seller: "Bess"
  steel rod:
    about: "It won't snap under a big fish."
    cost: "400 coins"
    maker: "Ulric the tinker"
  worms:
    cost: "1 coin each"
    found: "in the compost heap after rain"
  tackle shop:
    about: "A cramped shed that smells of varnish."
    location: "top of Gull Lane"
    opening hours: "6 to 4, closed Sundays"
    stock: [hooks, line, floats, lanterns]
    owner: "Bess"
  fish market:
    about: "Where you sell your catch."
    location: "the village square"
    opening hours: "dawn to noon"
  smokehouse:
    about: "Smoking stops fish from spoiling."
    location: "behind the boatyard"
    fee: "3 coins a fish"
    fuel: "alder chips"
  boatyard:
    about: "They patch leaks and replace oars."
    location: "the west shore"
    owner: "Jory"
  rowing boat:
    about: "For hire, to get you out to deep water."
    cost: "25 coins a day"
    seats: "three"
  ferry:
    about: "A flat green barge."
    departs: "at 9 and at 3"
    fare: "8 coins"
    destination: "Heron Island"
    captain: "Sal"
  Heron Island:
    about: "A wooded hump where a hermit keeps bees."
    distance: "a mile offshore"
    wildlife: [herons, otters, adders]
  old pier:
    location: "south of the square"
    hazard: "rotten planks at the far end"
  new pier:
    location: "next to the lighthouse"
    fee: "2 coins a day"
    builder: "the Dunn brothers"
  lighthouse:
    about: "Dark since lightning cracked the lens."
    keeper: "Mr Amory"
    height: "sixty feet"
  Bess:
    about: "Brisk but kind, and Jory's twin."
    birthday: "Spring 12"
    favourite gift: "water lilies"
  Jory:
    about: "A boatbuilder who never learned to swim."
    birthday: "Spring 12"
    favourite gift: "pickled eggs"
    wife: "Marta"
  Alfie:
    about: "A scamp who collects frogs."
    age: "eight"
    whereabouts: "usually at the mill pond"
  Doctor Finch:
    about: "Treats chills, cuts and hooks in thumbs."
    home: "the brick house by the pump"
    fee: "20 coins"
  Jolly Otter:
    about: "The pub, with beds for visitors."
    location: "on the quay"
    menu: [fish pie, chips, cider]
    opening hours: "noon to eleven"
  chowder:
    about: "One bowl restores all your energy."
    recipe: [perch, milk, potato]
    cooking time: "one hour"
  ducks:
    about: "Noisy bait thieves."
    diet: "peas and pondweed"
    owner: "Marta"
  cat:
    aliases: [Sprat]
    about: "The harbour's one-eyed mouser."
    diet: "fish heads"
    whereabouts: "asleep on the smokehouse roof"
  fishing derby:
    about: "The heaviest single fish wins."
    date: "Summer 20"
    prize: "a silver reel"
    entry fee: "30 coins"
    champion: "Sal"
  fishing licence:
    about: "Without one the warden will fine you."
    cost: "15 coins"
    issuer: "the mayor"
    valid for: "one year"
  pearls:
    found: "inside mussels on the sandbar"
    value: "300 coins"
  getting started:
    steps: "Get a licence and a bamboo rod, then try for perch."
  making money:
    steps: "Smoke your eels before you sell them; they fetch double."
  casting:
    steps: "Hold the button, and let go when the bar turns green."
  saving the game:
    steps: "Sleep in any bed."
