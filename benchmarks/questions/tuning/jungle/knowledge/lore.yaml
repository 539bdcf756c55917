facts:
  Edith Marlowe:
    about: "I was a schoolmistress in Leeds until my fortieth year. I joined the expedition to draw its finds. I have kept this diary every night since the coast."
    notes: "My left ankle is still weak from a fall on the rapids. I dread nothing so much as deep water. What I miss most is buttered toast."
  Professor Aldous:
    aliases: [the Professor]
    about: "The Professor has hunted the temple for nineteen years. He sold his house in Oxford to pay for this journey. His colleagues call him a crank."
    notes: "June 9th. He has broken his spectacles and I must read everything aloud to him. He has begun sleepwalking, always towards the north."
    tent: "the green one by the flagpole"
  Doctor Reyes:
    aliases: [Reyes]
    about: "Reyes was an army surgeon before she came to us. She sees patients every morning after breakfast. She refuses money but will accept unusual beetles."
    notes: "She confided that only twelve doses of quinine remain. She keeps them locked in a biscuit tin. She has not told the Professor, for fear he would not care."
  Tomas:
    about: "Tomas is our guide, born in Three Stilts. He speaks five river languages. His wage is two dollars a day and a rifle at the end."
    notes: "He will not set foot beyond the Jaguar Gate. His grandfather went through it and came home dumb. At night he whittles toy boats for his daughter."
  Mateo:
    about: "Mateo, younger brother to Tomas, does our cooking. His best dish is catfish baked in leaves. He lost two fingers to a turtle as a boy."
    notes: "I caught him feeding our sugar to the monkeys. He is saving up to open a bakery. He cannot swim, and is ashamed of it."
  Major Crake:
    aliases: [Crake]
    about: "Crake leads the rival party. A Chicago museum pays his bills. He has thirty men and a quantity of dynamite."
    notes: "June 14th. Saw his smoke on the east bank, two days behind us. He once was the Professor's pupil. They fell out over a stolen manuscript."
  Lucy Fenn:
    aliases: [Lucy]
    about: "Lucy is our photographer and just twenty-two. She develops her plates in a cave behind the cookhouse. Her father believes she is in Paris."
    notes: "She vanished on the night of June 11th. We found her hat at the edge of the cenote. Her last picture shows a tall figure among the trees."
  base camp:
    location: "on the bluff above the river fork"
    about: "We pitched camp on the second of May. There are nine tents inside a fence of thorn. A gong is beaten three times in case of danger."
    notes: "Drinking water must be boiled for ten minutes. The latrine is downhill, behind the bamboo. Boots are hung upside down against scorpions."
  Three Stilts:
    location: "four days downstream"
    about: "The village has some sixty people and is governed by an old woman named Yara. They trade smoked fish for salt and needles. The houses stand on poles because of the April floods."
    notes: "Visitors must leave their guns at the landing. Whistling is thought very rude. The mail boat calls on the first of the month."
  Temple of the Moon:
    aliases: [moon temple]
    location: "north of the gorge"
    about: "It rises in seven terraces of white limestone. Queen Ixara built it in mourning for her drowned son. It was abandoned after a drought of twenty years."
    notes: "The door opens only when moonlight strikes the lintel. Inside it is cold enough to see one's breath. I counted 212 steps to the top."
  Temple of the Sun:
    aliases: [sun temple]
    location: "on the western ridge"
    about: "This is the smaller temple, of red sandstone. The priests used it to fix the day for planting maize. An earthquake brought down its roof."
    notes: "Looters have stripped the gold from the altar. Wild bees nest in the east wall. We found a tin of English tobacco there, quite fresh."
  Jaguar Gate:
    location: "at the head of the causeway"
    about: "Two stone cats flank the arch, each twelve feet high. Their eyes were once obsidian. The inscription reads, Enter empty-handed."
    notes: "To open it, press both left paws at once. It swings shut after a count of forty. Aldous lost his coat-tails learning this."
  Serpent Gate:
    location: "behind the waterfall"
    about: "This was the servants' entrance. It is so low that one must crawl. The carving shows a snake swallowing an egg."
    notes: "The passage is choked with rubble. I reckon six men could clear it in three days. The air within smells of sulphur."
  Hall of Darts:
    about: "The hall is sixty paces long and tiled in black and white. Only the black tiles are safe to tread on. The darts fly from the mouths of carved faces."
    notes: "A porter named Luis was struck here and slept for two days. The mechanism is driven by an underground stream. It falls still for a minute at noon."
  burial chamber:
    location: "beneath the third terrace"
    about: "The ceiling is painted with stars. The sarcophagus proved to be empty. Eight attendants sit around it, each holding a shell trumpet."
    notes: "Lamps gutter here, and nobody should stay above a quarter of an hour. The lid took five of us to shift. There are scratches on its underside."
  cenote:
    location: "half a mile east of camp"
    about: "It is a round well in the rock, ninety feet deep by my line. The ancients threw in copper bells to ask for rain. Blind white fish live in it."
    notes: "The level rises and falls twice daily. Reyes thinks it joins the sea. A ladder of roots on the south side is the only way down."
  rope bridge:
    location: "across the gorge"
    about: "The villagers weave it anew every third year. It is made of twisted grass. It will bear two people at a time and no mule."
    notes: "June 12th. Found one of the hand lines half cut through. I suspect Crake's scout. Cross early, for the wind gets up after midday."
  Weeping Falls:
    about: "The water drops two hundred feet. The name comes from a sobbing sound it makes at dusk. Swifts nest behind the spray."
    notes: "We lost a canoe here with all our flour. The portage path is on the left bank. It takes five hours with loads."
  Black River:
    about: "Rotting leaves stain it the colour of tea. It rises in the Cloud Hills. Oddly, no mosquitoes breed on it."
    notes: "The only ford is beside the split boulder. Shuffle your feet because of stingrays. After rain it can rise six feet in an hour."
  great swamp:
    location: "south of the causeway"
    about: "The swamp was once the city's reservoir. Green lights drift over it at night, which are merely marsh gas. The crossing takes two days."
    notes: "Firm ground lies wherever the palms grow. If you sink, lie on your back and keep still. We left a mule in it, poor Duchess."
  jade mask:
    about: "The mask is pieced from three hundred fragments. It was worn by the high priest during eclipses. Its teeth are mother-of-pearl."
    notes: "Lucy found it under a fallen stair. It now travels in my hatbox. Everyone who tries it on dreams of drowning."
  silver idol:
    about: "The idol is a seated woman with an owl's head. It weighs eleven pounds. She is the goddess of childbirth."
    notes: "Its pedestal is a balance, and lifting it floods the room. A bag of sand of equal weight might serve. Crake has offered five thousand dollars for it."
  calendar stone:
    location: "in the plaza"
    about: "The disc shows eighteen months of twenty days. It foretells an eclipse this August. Traces of blue paint cling to the rim."
    notes: "I spent four days taking a rubbing. The inner ring turns if greased. One glyph has been deliberately chiselled away."
  friar's map:
    about: "Brother Anselm drew it in 1611. It is on goatskin. The Professor bought it from a pawnshop in Seville."
    notes: "It has south at the top, which cost us a week. Held to a candle it shows a second path. Mice have eaten one corner."
  Queen Ixara:
    aliases: [Ixara]
    about: "She reigned for fifty-two years. She took the throne by poisoning her uncle. Her emblem was the heron."
    notes: "The murals always show her barefoot. Tomas says she walked into the lake and never died. The villagers still leave her cocoa."
  marsh fever:
    about: "It begins with aching eyes and a chill. Mosquitoes carry it. The crisis comes on the fifth day."
    notes: "Seven of our men are down with it. A tea of bitterbark brings the temperature down. Those who recover never seem to take it again."
  bitterbark:
    location: "on the dry ridges"
    about: "The tree has a grey trunk and heart-shaped leaves. It flowers yellow in June. The river people also dye their nets with it."
    notes: "Steep a thumb's length for twenty minutes. More than three cups a day sets the ears ringing. Honey makes it bearable."
  ghost orchid:
    about: "It blooms for a single night each year. The scent is like cloves. A moth as wide as my hand pollinates it."
    notes: "Kew has promised two hundred pounds for a living plant. My three specimens all rotted. Next time I shall pack them in charcoal."
  jaguar:
    about: "Ours is an old male with a torn ear. The men call him the Bishop. He hunts in the hour before dawn."
    notes: "He has taken both our goats. Banging pans sends him off. On no account run."
  lancehead:
    about: "This viper is brown with pale diamonds. It grows to six feet. It lies up in leaf litter beside the paths."
    notes: "If bitten, splint the limb and send for Reyes. She has serum for two cases. Mateo says it tastes like hen."
  howler monkeys:
    about: "A troop of fourteen lives over the camp. Their roar carries three miles. They eat figs and young leaves."
    notes: "One has made off with my compass. They always bellow before rain. They fall silent when the jaguar is about."
  army ants:
    about: "They march in columns a yard wide. At night they build a nest of their own bodies. The villagers use their jaws to stitch wounds."
    notes: "They went through the stores on May 20th and ate the bacon. A ring of wood ash turns them aside. Stand your cot legs in paraffin."
  leeches:
    about: "They drop from wet leaves. The bite is painless but bleeds for hours. Lucy holds the record with thirty-one in a day."
    notes: "Never pull one off. A pinch of salt makes it let go. Socks rubbed with tobacco keep them away."
  wireless set:
    about: "It is worked by pedalling. Our call sign is KX4. We listen for the coast at seven each evening."
    notes: "It has been dead since June 3rd. Damp has ruined a valve. There may be a spare in the wrecked aeroplane."
  wrecked aeroplane:
    location: "in the treetops beyond the ford"
    about: "It is a survey machine that came down in 1924. The pilot was a Dutchman called Brouwer. No body was ever found."
    notes: "Hornets have the cockpit. The logbook says the needle spun just before the crash. We took the canvas to patch our tents."
  steam launch:
    aliases: [the Perseverance]
    about: "We hired her from a rubber merchant. She burns wood and makes six knots. She can carry twelve."
    notes: "She is aground on a sandbar below camp. It will take the rains to float her. Kick the boiler on the left to start the pump."
  rations:
    about: "Each of us gets a cup of rice and half a tin of beef daily. There is rum on Sundays. Mateo holds the key to the store."
    notes: "June 15th. Food remains for eighteen days. The biscuit has gone mouldy. Someone has been stealing the condensed milk."
  porters:
    about: "We engaged twenty at the coast. Each carries fifty pounds. Their headman is Big Paulo."
    notes: "Five deserted on Tuesday. They had heard drums under the ground. The rest demand double pay to go on."
  rainy season:
    about: "The rains come in early July. They last four months. Every trail becomes a stream."
    notes: "We must start for home by June 28th. Last year they swept away the mission. Tomas says the frogs give three days' warning."
  ball court:
    about: "The court is shaped like a capital I. Players struck a rubber ball with their hips. The losers forfeited their cloaks."
    notes: "One stone hoop is still in place. A clap here echoes seven times. The men use it for football."
  old mission:
    about: "Jesuits founded it in 1702. They grew oranges, which now run wild. Only the belfry still stands."
    notes: "We sheltered there on the way upriver. Bats have fouled the well. I found a baptismal register under the steps."
  quarry:
    about: "All the city's limestone was cut here. The blocks were moved on log rollers. A giant head lies unfinished in the rock."
    notes: "The tools were dropped as if in haste. We picked up forty flint chisels. The north face is loose and must not be climbed."
  hermit:
    about: "He is a Swede who came to pan for gold. He has lived in a hollow fig tree for eleven years. He speaks only to his tame tapir."
    notes: "He left a pineapple at my tent on Monday. He bolts at the sight of a camera. I believe he knows another way into the temple."
  dart frogs:
    about: "They are thumbnail small and brilliant blue. The father carries the tadpoles on his back. They breed in the cups of air plants."
    notes: "I touched one and my hand was numb until supper. Wash at once with soap. I have painted five varieties so far."
  supply cache:
    about: "We buried it against the return journey. It holds tinned peaches, cartridges and dry socks. Three notches on a mahogany mark the spot."
    notes: "Peccaries have been rooting at it. I had the men pile stones on top. The padlock opens to 1066."
