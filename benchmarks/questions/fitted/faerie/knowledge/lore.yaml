facts:
  "Tatterwick":
    trade: "guide to mortals"
    fee: "one sneeze"
    taboo: "being thanked"
    age: "nine hundred Tuesdays"
  "Goblin Market":
    aliases: ["the market"]
    opens: "at owl-light"
    closes: "at first cockcrow"
    ruler: "the Thorn Queen"
    forbidden goods: ["iron", "salt", "church bells"]
  "Thorn Queen":
    aliases: ["the Queen"]
    dwelling: "the hollow hill"
    taboo: "showing her your back"
    tribute: "a white hare each new moon"
    consort: "the Ash Knight"
  "Ash Knight":
    weapon: "a lance of frozen smoke"
    steed: "an eight-legged stag"
    weakness: "his own reflection"
  "Mother Mildew":
    wares: "mushrooms and moulds"
    stall: "under the rotten log"
    taboo: "mentioning soap"
    temper: "sweet until haggled with"
  "Grib":
    wares: "fruit"
    stall: "first on the left"
    tell: "his ears twitch when he cheats"
    brother: "Grob"
  "Grob":
    wares: "teeth"
    stall: "behind the well"
    fear: "geese"
  "Madam Moth":
    wares: "dreams"
    stall: "the silk tent"
    taboo: "lighting a candle"
    accepts: "lullabies"
  "Needle Nan":
    trade: "seamstress"
    fee: "a year of your hair's growing"
    thread: "spider silk"
  "Old Nickelnose":
    aliases: ["Nickelnose"]
    trade: "moneychanger"
    rate: "three regrets to the sigh"
    stall: "in the dead oak"
  "Pooka":
    forms: ["horse", "goat", "hare"]
    favourite food: "late blackberries"
    prank: "dumping riders in ditches"
  "Redcap":
    trade: "market watchman"
    weapon: "a flint pike"
    weakness: "scripture read aloud"
  "Jenny Greenteeth":
    aliases: ["Jenny"]
    dwelling: "the millpond"
    prey: "children who lean too far"
    bribe: "a comb"
  "Toad Judge":
    court day: "every third night"
    sentence: "seven years as a footstool"
    bribe: "candied flies"
  "moon peaches":
    price: "a lock of golden hair"
    taste: "snow and honey"
    curse: "all other food turns to ash"
    seller: "Grib"
  "sun plums":
    price: "one tear"
    effect: "warmth for a whole winter"
    spoils: "by morning"
  "bramble wine":
    price: "your last birthday"
    effect: "you understand birds"
    duration: "one night"
  "forgetting cake":
    price: "a secret"
    ingredients: ["poppy", "fog", "goat butter"]
    effect: "erases one sorrow"
  "seven-league boots":
    price: "your sense of direction"
    material: "wyvern hide"
    curse: "you can never stand still"
  "cloak of dusk":
    price: "your shadow"
    power: "hides the wearer"
    maker: "Needle Nan"
    care: "wash only in dew"
  "cloak of dawn":
    colour: "rose and gold"
    power: "wakes any sleeper"
    owner: "the Thorn Queen"
  "truthful mirror":
    price: "the colour of your eyes"
    curse: "you can tell no lie"
    origin: "a drowned abbey"
  "bone fiddle":
    price: "your little finger"
    power: "makes all hearers dance"
    maker: "a jealous sister"
    taboo: "playing it on Sunday"
  "bottled storm":
    price: "a week of breath"
    size: "small as a thimble"
    warning: "never uncork indoors"
  "love philtre":
    price: "your first kiss"
    duration: "a year and a day"
    antidote: "seawater drunk from a shoe"
  "hag stone":
    price: "a milk tooth"
    power: "sees through glamour"
    found: "in running streams"
  "silver key":
    opens: "any door but your own"
    keeper: "the Toad Judge"
  "copper key":
    opens: "the changeling cages"
    price: "your middle name"
    curse: "green fingernails"
  "fairy gold":
    becomes: "dead leaves"
    duration: "until sunrise"
    test: "touch it with rowan"
  "wishing thimble":
    uses: "three"
    price: "your firstborn's laugh"
    restriction: "no wishing for the dead"
  "everlasting candle":
    price: "your fear of the dark"
    flame colour: "green"
    seller: "a blind hob"
  "donkey curse":
    cause: "mocking a goblin"
    symptom: "long furry ears"
    cure: "eat a red rose"
  "toad tongue":
    cause: "breaking a promise"
    symptom: "a toad drops out with each word"
    cure: "three days of silence"
    caster: "Mother Mildew"
  "hundred-year sleep":
    cause: "a spindle prick"
    cure: "a stranger's honest tear"
  "backward feet":
    cause: "stealing from a stall"
    duration: "seven years"
    cure: "return the thing twice over"
  "Whispering Well":
    aliases: ["the well"]
    location: "the middle of the market"
    offering: "a bent pin"
    taboo: "answering it"
    depth: "three days' fall"
  "Toadstool Ring":
    location: "beyond the last lantern"
    leads to: "the mortal world"
    password: "neither here nor there"
  "Troll Bridge":
    toll: "a riddle he has not heard"
    keeper: "Uncle Gravel"
    leads to: "the Winter Court"
  "Crooked Kettle":
    host: "Widow Newt"
    specialty: "acorn broth"
    room price: "one good dream"
    house rule: "no whistling"
  "Lost Property Tree":
    holds: "mislaid names and shadows"
    location: "the north corner"
    attendant: "a one-eyed magpie"
  "Midsummer Revel":
    date: "the shortest night"
    dress: "coats inside out"
    danger: "one dance lasts ten years"
  "changelings":
    made from: "carved logs"
    test: "brew beer in an eggshell"
    diet: "cream"
  "will-o'-wisps":
    aliases: ["wisps"]
    habitat: "the marsh edge"
    wage: "a spoon of lamp oil"
    danger: "they lead you into bogs"
  "bargains":
    about: "A bargain is sealed by spitting on a leaf. It binds by its exact words, never its meaning. Only the Queen can undo one."
    witness: "any crow"
  "true names":
    about: "Whoever knows yours can command you. Give a nickname when asked. Goblins hide their own in walnut shells."
