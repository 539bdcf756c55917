facts:
  Denise:
    about: "Keeps the lists at the information desk. She still wears her name badge every day."
    old job: "mall customer service"
    looking for: "her son Caleb"
    blood type: "O negative"
  Fairview Mall:
    aliases: [the mall]
    about: "We locked the doors on the ninth of October. The Halloween decorations are still up."
    head count: "forty-three"
    run by: "a council of five"
    lights out: "9 pm"
  north entrance:
    barricaded with: "vending machines"
    guarded by: "Marcus"
    weak point: "the left hinge"
  south entrance:
    about: "The glass gave way in the second week. We lost six people there."
    status: "overrun"
    marked with: "an orange X"
  loading dock:
    password: "blue light special"
    used for: "sending out supply runs"
    shutter opens with: "a hand crank"
  roof:
    about: "HELP is painted across it in letters ten feet tall."
    reached by: "the ladder behind the cinema"
    crops: [tomatoes, beans, potatoes]
    lookout: "Priya"
  food court:
    meals at: "8 and 5"
    cook: "Mr Huang"
    food left: "nineteen days"
  pharmacy:
    about: "Looted on the first night, except for the locked cage."
    key held by: "Dr Okafor"
    floor: "second"
  sporting goods store:
    still has: [tents, golf clubs, fishing line]
    cleared on: "day twelve"
    booby trap: "bowling balls over the door"
  cinema:
    about: "Six screens and no windows. It still smells of popcorn."
    used as: "the dormitory"
    cots: "fifty"
  parking garage:
    zombie count: "around two hundred"
    worth taking: "a fuel tanker on level 2"
    safest route: "the east stairwell"
  quarantine room:
    about: "It used to be a photo studio. The walls are painted with clouds."
    length of stay: "48 hours"
    location: "next to the shoe store"
    visiting rule: "talk through the glass only"
  shamblers:
    speed: "a slow walk"
    drawn to: "noise"
    killed by: "a blow to the head"
  runners:
    about: "The freshly turned. They slow down after about a month."
    active: "at night"
    avoid: "deep water"
  bloaters:
    danger: "they burst into toxic gas"
    safe distance: "thirty feet"
    warning sign: "a gurgling sound"
  Grey Fever:
    aliases: [the virus]
    about: "It began at a meat plant in Iowa. Animals do not catch it."
    spreads by: [bites, blood]
    incubation: "six to thirty hours"
    first symptom: "a metallic taste"
  Marcus:
    weapon: "a fire axe"
    shift: "midnight to six"
    grudge against: "the Jackals"
  Priya:
    about: "Nineteen, and the best shot we have. She has not spoken about her family."
    skill: "archery"
    allergic to: "penicillin"
  Dr Okafor:
    old job: "dentist"
    short of: [sutures, saline]
    clinic hours: "ten to two"
  Big Tony:
    about: "Ran the key-cutting kiosk. He sings Sinatra while he works."
    repairs: [locks, engines]
    trades for: "cigarettes"
  Tony Junior:
    age: "eight"
    condition: "asthma"
    hides in: "the ball pit"
  Mrs Alvarez:
    about: "A retired judge who was here to return a toaster."
    in charge of: "rationing"
    medication: "insulin"
  Biscuit:
    breed: "beagle"
    trained to: "growl when the dead are near"
    found in: "the pet shop"
  Jackals:
    about: "Raiders on motorbikes. They paint their helmets with teeth."
    base: "the car wash on Route 9"
    leader: "a woman called Deacon"
    demand: "half our food"
  generator:
    runs on: "diesel"
    hours left: "sixty"
    started by: "choke out, then three pulls"
    location: "the basement"
  solar panels:
    about: "Stripped from the garden centre display."
    output: "two kilowatts"
    cleaned: "every Sunday"
  drinking water:
    daily ration: "two litres"
    purified with: "eight drops of bleach a gallon"
    collected from: "rain barrels"
  antibiotics:
    about: "Fish tank pills from the pet shop, mostly. They do nothing against a bite."
    doses left: "fourteen"
    approved by: "Dr Okafor"
  shotgun:
    shells left: "nine"
    locked in: "the security office"
    gauge: "twelve"
  nail bat:
    made from: [a baseball bat, ten nails]
    lasts: "about thirty swings"
  AA batteries:
    about: "The nearest thing we have to money."
    in stock: "sixty-two"
    worth: "one can of food each"
  ham radio:
    frequency: "146.52"
    range: "forty miles"
    last message: "hold on, boats are coming"
  school bus:
    about: "Our way out. The kids have named it Big Bird."
    missing part: "an alternator"
    seats: "forty-eight"
    parked at: "bay 3"
  Camp Hope:
    distance: "ninety miles"
    entry requirement: "a clean blood test"
    commander: "Colonel Reyes"
  supply run:
    about: "Names are drawn from a fishbowl. Nobody goes twice in a row."
    next target: "the hardware store on Elm"
    team size: "four"
    leaves at: "first light"
  air horn:
    one blast: "all clear"
    three blasts: "breach, get to the roof"
  horde:
    about: "It follows the highway like a river. You smell it a day before you see it."
    size: "five thousand"
    expected: "Thursday"
    coming from: "the west"
  stealing:
    punishment: "a week of latrine duty"
    report to: "Mrs Alvarez"
  fountain:
    about: "People still throw coins in, one for each person they have lost."
    stocked with: "catfish"
    depth: "two feet"
  duct tape armor:
    protects: "forearms and shins"
    takes to make: "twenty minutes"
    drawback: "you overheat fast"
