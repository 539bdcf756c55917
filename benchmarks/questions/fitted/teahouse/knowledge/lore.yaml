facts:
  "Master Genzo":
    "about": "I am Genzo, once a retainer of Lord Arima, now keeper of this teahouse. The kettle is an easier master."
    "age": "Sixty-eight winters."
    "birthplace": "Kaga, in the snow country."
    "family": "My wife Haru lies on the hill. Our daughter married a paper merchant in Edo."
    "why he retired": "After Kuroda Ford I found I could no longer draw the blade. My lord was kind enough to call it age."
    "limp": "An arrow in the knee. It tells me when rain is coming."
    "favourite tea": "Roasted hojicha."
    "pastime": "I write poor haiku and play worse go."
    "regret": "I was away on duty when Haru died."
    "home": "I sleep behind the kitchen."
    "teaching swordplay": "I take no pupils now. I can teach you to sweep."
    "work": "Three things need doing: water from the spring, a letter to the temple, and my cat found. Begin with the water."
  "teahouse":
    aliases: ["Plum Shade"]
    "about": "This is the Plum Shade, which I opened twelve years ago. It was a charcoal burner's hut before that."
    "hours": "Dawn until the evening bell."
    "name": "Haru named it for the tree, before there was a house to name."
  "water errand":
    aliases: ["fetching water"]
    "about": "Take the two buckets by the door and fill them at Heron Spring. Bring them back before noon, and do not set them on the ground."
    "reward": "Five mon and a bowl of tea."
  "Heron Spring":
    aliases: ["spring"]
    "about": "It rises behind the bamboo grove, a quarter hour to the east. The water is the softest in the province, and it never freezes."
    "legend": "A wounded heron bathed there and flew off as a woman."
  "letter":
    "about": "Carry it to Abbot Ryokan at the temple, and put it in no other hand. It is sealed, and should remain so."
    "reward": "A pair of new sandals."
  "Mochi":
    aliases: ["cat"]
    "about": "Mochi is white with one black ear, and has been gone three days. She was last seen near the mill."
    "how to catch": "Sit down with a dried sardine and ignore her."
    "reward": "My old fan."
  "travel pass":
    aliases: ["permit"]
    "about": "No one crosses the barrier without one. Finish my three errands and I will write to the magistrate for yours."
    "validity": "Thirty days."
  "barrier":
    aliases: ["checkpoint"]
    "about": "The shogun's gate stands two miles north, at the head of the road. Six guards search every pack for guns."
    "hours": "Shut from sunset to sunrise."
  "temple":
    aliases: ["Kogenji"]
    "about": "Kogenji stands at the top of four hundred steps, west of the village. Nine monks live there and keep bees."
    "lodging": "Travellers may sleep in the gatehouse for nothing."
  "Abbot Ryokan":
    aliases: ["abbot"]
    "about": "He heads the temple and is past eighty. We have played go by letter for ten years."
    "opinion": "A holy man who cheats."
  "temple bell":
    aliases: ["bell"]
    "about": "It is rung at dawn and dusk. It was cast from the armour of the fallen, which is why it sounds so sad."
    "weight": "As much as four oxen."
  "sword":
    aliases: ["katana"]
    "about": "The blade on the wall is Winter Reed, forged by Kanemitsu for my grandfather. I have tied it into its sheath with paper cord."
    "for sale": "Not at any price."
    "touching": "Look as long as you like, but keep your hands in your sleeves."
  "armour":
    "about": "I sold it to pay for this roof. Only the helmet remains, and swallows nest in it."
  "Lord Arima":
    "about": "I served him for thirty-one years. He died last spring, and his son Tadao holds the castle now."
    "opinion": "Just, and slow to anger. I would serve him again."
  "Kuroda Ford":
    aliases: ["battle"]
    "about": "We fought the Mori clan there fourteen years ago, in the rain. We won, and my brother Jiro was among the dead."
    "location": "Three days south."
  "Haru":
    "about": "She was a dyer's daughter and my wife for thirty years. A fever took her in a single week."
    "grave": "Under the lone pine on the hill. I go each morning."
    "how they met": "She spilled indigo on my best hakama and did not apologise."
  "plum tree":
    "about": "Haru planted it the year we married. It flowers in the second month, often through snow."
    "fruit": "I pickle it. Take one from the jar."
  "tea":
    "about": "I serve sencha, hojicha and matcha. The leaves come from Widow Sato's terraces."
    "price": "Two mon a bowl."
    "brewing": "Let the water cool until you can hold the cup, then steep for thirty breaths."
  "tea ceremony":
    "about": "I hold it on the night of the full moon, for three guests at most. One bows, turns the bowl twice, and drinks in three sips."
    "dress": "Clean socks are enough."
  "dumplings":
    aliases: ["dango", "food"]
    "about": "There are rice dumplings with sweet miso, made this morning. No one leaves here hungry."
    "price": "Three mon a skewer."
  "cracked bowl":
    "about": "I broke it on the day I gave up my post. It is mended with gold lacquer, and I like it better now."
    "maker": "Old Raku of Kyoto."
  "kettle":
    "about": "It is Nambu iron and older than I am. It sings like wind in pines just before the boil."
  "scroll":
    "about": "It reads, One meeting, one chance. The abbot brushed it for my opening day."
  "garden":
    "about": "Seven stones lie in raked gravel, and from no seat can you see them all. You may walk there if you keep to the path."
  "pond":
    aliases: ["koi"]
    "about": "Five carp live in it. The fat golden one is called Shogun, though not in front of officials."
    "feeding": "A pinch of bran, mornings only."
  "village":
    aliases: ["Yamabe"]
    "about": "Yamabe lies just below us, forty houses along the stream. It lives on paper and charcoal."
    "market day": "Every fifth day."
  "mill":
    "about": "It stands by the red bridge at the bottom of the village. It has been empty since the miller ran from his debts."
    "haunting": "They say the wheel turns by itself at night. I suspect the river."
  "bamboo grove":
    "about": "It begins behind my woodpile and is easy to get lost in. Follow the stones marked in white."
    "danger": "Wild boar, toward evening."
  "fox shrine":
    "about": "A small red shrine to Inari, hidden north of the spring. Leave fried tofu there and lost things come home."
  "Mount Kiri":
    aliases: ["mountain"]
    "about": "That is the peak with its head in cloud. The climb takes a day, and a hermit lives near the top."
    "season": "Go only between the sixth month and the ninth."
  "hermit":
    "about": "He was once a court physician, and now speaks only to crows. Bring him salt and he may bear your company."
  "waterfall":
    "about": "It falls an hour upstream of the village. There is a cave behind it where Christians once hid."
  "hot spring":
    aliases: ["bath"]
    "about": "The pool is below the south road, and is good for sore feet. You will share it with monkeys."
    "price": "Free."
  "bandits":
    "about": "A dozen masterless men camp at Crow Ridge. They rob travellers after dark, so walk by day."
    "leader": "One-eyed Goro, who was my pupil."
    "opinion": "Hungry more than wicked."
  "Kiku":
    aliases: ["serving girl"]
    "about": "She is an orphan of eleven who helps me serve. I found her asleep in my woodpile two winters ago."
    "opinion": "Quick, honest, and hard on crockery."
  "Tetsu":
    aliases: ["blacksmith"]
    "about": "His forge is beside the village well. He will mend any tool or blade, and talk the whole time."
    "opinion": "A good heart under a great deal of noise."
  "Widow Sato":
    "about": "She grows tea on the south slope and knows every herb. Go to her with any cut or fever."
    "opinion": "I am a little afraid of her."
  "magistrate":
    "about": "Magistrate Ono governs the valley from the white house by the barrier. He sees petitioners in the morning."
    "opinion": "He cannot be bribed, only bored."
  "pedlar":
    "about": "Sanpei comes through on market days. He sells maps, lanterns and straw raincoats."
  "lantern festival":
    aliases: ["festival"]
    "about": "In the seventh month we float lanterns down the stream for the dead. Afterwards there is dancing until dawn."
  "house rules":
    "about": "Leave sandals at the step and weapons in the rack. No one has rank under this roof."
  "bushido":
    aliases: ["way of the warrior"]
    "about": "Young men think it is about dying well. It is mostly about getting up early and keeping one's word."
  "go board":
    "about": "The game on it is my match with the abbot. I play black, and I am losing."
  "Edo":
    aliases: ["capital"]
    "about": "The shogun's city is nine days beyond the barrier. It is loud and it burns down often."
  "castle":
    "about": "Arima Castle is a day's walk east. Strangers are not let past the moat."
  "firewood errand":
    aliases: ["chopping wood"]
    "about": "Split twenty logs and stack them under the eaves. It is not one of my three errands, only a kindness."
    "axe": "It hangs behind the kitchen door."
    "reward": "Supper."
  "stone Jizo":
    aliases: ["statue"]
    "about": "He stands at the crossroads and watches over children and travellers. Kiku sews his red bib."
    "offering": "A pebble will do."
    "age": "Two hundred years, they say."
  "flute player":
    aliases: ["Komuso"]
    "about": "A wandering monk with a basket over his head. He has sat at my corner table every evening this week."
    "opinion": "His hands are a swordsman's. I think he is a spy."
    "order": "Plain hot water."
  "fireflies":
    "about": "They gather over the rice fields in early summer. Children say they are the souls of soldiers."
    "best time": "An hour after sunset."
    "catching": "Catch them if you must, but let them go by morning."
  "paper workshop":
    "about": "The Endo family make paper from mulberry bark, beside the ford. They let visitors try a sheet."
    "price": "Ten sheets for a mon."
    "hours": "Mornings, while the water is cold."
    "opinion": "The best paper this side of Kyoto."
    "wages": "They pay eight mon a day for stripping bark."
