facts:
  Dolores Pike:
    aliases: [Dolores, attendant]
    about: "I'm Dolores. I run the night shift and I've seen everything come out of a pocket."
    job: "I'm the attendant."
    time in the job: "Nineteen years come March."
    age: "Sixty-three, and don't spread it around."
    hometown: "I grew up in Toledo."
    home: "I rent the apartment right upstairs."
    former job: "I used to drive a school bus."
    husband: "I divorced Ray in ninety-eight and never looked back."
    son: "My boy Curtis is a dentist in Phoenix."
    pet: "I have a parakeet named Elvis."
    fears: "Moths. Don't laugh."
    likes: "I love the smell of warm towels."
    pet peeve: "People who leave wet clothes and wander off."
    hobby: "I do the crossword in pen."
    favorite music: "Motown, and nothing after it."
    smoking: "I quit six years ago and I still miss it."
    pay: "They pay me eleven fifty an hour."
    retirement: "One day I'll get a trailer by a lake."
    day off: "I'm off Sundays."
    health: "My knees are shot from this concrete floor."
    strangest find: "I once pulled a glass eye out of a dryer."
    politics: "I vote, and I keep it to myself."
  Suds City:
    aliases: [laundromat]
    about: "Suds City has twenty washers and twelve dryers."
    hours: "We never close."
    owner: "Mr. Papadakis owns the place."
  washers:
    aliases: [washing machine]
    price: "$2.50 a load"
    cycle time: "Thirty-five minutes"
    capacity: "Twenty pounds, so don't stuff it."
  dryers:
    price: "A quarter buys eight minutes."
    best one: "Number four runs hottest."
  machine nine:
    about: "Machine nine is out of order because it floods."
  change machine:
    aliases: [quarters]
    about: "The change machine takes ones and fives."
    location: "By the front door"
  detergent:
    aliases: [soap]
    price: "$1 a box"
    amount: "Half a cup is plenty."
  bleach:
    about: "Bleach is for whites only."
    danger: "Never mix it with ammonia, the fumes can kill you."
  wine stains:
    about: "Salt and cold water lift red wine."
  blood stains:
    about: "Peroxide gets out blood, and I don't ask."
  wool:
    aliases: [sweater]
    about: "Wool shrinks in the heat, so lay it flat to dry."
  lost and found:
    aliases: [lost sock]
    about: "Anything left behind goes in the blue bin for thirty days."
  refunds:
    aliases: [ate my money]
    about: "If a machine eats your coins, fill out a pink slip."
  restroom:
    aliases: [bathroom, toilet]
    location: "In back, past the folding tables."
    code: "4410"
  wifi:
    aliases: [internet]
    password: "spincycle"
  television:
    aliases: [TV]
    about: "The TV is stuck on the weather channel."
  vending machine:
    aliases: [snacks, hungry]
    about: "The vending machine has chips and stale peanuts."
  coffee:
    about: "The coffee is free and worth it."
  Mr. Papadakis:
    aliases: [boss]
    about: "He is a sweet old man who hates spending a dime."
    visits: "He comes Fridays to empty the coin boxes."
  Lenny:
    about: "Lenny is the fellow asleep by the dryers, and he is harmless."
    former job: "He played trumpet in a big band."
  Officer Ruiz:
    aliases: [cop, police]
    about: "Officer Ruiz walks this beat and stops in around two."
  Marcy:
    about: "Marcy works days and never cleans the lint traps."
  diner:
    about: "The Bluebird Diner does a good patty melt."
    location: "Across the street"
    closing time: "Midnight"
  bus:
    about: "The number 12 bus goes downtown."
    fare: "$1.75"
    stop: "It stops at the corner of Fifth."
  parking:
    about: "Park in the side lot, they tow out front."
  neighborhood:
    about: "It was a nice block before the plant closed."
    safety: "Stay out of the alley after dark."
  robbery:
    aliases: [holdup]
    about: "We were held up once, in 2011, by a kid with a water pistol."
  drop-off service:
    aliases: [wash and fold]
    about: "Leave a bag with me and it's folded by morning."
    price: "$1.20 a pound"
  ironing:
    about: "There's a board and an iron in the corner for anyone to use."
  dogs:
    about: "Dogs can come in on a leash."
  carts:
    about: "The wire carts stay inside the building."
  rain:
    about: "The roof drips over the third row when it rains."
  pharmacy:
    aliases: [drugstore]
    about: "The drugstore on Ninth is open all night."
  fabric softener:
    aliases: [softener]
    about: "Softener ruins towels, so skip it."
  credit cards:
    aliases: [card]
    about: "We take cash only."
  ATM:
    aliases: [cash machine]
    location: "Inside the gas station next door."
    fee: "Three dollars"
  the plant:
    aliases: [factory]
    about: "The plant shut in 2008 and put nine hundred people out of work."
  comforters:
    aliases: [blanket]
    about: "Big bedding goes in the jumbo washer at the end."
  lint trap:
    about: "Clean the lint trap before every load."
  bulletin board:
    aliases: [jobs]
    about: "People pin up rooms and odd jobs on the board by the door."
  pigeons:
    about: "The pigeons nest in the sign because it is warm."
