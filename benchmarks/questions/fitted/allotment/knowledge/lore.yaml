facts:
  Dilys Plumtree:
    about: "I'm Dilys, from the plot over your fence! I grow a bit of everything and hear the rest."
    age: "Sixty-eight, and I feel every one of them when I kneel."
    home: "I live in the yellow cottage at the bottom of Teasel Lane."
    birthplace: "I was born on the coast, at Gullhaven, over a chip shop."
    former job: "I was the village postmistress for thirty-one years. Retired now, thank goodness."
    family: "I'm a widow, with one daughter, Carys, and a little grandson, Ifan."
    pet: "I've a fat ginger cat called Crumpet."
    favourite food: "Rhubarb crumble, with cold custard."
    favourite gift: "Bring me a bunch of sweet peas and I'm yours for life."
    dislikes: "I can't abide celery, or people who leave gates open."
    birthday: "The ninth of Autumn."
    hobbies: "When I'm not digging I knit, badly, and ring the church bells, worse."
    daily routine: "I'm on my plot from seven till noon, then it's a nap, and the pub of an evening."
    dream: "I'd love to go up in a hot air balloon, just the once."
    fear: "Moths. Don't laugh, it's the flapping."
    favourite season: "Spring, when nothing's had time to go wrong yet."
    why she came here: "I got off the bus at the wrong stop at twenty-two, and a young man offered me half his umbrella. I never left."
  your plot:
    aliases: [plot seven, my plot]
    about: "Number seven, yours is. It's stood empty three years, since your Aunt Win passed, but there's good black soil under that mess."
    first job: "Start by clearing the brambles, then dig one bed and sow radishes. One bed's plenty for today."
    rent: "Twenty coins a season, paid to Mr Grice."
    how to expand: "Get four beds cropping and the committee will let you have the strip by the ditch as well."
  Aunt Win:
    about: "Your aunt was my best friend for forty years. She sang to her beans and cheated at cards."
  Harvest Show:
    aliases: [the show]
    about: "The big day of our year! Everyone lays out their best veg in the marquee and pretends not to care."
    date: "The last Saturday of Autumn."
    how to enter: "Put your name in the book at the village hall, a week ahead at the latest."
    prize: "The Golden Trowel and five hundred coins."
    judge: "The vicar, Reverend Amara."
    last winner: "Bernard, with a marrow. Six years running, that is."
  radishes:
    about: "Peppery little things, and the easiest crop there is."
    how to grow: "Sprinkle them thinly in a shallow row and keep them damp."
    growing time: "Three days."
    selling price: "Eight coins a bunch."
  tomatoes:
    about: "Fussy madams, tomatoes, but nothing smells more like summer."
    how to grow: "Give them full sun and a cane to lean on, and pinch out the side shoots."
    growing time: "Eleven days."
    season: "Summer only."
  pumpkins:
    about: "The best earner on the allotments, if you've the room. One will fetch ninety coins."
    how to grow: "Plant each seed on a mound of manure, and slip straw under the fruit so it doesn't rot."
    season: "Sow in late summer."
  potatoes:
    aliases: [spuds]
    about: "Good honest croppers, and they break up hard ground for you."
    how to grow: "Bury them a spade deep and heap earth round the stems as they come."
    when to harvest: "Lift them once the tops go yellow and flop."
  strawberries:
    about: "Plant them once and they come back every year. Net them, or the blackbirds get the lot."
  sweet peas:
    about: "Climbing flowers, all frills and scent. The more you pick the more you get."
    how to grow: "Soak the seeds overnight and give them a wigwam of sticks to climb."
  kale:
    about: "The only thing that'll grow through winter outdoors. Tastes like a doormat."
  marrows:
    about: "Great watery lumps, grown purely for showing off."
    how to grow: "Leave just one fruit on the plant and feed it nettle tea every morning."
  nettle tea:
    about: "Plant food, not for drinking! Steep five nettles in a bucket of rainwater for two days."
  slugs:
    about: "They come out after rain and leave your leaves full of holes."
    how to get rid of: "Sink a saucer of beer in the bed at dusk. They die happy."
  crows:
    about: "They'll have your seed out of the ground by breakfast. A scarecrow keeps them off."
  scarecrow:
    about: "Mine's called Gerald, and he wears my wedding hat."
    how to make: "Two sticks, ten straw and an old shirt, put together at the workbench."
  compost:
    about: "Black gold! Dig it in and your crops come up a whole size bigger."
    how to make: "Throw weeds and peelings in the bin and wait five days."
  brambles:
    about: "Wicked things. You'll need the sickle for them, bare hands won't do."
  tool shed:
    about: "The green hut by the gate, with a workbench inside. Anyone may borrow the spade, hoe and sickle."
    key: "Under the stone frog."
  water pump:
    about: "Fill your can at the pump in the middle of the allotments. Kick it if it sulks."
  watering:
    about: "Once a day, in the morning. If it rains you can skip it."
  greenhouse:
    about: "The big glasshouse has been a wreck since the gale two winters ago. Mended, it would grow anything all year round."
    how to repair: "Take twelve panes of glass and thirty planks to Tamsin."
  village shop:
    aliases: [Patel's]
    about: "Patel's, on the green, is where you buy seeds, twine and shirts."
    opening hours: "Nine to five, closed Wednesdays."
  market:
    about: "Sell your crops at the market in the square, on Saturday mornings."
  Muddy Duck:
    aliases: [pub]
    about: "Our pub, down by the bridge. Rosa does a leek pie that'll put you right when you're hungry."
    quiz night: "Thursdays at eight."
  Bernard:
    about: "Bernard Stoat has plot one. Retired dentist, measures his rows with a ruler."
    opinion: "Pompous old goat. Though he did clear my path all last winter and never said a word about it."
    favourite gift: "Pickled onions."
    rumour: "They say he creeps down at midnight and injects his marrows with sugar water."
  Tamsin:
    about: "Our carpenter. Her workshop's behind the church, just follow the hammering."
    opinion: "Heart of gold, that girl, and never once on time."
    favourite gift: "Strong coffee."
    love life: "Single, but she goes pink whenever Idris walks by."
  Idris:
    about: "The beekeeper, up in the orchard. He came from the city last spring and hardly speaks."
    opinion: "A lovely gentle lad. He wants feeding up."
    favourite gift: "Lavender."
    love life: "Unattached. There was a broken engagement, I gather."
  Rosa:
    about: "Landlady of the Muddy Duck. She used to be a trapeze artist, if you please."
    opinion: "Best company in the village, but never tell her a secret."
    family: "Married to Big Col, and mother of the twins."
  Mr Grice:
    about: "Chairman of the allotment committee. You'll know him by the clipboard."
    opinion: "I've had more fun with a blister."
    where to find: "In the village hall, weekday mornings."
  Mrs Patel:
    about: "She keeps the shop, and does the crossword in ink."
    opinion: "Sharp as a tack and very kind. She's my quiz partner."
  Reverend Amara:
    aliases: [vicar]
    about: "Our vicar. She rides a motorbike and can't keep a cactus alive."
    opinion: "Scrupulously fair, and her sermons are short. I adore her."
  twins:
    about: "Pip and Posy, nine years old. If your gnome's gone walking, it was them."
  Howell:
    aliases: [husband]
    about: "My Howell drove the milk lorry and whistled all day long. He's been gone five years now."
    how he died: "His heart. He nodded off in his deckchair and that was that."
    how we met: "At the bus stop, in a downpour. He had an umbrella and I had none."
  Carys:
    aliases: [daughter]
    about: "My daughter's a nurse, over in Port Ellery. She rings on Sundays."
    opinion: "I'm that proud of her, and I miss her dreadfully."
  Ifan:
    aliases: [grandson]
    about: "He's six, and mad about worms."
  Crumpet:
    aliases: [cat]
    about: "I found him as a kitten, asleep in a flowerpot. He's not caught a mouse in his life."
    favourite food: "Sardines."
  chickens:
    aliases: [hens]
    about: "You may keep up to four hens, once Tamsin's built you a coop."
    where to buy: "Hilltop Farm, sixty coins a bird."
    feed: "A handful of corn a day."
  millpond:
    about: "Past the orchard, and the best fishing for miles. Perch, mostly."
    how to get a rod: "Big Col will give you his spare rod if you listen to one of his stories."
  Bluebell Wood:
    about: "North over the stile. Good for mushrooms and fallen sticks, but leave the red toadstools be."
  allotment rules:
    about: "No bonfires, no cockerels, and no hedge above shoulder height."
  Lantern Night:
    about: "On midsummer's eve we float lanterns on the millpond and dance till we drop."
    what to bring: "A candle and a dish to share."
  Nether Dibbing:
    aliases: [village]
    about: "Eighty souls, one pub and no secrets. The village was built round a flour mill, long gone."
  making friends:
    about: "Stop for a chat every day and take folk a little present now and then. They'll soon warm to you."
  jam:
    about: "Three fruit and one sugar in the pan. It sells for double what the fruit would."
  Big Col:
    about: "Rosa's husband. He was twenty years on the trawlers, and now he minds the cellar."
    opinion: "A great soft pudding of a man. Believe about a third of what he tells you."
    favourite gift: "Smoked eel."
  Doctor Fenn:
    about: "Our doctor. If you've hurt yourself, her surgery is the blue door beside the shop."
    opinion: "Cold hands, warm heart. She will go on about my custard."
  bus:
    about: "The bus to Port Ellery leaves the green at ten every morning."
    fare: "Five coins return."
  honey:
    about: "Idris leaves jars on an honesty table at the orchard gate."
    price: "Fifteen coins a jar."
  old oak:
    about: "The big tree on the green is four hundred years old. Folk tie ribbons on it for wishes."
