facts:
  Hob Garrity:
    aliases: [miller]
    about: "I am Hob Garrity. I grind what the valley grows, and I talk while I do it."
    job: "I am the miller."
    time in the job: "Thirty-one harvests I have stood at these stones."
    age: "I am fifty-eight."
    birthplace: "I was born in Nether Cray, over the hill."
    home: "I sleep in the cottage behind the mill."
    fears: "Fire. Flour dust goes up like powder, and I dream of it."
    likes: "I like a steady west wind more than anything."
    dislikes: "I cannot abide a man who wets his grain to make weight."
    wife: "My wife is Tansy, and she keeps the books."
    children: "I have two girls, both married and gone."
    favourite food: "Give me a dumpling and I am content."
    drinking: "I take one cider on a Saturday, and no more."
    hobby: "I whittle little boats of an evening."
    health: "The dust has got into my chest, and I cough all winter."
    dream: "I should like to see the sea once."
    regret: "I never made it up with my brother before he died."
    faith: "I go to chapel when it rains."
    earnings: "I keep one sack in sixteen, and we manage."
    injury: "The hoist chain took this finger when I was twenty."
    opinion of the squire: "He is a fair landlord and a dreadful bore."
    singing: "I sing like a gate, so I don't."
  mill:
    aliases: [windmill]
    about: "A post mill with four sails, the tallest thing in the valley."
    owner: "The mill belongs to Squire Ashby."
    built: "1642"
    hours: "I grind from dawn until the wind drops."
  sails:
    aliases: [sweeps]
    about: "The sails are canvas on ash, and they will brain you if you walk under them."
  millstones:
    aliases: [stones]
    about: "The stones came by barge from France."
    weight: "A ton apiece"
  flour:
    price: "3 pence a bag"
    shelf life: "It keeps half a year if it stays dry."
  bran:
    about: "Bran is what the sieve holds back, and horses love it."
    price: "1 penny"
  wheat:
    aliases: [grain]
    source: "Most of the wheat comes from Long Acre."
    season: "It is cut in August."
  rye:
    about: "Rye makes a dark, sour loaf."
  Tansy:
    about: "Tansy is sharp as a tack and never wrong about a sum."
    location: "She is at market today."
  Pepper:
    aliases: [cat]
    about: "Pepper is my old grey cat, and the best worker I have."
    food: "She lives on mice."
  mice:
    aliases: [rats]
    about: "Mice get in wherever there is grain."
  Squire Ashby:
    aliases: [squire]
    about: "The squire owns everything from here to the ford."
    location: "He lives at the Hall, up the lime avenue."
    hobby: "He collects beetles."
  Wat:
    aliases: [apprentice, lad]
    about: "Wat is my apprentice, a willing boy with two left feet."
    age: "Fourteen"
    wage: "Sixpence a week"
  Widow Crane:
    aliases: [baker]
    about: "Widow Crane bakes for the whole parish."
    location: "Her shop is beside the pump."
  bread:
    aliases: [loaf]
    price: "2 pence"
    seller: "Widow Crane"
  ford:
    aliases: [crossing]
    about: "The ford is knee deep in summer."
    danger: "After rain it will sweep a cart away."
    location: "Half a mile down the lane."
  river:
    about: "The river is called the Cray, and it is full of eels."
  chapel:
    about: "The chapel is small and cold and has a fine bell."
    location: "On the green"
  Plough:
    aliases: [inn, pub]
    about: "The Plough is our only inn."
    room price: "Fourpence a night"
    landlord: "Ned Sallow"
  cider:
    about: "The cider at the Plough is cloudy and stronger than it tastes."
  harvest fair:
    aliases: [fair]
    about: "There is dancing, a greased pole and a prize for the best loaf."
    date: "The last Saturday in September"
  great storm:
    about: "The great storm tore off two sails nine years ago."
  ghost:
    about: "They say a white lady walks the lane at midnight."
  robbers:
    aliases: [highwaymen]
    about: "Robbers work the north road after dark."
    advice: "Travel with the carrier and keep your purse in your boot."
  carrier:
    about: "The carrier goes to town on Tuesdays."
    fare: "5 pence"
  work:
    aliases: [job, earn]
    about: "I pay a penny for every ten sacks carried up the ladder."
  cart:
    about: "My cart has a cracked axle and stands in the yard."
  well:
    about: "The well water is sweet and safe to drink."
  weather:
    about: "It blows most days up here, which suits me."
  tithe:
    aliases: [tax]
    about: "The parson takes a tenth of everything."
  sleep:
    aliases: [bed, rest]
    about: "You can lie in the hayloft for nothing if you do not smoke."
  crows:
    about: "The crows come at sowing time and steal the seed."
  parson:
    aliases: [vicar]
    about: "The parson is deaf and preaches for two hours."
    name: "Mr. Oakes"
  smith:
    aliases: [blacksmith]
    about: "The smith shoes horses and mends my chains."
    location: "Behind the chapel"
  sacks:
    about: "Bring your own sack, or I charge a farthing for one."
  school:
    about: "Dame Petty teaches letters in her kitchen."
  eels:
    about: "Eels are caught in wicker traps at the weir."
    buyer: "The cook at the Hall pays well for them."
  mushrooms:
    about: "The red ones in the copse are poison."
  old watermill:
    about: "The watermill fell down in my grandfather's day."
  war:
    about: "The war took eleven men from this valley."
