facts:
  Auntie Clover:
    about: "A retired champion tamer who left you this ranch."
    first monster: "a slime called Pudding"
    hobby: "knitting tiny scarves"
  slime:
    about: "A bouncy blob, perfect for first-time ranchers."
    eats: "anything sweet"
    found in: "Dewdrop Meadow"
    produces: "jelly"
    evolves into: "Gloopking"
  Woolpuff:
    about: "A cloud sheep that floats when it is happy."
    eats: "dandelions"
    produces: "cloud wool"
    found in: "Breezy Peak"
    afraid of: "thunder"
  Emberpup:
    about: "A warm little hound that sneezes sparks."
    eats: "chili peppers"
    element: "fire"
    evolves into: "Blazehound"
    afraid of: "baths"
  Mossback:
    about: "A sleepy tortoise who waters crops for you."
    element: "earth"
    lifespan: "300 years"
    found in: "Whisper Woods"
  Moomoo:
    about: "A round pink cow."
    produces: "strawberry milk"
    eats: "hay"
    price: "900 acorns"
  griffin:
    about: "A proud flyer that can carry you over rivers."
    eats: "fresh fish"
    rarity: "very rare"
    top speed: "60 miles an hour"
  Glimmoth:
    about: "A moth whose wings light up dark places."
    appears: "on full-moon nights"
    produces: "silk"
  eggs:
    about: "The spots on the shell hint at who is inside."
    hatch time: "three days"
    price: "250 acorns"
  incubator:
    about: "Keeps eggs warm until they hatch."
    location: "the farmhouse attic"
    holds: "two eggs"
  red barn:
    about: "Home for the walking monsters."
    holds: "eight monsters"
    upgrade cost: "2000 acorns and 50 planks"
  blue barn:
    about: "Home for the flying monsters."
    holds: "four monsters"
    location: "behind the orchard"
  hay:
    price: "5 acorns a bale"
    stored in: "the silo"
  honey:
    about: "Cheers up any sulking monster."
    source: "the hives in the orchard"
    sells for: "80 acorns"
  moonberry:
    about: "A silver fruit that tastes of vanilla."
    growing season: "autumn"
    effect: "doubles friendship for a day"
    sells for: "120 acorns"
  pumpkin:
    growing season: "summer and autumn"
    sells for: "60 acorns"
  brush:
    about: "Gets mud and tangles out of fur."
    price: "30 acorns"
  whistle:
    about: "Calls stray monsters home."
    made from: [reed, copper]
    range: "the whole valley"
  saddle:
    about: "You need one to ride."
    made from: [cloud wool, leather]
    unlocks at: "rancher level 10"
  sniffles:
    about: "A cold that monsters catch in the rain."
    cure: "ginger tea and a day of rest"
    symptoms: [sneezing, droopy ears]
  Doc Juniper:
    about: "The vet, who mends hurt monsters."
    location: "the treehouse in town"
    hours: "8 to 5"
    loves: "pressed flowers"
  Pip:
    about: "The delivery boy, who is secretly scared of slimes."
    birthday: "Summer 3"
    loves: "pumpkin pie"
    sister: "Posy"
  Posy:
    about: "A carpenter who fixes fences and roofs."
    birthday: "Winter 9"
    loves: "seashells"
    location: "the sawmill"
  Basil:
    about: "Your smug rival from across the creek."
    team: [Blazehound, griffin, Mossback]
    rank: "gold"
  Acorn Mart:
    about: "The valley's only shop."
    hours: "9 to 6"
    sells: [seeds, treats, toys]
    owner: "Mrs Bumble"
  Dewdrop Meadow:
    about: "A safe field full of butterflies."
    directions: "left at the mailbox"
  Whisper Woods:
    about: "The trees repeat whatever you say."
    directions: "north over the log bridge"
    recommended level: "8"
  Breezy Peak:
    distance: "half a day's walk"
    weather: "windy, with rainbows"
    recommended level: "15"
  monster show:
    about: "A pageant judged on shine and manners."
    held on: "every Sunday"
    prize: "a blue ribbon and 500 acorns"
    judge: "Mayor Tumble"
  derby:
    about: "Three laps around the pond."
    held on: "the last day of spring"
    prize: "a golden bell"
    entry fee: "100 acorns"
  taming:
    how to: "Crouch, offer a treat and wait for the heart."
  breeding:
    how to: "Put two happy adults in one stall overnight."
    unlocks at: "rancher level 6"
  earning money:
    how to: "Put produce in the shipping crate each evening."
  getting started:
    how to: "Clear the weeds, then befriend a slime."
  renaming a monster:
    how to: "Tap the tag on its stall."
  restoring energy:
    how to: "Nap in the hammock."
  mailbox:
    about: "A tin box shaped like a snail."
    emptied: "each morning at seven"
