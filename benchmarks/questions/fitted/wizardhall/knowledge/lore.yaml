facts:
  Dame Philippa:
    about: "Dame Philippa Quill, once a teacher of Charms and now a very fine portrait."
    age: "Three hundred and twelve, and the varnish hides it well."
    death: "I sneezed in the middle of a shrinking spell. We shall say no more."
    painter: "Tobias Bell painted me, and he got the nose wrong."
    leaving the frame: "I can visit any painting in the castle, but I can never step out."
    eating: "I have one painted pear. I eat it daily and it always comes back."
    sleep: "I doze from midnight to six, and I do not snore."
    pet: "The ferret on my lap is called Crumpet."
    old house: "I was a Heron, naturally."
    husband: "I never married. I was asked twice."
    fear: "Turpentine."
    favourite colour: "Plum"
    favourite spell: "The one that warms slippers."
    joke: "Why did the portrait go to prison? She was framed."
    opinion of Grimsby: "All bark. He cries at weddings."
    opinion of Sir Bertram: "A tin of wind. I should not miss him if he were sold."
  Thistlewick:
    aliases: [the school, the castle]
    about: "A school of magic, built on the back of a sleeping giant."
    founder: "Agatha Thistlewick, nine hundred years ago."
    pupils: "Four hundred"
  first day:
    what to do: "Fetch your wand from Mr Knott, then go to the Great Hall to be given a house."
  Star Bell:
    aliases: [the bell, the quest]
    about: "Its ringing keeps the giant asleep, and it has been stolen. You must find it."
    deadline: "The giant will wake at the full moon."
    clue: "There were silver feathers on the belfry floor."
    appearance: "Small as a teacup, and it glows blue."
  giant:
    name: "Old Hob"
    if he wakes: "He will stand up, and the school will slide into the lake."
    height: "Half a mile"
  belfry:
    aliases: [bell tower]
    how to get there: "Take the spiral stair on the fifth floor, or fly."
  houses:
    about: "There are three: Heron for the curious, Fox for the daring, and Toad for the kind."
    how chosen: "You look into the Choosing Pond, and an animal looks back."
    changing: "No swapping. The Pond is never wrong."
  house points:
    how to earn: "Answer well in class, or help another pupil."
    leader: "Toad is ahead by thirty."
    prize: "The winning house gets a midnight picnic on the roof."
  wand:
    where to get: "From Mr Knott, in the workshop under the stairs."
    cost: "Your first is free."
    if broken: "Wrap it in cobweb and leave it overnight."
    woods: [oak, willow, rowan, holly]
  spells:
    how to cast: "Hold the right mouse button and draw the shape."
    how to learn: "You get a new one for every lesson you finish."
    number: "Twenty-four"
  Glimmer:
    aliases: [light spell]
    about: "It lights your wand tip, for dark places."
    shape to draw: "A circle"
  Upsy:
    aliases: [floating spell]
    about: "It lifts anything lighter than a sheep."
    shape to draw: "An arrow pointing up"
  frog hex:
    about: "It turns a person into a frog. Using it on pupils is forbidden."
    lasts: "Ten minutes"
    cure: "A pinch of salt on the head."
  mana:
    about: "The purple bar. Spells use it up."
    how to refill: "Eat a sugar moon or sit by a fountain."
  broomsticks:
    aliases: [broom, flying]
    where to get: "Borrow one from the shed by the pitch, once you've passed your first flying lesson."
    controls: "Space to rise, Shift to dive."
    fastest: "The Swift Nine"
  skyball:
    about: "Five a side, on brooms, with a ball that bites."
    tryouts: "Saturday morning, on the pitch."
  familiars:
    aliases: [pets]
    kinds: [cat, owl, toad, bat, ferret]
    how to get: "Choose an egg or basket at the Menagerie when you reach level three."
    food: "They all eat moon biscuits."
  dragon:
    about: "Cinders heats our bath water. She is perfectly tame."
    location: "In the boiler room."
    food: "Coal and marmalade."
    riding: "Nobody rides her. She has a bad back."
  Headmistress Vane:
    aliases: [the head, principal]
    about: "The greatest witch living. She once argued a flood into going home."
    office: "Top of the west tower."
  Professor Grimsby:
    about: "He teaches Potions and has not smiled since Easter."
    classroom: "The second cellar. Follow the smell."
    missing eyebrows: "A pupil's cauldron took them."
  Professor Lark:
    about: "She teaches flying and is everybody's favourite."
  Sir Bertram:
    about: "The knight in the picture opposite. He claims to have slain six trolls."
  ghost:
    about: "Damp Dennis, who drowned in the moat. He's harmless and only wants company."
    location: "The second-floor lavatory."
  Marcus Sneer:
    aliases: [the bully]
    about: "A third-year Fox who picks on small children."
    how to handle: "If he troubles you, tell Professor Lark. It is never your fault."
    secret: "He sleeps with a toy rabbit."
  magpie:
    about: "A great silver-feathered bird that steals anything shiny."
    nest: "In the tallest pine of the Whispering Wood."
    weakness: "She will swap anything for a mirror."
  Whispering Wood:
    aliases: [forest]
    rule: "Out of bounds without a teacher."
    creatures: [unicorns, trolls, giant moths]
    secret way: "There is a gap in the hedge behind the greenhouse."
  trolls:
    how to beat: "Shine a light in their eyes and they turn to stone."
  unicorns:
    how to befriend: "Hold out an apple and stand quite still."
  library:
    location: "Third floor, behind the green door."
    rule: "Whisper, and don't feed the books."
    locked section: "The Chained Shelves need a teacher's note."
  Great Hall:
    location: "Straight down these stairs."
    meals: "Breakfast is at eight, lunch at one, supper at six."
  dormitory:
    aliases: [bedroom, dorm]
    location: "The east wing. Follow the carpet in your house's colour."
    password: "Pickled newt"
    decorating: "Press H by your bed to move the furniture."
  curfew:
    aliases: [bedtime]
    time: "Nine o'clock"
    punishment: "Caught out late, you lose ten points and get detention."
  detention:
    about: "An hour of scrubbing cauldrons without magic."
  invisibility potion:
    ingredients: [fern seed, moth dust, rainwater]
    lasts: "Three minutes"
  tuck shop:
    aliases: [sweet shop]
    location: "In the courtyard."
    sells: [sugar moons, burping toffee, moon biscuits, pocket mirrors]
  coins:
    aliases: [money]
    how to earn: "Catch garden gnomes for the groundsman. He pays two coins each."
  robes:
    aliases: [clothes, uniform]
    how to change: "Use the wardrobe in your room."
  secret passage:
    location: "Behind me, as it happens."
    how to open: "Say please. Hardly anyone thinks of it."
    leads to: "The kitchens"
  duelling club:
    about: "The one place you may fight other pupils. Thursdays, in the gymnasium."
  homework:
    about: "Hand it in by Friday. I shall not do it for you."
  exams:
    when held: "The last week of June."
    if you fail: "You simply try again. Nobody is sent home."
  Winter Ball:
    about: "A dance on the frozen lake, for third-years and up."
  Matron:
    about: "If you are hurt or poorly, go to Matron, on the first floor."
  post owls:
    about: "Missing home? Give a letter to any owl and you'll have an answer by morning."
  greenhouse:
    location: "Past the courtyard, on the sunny side."
    danger: "The snapdragons really do snap. Wear gloves."
  lost property:
    about: "Whatever you lose turns up in the trunk by the front door."
  wizard cards:
    where to find: "Look behind curtains and inside suits of armour."
    number: "Fifty"
    rarest: "Mine. Only three were printed."
  school map:
    how to open: "Press M. Mind, the rooms move on Tuesdays."
