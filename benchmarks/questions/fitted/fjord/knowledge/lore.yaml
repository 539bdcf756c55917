facts:
  Ravnvik:
    about: "There was a man named Grim Flatnose, who fled the wrath of King Eystein and sailed west with three ships. He loosed a raven, and where it alighted he built, and called the place Ravnvik. That was ninety winters ago. Now forty households dwell here, and they live by cod and wool."
  Jarl Hakon:
    aliases: [Hakon the Grey]
    about: "Hakon, son of Sigvat, has ruled the fjord for twenty-two winters. He lost his left eye to an arrow at Seal Sound. Of every household he takes one ell of cloth in ten. It is said he sleeps sitting upright, for he fears the dark."
  Gudrun:
    about: "Gudrun is the jarl's wife, and she came from Orkney. Her dowry was sixty cows and a silver basin. She keeps the keys of the storehouse. She has not spoken to her sister Thordis since a quarrel over a brooch."
  Eirik the Elder:
    about: "The first son of the jarl is a silent man and a great swimmer. He served seven years in the emperor's guard at Miklagard. He came home with a red silk cloak and a limp. He is betrothed to Solveig of Holm."
  Eirik the Younger:
    about: "The second son of the jarl is quick of tongue and ill to deal with. He slew Bersi the herdsman over a game of tables. For this he was outlawed for three years. Men think he hides on Puffin Skerry."
  Thorgerd:
    aliases: [the seeress]
    about: "Thorgerd lives in a turf hut above the waterfall. She wears catskin gloves and carries a staff knobbed with brass. She will prophesy only after a meal of goat's milk porridge. Her girl Nott sings the songs that call the spirits."
  Ketil:
    aliases: [the smith]
    about: "Ketil works iron at the mouth of the stream. He learned his craft from a Frank named Odo. For an axe he asks two ounces of silver. He will not light his forge on Thor's day."
  Aud:
    aliases: [the healer]
    about: "Aud binds wounds with moss and honey. For fever she gives willow bark boiled in whey. She takes no silver, but only eggs. Her house is the one with the whale rib over the door."
  Floki:
    about: "Floki builds ships on the south strand. He uses only oak felled in winter, and he caulks with tarred wool. One hull takes him fourteen months. His apprentice is an Irish lad called Dufthak."
  Njal:
    aliases: [the lawspeaker]
    about: "Njal has the whole law by heart and recites a third of it every summer. No beard has ever grown on him. He farms at Bergholt with his wife Bera. He gives counsel freely to any who come before noon."
  Bjorn Ironside:
    about: "Bjorn is the jarl's berserk. When the fit takes him he bites his shield, and afterward he lies weak for two days. He has won eleven duels. Only his old mother Katla can calm him."
  Astrid:
    about: "Astrid is a shield-maiden and captain of the watch. She teaches spear-play to any who come to the home field at dawn. Her father Vemund was burned in his house by the men of Skarfjord. She has sworn not to cut her hair until he is avenged."
  Hrafn:
    about: "Hrafn the trader comes each spring from Hedeby. He brings glass beads, salt and wine, and he buys walrus ivory. His scales are thought to be false. A monkey named Bishop rides on his shoulder."
  Melkorka:
    about: "Melkorka was bought as a thrall for three marks. For six years all believed her mute. Then she was overheard speaking to her child, and it came out that she is daughter to King Myrkjartan. Now she is free, and has charge of the dairy."
  Skald Ulfar:
    about: "I am Ulfar, son of Stein, and I was born on a ship off the Faroes. I learned verse from Blind Bragi. Once I saved my head by making a poem of twenty stanzas in a night. For a song I ask one horn of ale."
  mead hall:
    aliases: [Hartstead]
    about: "The hall is eighty paces long and seats two hundred. Its doorposts were carved by Tofi the Lame. Weapons must be left in the porch. A stranger may sleep there three nights before anyone asks his name."
    location: "on the rise above the landing"
  temple:
    about: "In the temple stand Thor, Frey and Odin, and Thor is in the middle. On the altar lies a ring of twenty ounces, on which all oaths are sworn. The priest is Hallstein. No one may enter unwashed."
    location: "in the birch grove"
  Thing:
    aliases: [the assembly]
    about: "The Thing meets at midsummer on the Law Rock and lasts two weeks. Every free farmer has a voice. A suit needs twelve witnesses. He who draws steel there is fined forty marks."
  Sea Wolf:
    about: "The Sea Wolf is the jarl's longship, and she has thirty-two oars. Her sail is striped red and white. Steinar Squint is her helmsman. Her dragon head is taken down in sight of home, lest the land spirits be frightened."
  Sea Cow:
    about: "The Sea Cow is a broad cargo ship owned by the widow Ragna. She carries timber from Norway and needs but six hands. Passage on her costs half a mark. She leaks at the stern."
  Legbiter:
    about: "Legbiter is a sword with a hilt of walrus tooth. Geirmund cursed it when his wife stole it from him. It may not be drawn in sunlight, and a wound from it never closes. It lies now in a chest beneath the high seat."
  north barrow:
    about: "In the north barrow sits Kar the Old, and he does not lie quiet. Blue fire is seen over it on winter nights. He was buried with his horse and a kettle full of gold. He can be laid only by cutting off his head and setting it at his thigh."
    location: "on the headland"
  south barrow:
    about: "Queen Asa rests in the south barrow, in a wagon, with two maids. No snow ever lies on it. Brides leave barley there for luck. A thief named Glum once dug into it and went mad."
  troll of Blackfell:
    about: "A troll-wife called Skessa dwells in a cave on Blackfell. She takes sheep in autumn, and once took a shepherd. She cannot bear the sound of bells. Whoever answers her three riddles goes free."
  whirlpool:
    aliases: [the Quern]
    about: "At the fjord's mouth turns the Quern. Two giant maids, Fenja and Menja, grind salt at the bottom of it. It has swallowed nine ships. It may be passed safely only at slack tide, keeping to the northern side."
  Yule feast:
    about: "Yule is kept for twelve nights. A boar is led in, and men lay hands on its bristles and make vows. Every farmer must bring a measure of malt. Last Yule, Ozur the Stout drowned in the ale vat."
  harvest feast:
    about: "The harvest feast is held in honour of Frey when the last hay is in. There are horse fights and wrestling. The best wrestler wins a blue cloak. A stallion called Faxi has been unbeaten for four years."
  Skarfjord feud:
    about: "The feud began over a stranded whale. Seventeen men have died of it. The chief of the Skarfjord folk is Mord the Cunning. He has said he will make peace for a hundred of silver and the island of Lyngey."
  holmgang:
    about: "A duel is fought on an ox hide on the islet of Kolsey. Each man is allowed three shields. The one who was challenged strikes first. It ends when blood falls on the hide, and he who does not come is called nithing."
  runestone:
    about: "Inga raised the stone for her son Toke, who died in Serkland. Opir cut the runes. A serpent painted in red winds about its edge. The last line lays a curse on whoever moves it."
    location: "beside the ford"
  hot spring:
    about: "The spring is good for aching joints. Women bathe there in the morning and men at evening. Bread is baked in the ground beside it. Two Swedish brothers, Halli and Leiknir, were murdered in it."
    location: "behind the sheepfolds"
  shieling:
    about: "The flocks go up to the shieling in the sixth week of summer. The way there takes half a day on foot. Old Sunniva makes skyr and cheese there. Her dog Sam can smell a wolf a mile off."
  salmon river:
    about: "The river is called the Laxa, and the fish run in it after the cuckoo is heard. Nets are forbidden above the ford. Every fifth fish belongs to the jarl. The greatest ever taken was speared by Hild Longarm and was as long as herself."
  beacon:
    about: "The beacon stands on Eagle Crag. One fire means friends, and two mean raiders. It is tended by a hermit called Asolf. He lit it falsely once, for a herd of whales, and was ducked for it."
  Hunger Winter:
    about: "Thirty years ago the ice lay in the fjord until June. Folk ate seaweed and boiled their shoes. Fifty-three died. The rest were saved when Arnor Oldwife's-nose slaughtered his horses and shared them out."
  Vinland voyage:
    about: "Thorfinn sailed west with sixty men and found a land of wild grapes. They stayed two winters. They traded red cloth for furs, until a bull frightened the people of that land and fighting began. A boy named Snorri was born there."
  weaving house:
    about: "Nine women work in the weaving house under Jorunn. They dye blue with woad and purple with lichen. A sail takes them three years. No man may cross the threshold, on pain of carrying water for a week."
  white bear:
    about: "A white bear came on the drift ice last spring. It killed Illugi's two oxen. It dens under the glacier, and it lacks one ear. The jarl has promised a gold arm ring for its skin."
