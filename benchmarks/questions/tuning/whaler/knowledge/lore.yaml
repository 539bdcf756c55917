facts:
  Widow Tarr:
    about: "I mend nets for my bread, and have done since my eyes were good. Seventy-one I am, and christened Keziah, though none living calls me so. I take snuff, and I will not apologise for it."
    history: "I was born on a herring boat in a gale. At nineteen I married Josiah Tarr, and had eleven years of him, three of them ashore, before he was lost off the Azores. We had one daughter, who went inland and does not write."
    home: "The tarred cottage at the foot of Gull Lane."
  Sallow Haven:
    aliases: [the town, the port]
    about: "Two thousand souls when the fleet is in, and you will smell us before you see us. It rains two days in three. The mail coach calls on Tuesdays, and the driver does not linger."
    history: "Quakers founded the place in 1702, fleeing the tithe. We lived on cod until a dead whale washed up and taught us greed. In the year twelve half the streets burned, from a baker's oven left open."
  Perseverance:
    about: "A three-masted bark, black as a Bible, and the pride of the fleet. She ships thirty-two hands and stows two thousand barrels. Her figurehead is a woman holding a lamp."
    history: "She was built at Pike's yard out of white oak. One winter she lay frozen in the ice for five months, and the men ate their boots. Her last voyage ran four years."
    captain: "Elias Thorne"
    sails: "On the first ebb after Easter."
  Mercy:
    about: "A fat little brig that leaks like a gossip; they pump her every watch. Sailors call her lucky, for she has never lost a man. She is painted green."
    history: "She carried molasses before she carried oil. Her present master won her at cards in Havana, with a pair of nines and a straight face."
    captain: "Amos Thorne"
  Halcyon:
    about: "What is left of her shows at low water, ribs up, with cormorants on them. The boys dive there for copper nails. Some say her bell rings before a storm."
    history: "She struck on Christmas Eve of 1829, homeward bound, in sight of her own windows. Twenty-six drowned. Only the cabin boy lived, lashed to a hen coop."
    location: "On the outer side of the Harrows."
  Elias Thorne:
    aliases: [Elias]
    about: "A long, cold man who drinks nothing but water and flogs for swearing. He keeps a canary in his cabin, and I believe it is the only thing he has ever spoken kindly to."
    history: "He went to sea at twelve and had a command at twenty-five. He has not spoken to his brother these twenty years, for they both courted Lydia Finch, and she took neither."
    home: "The white house on Captains' Row."
  Amos Thorne:
    aliases: [Amos]
    about: "Round and red and always laughing, and in debt to every tradesman in town. He plays the concertina abominably. His men would follow him down a well."
    history: "He was meant for the law, but they threw him out of college for putting a goat in the pulpit. A running line took two of his fingers off Brazil."
    home: "A rented room over the bakery."
  Spouter's Rest:
    aliases: [the Spouter]
    about: "You go in under a whale's jawbone, and mind your head. The chowder is honest and the rum is watered. A bed is ninepence, and you may have to share it."
    history: "It was the customs house once, till the smugglers bought it for a joke. A mate was stabbed on the stairs over a game of dominoes, and the stain has outlasted three carpets."
    keeper: "Dorcas Bell"
    location: "At the head of Long Wharf."
  Dorcas Bell:
    aliases: [Dorcas]
    about: "Six feet tall, and settles quarrels with a ladle. She gives no credit, but no orphan ever left her back door hungry. She cannot read, and keeps her accounts in knots."
    history: "She sailed two years dressed as a man, under the name of Daniel, and was found out only when she took a fever. She has buried three husbands since."
  tryworks:
    about: "There the blubber is boiled down in six iron pots, day and night. They feed the fires with the crisped scraps, so the whale cooks himself. They will hire anybody at a shilling a day; ask for the foreman at dawn."
    history: "They stood by the green until the ladies petitioned about their washing. In 1831 a pot burst and scalded four men to death."
    location: "Out on Stink Point, downwind."
    owner: "Obadiah Crane"
  Obadiah Crane:
    aliases: [Crane]
    about: "The richest man we have, and wears one coat the year round. He lends money at twelve in the hundred. The gout has him by the left foot, and I wish it joy of him."
    history: "He was a foundling, left in a fish basket. His fortune began with the insurance on a ship that sank very conveniently in a flat calm."
    home: "The brick mansion on the hill."
  Seamen's Bethel:
    aliases: [Bethel]
    about: "The walls are all marble tablets to men who have no graves. Service is at ten on Sundays. The roof drips on the third pew, so sit elsewhere."
    history: "The widows raised it themselves, a penny a week for nine years. Lightning took the steeple, and we never had the heart to put it back."
    location: "Top of Hill Street."
  Parson Weekes:
    aliases: [Weekes, the parson]
    about: "He preaches two hours and always on Jonah. He stammers everywhere but the pulpit. He will write a letter home for any man who cannot, and take nothing for it."
    history: "He was a prizefighter in Bristol until he killed a man in the ring. He came to us the next spring with his nose flat and his heart broken."
  Gannet Light:
    about: "A hundred and twelve steps, and a white flash twice a minute. It burns our own best sperm oil. In fog they fire a cannon every quarter hour."
    history: "Parliament paid for it, after much shaming. The first keeper went mad with the loneliness and painted all the windows black."
    keeper: "Noah Pruitt"
    location: "The end of the north spit."
  Noah Pruitt:
    aliases: [Noah, Pruitt]
    about: "A quiet man who will not set foot in a boat. He keeps bees behind the light, and trades the honey for books."
    history: "He was raised by an aunt who beat him. He taught school for six years, until the children's noise drove him out to the rocks."
  Harrows:
    about: "Seven black rocks, and all of them hidden at high water. To pass them safe, keep the Bethel door in line with the red barn. Seals pup there in autumn."
    history: "A farmer named them, who thought they looked like his own tool. In my grandmother's day wreckers hung lanterns on a cow's horns to draw ships on."
    location: "Two miles east of the harbour mouth."
  Old Ninepins:
    about: "A bull whale, grey as a slate, ninety feet if he is an inch, with a crooked jaw. He has his name from the nine irons standing in his back. There is five hundred pounds offered to the man who takes him."
    history: "He was first sighted off Chile in 1809. He has stove fourteen boats since, and was last seen two summers ago on the Japan grounds."
  sperm whale:
    about: "Square in the head, with teeth only in the lower jaw. He dines on squid, and can stay under an hour. You will know him by his spout, which leans forward and to the left."
    history: "We never hunted him till a sloop was blown out to deep water and blundered into a school of them. That was in 1712, and nobody has been home much since."
  right whale:
    about: "So called because he is the right one to kill, being slow, and floating when dead. His baleen goes for corset stays and buggy whips."
    history: "They used to calve in our own bay, so thick the noise kept folk awake. The last was killed there when I was a bride."
    season: "November to March."
  ambergris:
    about: "Grey, waxy stuff from the gut of a sick whale, and the perfumers go mad for it. To tell the true from the false, put a hot needle to it; the true melts black and smells sweet."
    history: "The biggest lump ever landed here weighed eighty pounds. A girl found it on the beach and used it a year for a doorstop."
    price: "Five guineas the ounce."
  whale oil:
    about: "The best is pale as straw and burns without smoke. Clockmakers swear by it. Lye and wood ash will get it out of a shirt, and nothing else will."
    history: "Once we lit all London. The trade has been sinking since they piped coal gas into the streets."
    price: "Eight pounds the barrel."
  harpoon:
    about: "The shank is soft iron, so it bends and does not snap; the pole is hickory with the bark left on. It is not meant to kill, only to fasten. Get within four fathoms before you dart."
    history: "The toggle head was devised by a freed slave named Lewis, who never patented it and died poor."
    price: "Six shillings."
  scrimshaw:
    about: "Pictures scratched on a tooth with a sail needle and rubbed with lampblack. The men make it for their sweethearts. Mostly it is ships, and mermaids when the captain is not looking."
    history: "It began with boredom in the doldrums. The finest piece ever made here, a birdcage, was sent to the Queen, who did not answer."
    price: "Two shillings a tooth."
  Manuel Silva:
    aliases: [Manuel, Silva]
    about: "The best harpooner on this coast, and left-handed. He wears a gold earring to pay for his burial. He is sick as a cat the first week of every voyage."
    history: "He swam out from Fayal to a passing ship to escape the army. He is saving to fetch his mother over, and has been these eight years."
    home: "The loft over the cooperage."
  cooperage:
    about: "Old Jabez and his five sons turn out forty casks a day, and all six are deaf from the hammering. They will give you shavings for kindling if you bring a sack."
    history: "The men struck work there one summer for a beer allowance, and held the whole fleet in port for seven weeks. They got their beer."
    location: "Behind the ropewalk."
  ropewalk:
    about: "A shed a quarter mile long, where men go backwards all day spinning Manila hemp. No pipe may be lit within. Courting couples use it on wet Sundays."
    history: "It was a barracks in the French war. The rope that hanged the pirate Gedge was laid there, and sold afterwards by the inch."
    location: "Along Water Street."
  chandlery:
    about: "Oilskins, knives, biscuit and tobacco, all to be had there. Miss Abbot has her thumb on the scale, so watch it. She stocks ginger root, which is the only cure for seasickness I know."
    history: "Her father started it from a wheelbarrow. He left it to her to spite his son, who had turned actor."
    location: "Corner of Water Street and Gull Lane."
    hours: "Six until dusk."
  Long Wharf:
    about: "Eleven ships can lie there at once. If you want a berth on a whaler, sign at the agent's table by the crane. A green hand gets one two-hundredth of the catch."
    history: "It is built on ballast stones from every ocean. The great gale of 1815 lifted the end off and left it in a turnip field."
    location: "Straight down from the market."
  Blessing of the Fleet:
    aliases: [the Blessing]
    about: "The children throw primroses on the water and each captain is given a salt loaf. After dark there is dancing in the sail loft. It is death to whistle that day."
    history: "It was begun after the smallpox year. We missed it only once, when the parson was drunk, and three ships never came home."
    date: "Palm Sunday."
  Lydia Finch:
    aliases: [Lydia]
    about: "She walks her roof each evening with a spyglass, dressed in yellow. She gives piano lessons. Do not speak to her of weddings."
    history: "She was promised to a Dutch surgeon, who sailed for Greenland the week before the day. All that came back was his watch."
    home: "The tall house by the pump."
  Doctor Hale:
    aliases: [Hale]
    about: "He draws teeth for sixpence and can have a leg off in two minutes. Go before noon, for after that he is at the laudanum. For scurvy he orders raw potatoes."
    history: "He learned his trade on horses, in the cavalry. When the cholera came he was the only gentleman who stayed, and we forgive him much for it."
    home: "Number four, Hill Street."
  burying ground:
    about: "Nearly all women and infants lie there, the men being elsewhere. The sexton's sheep keep the grass down. The gate is locked at sunset."
    history: "The oldest stone is a midwife's. A corner of it fell into the sea in a landslip, and we had coffins on the beach for a week."
    location: "On the south cliff."
  Bosun:
    about: "My cat, a ginger, with one ear. He will eat nothing but mackerel, and sleeps in my net basket."
    history: "He came ashore off a Russian sealer. The ear he left with the butcher's dog."
  Pike's yard:
    about: "They launch one hull a year, on a slip greased with tallow. An apprentice is bound for seven years. They will patch a rowing boat while you wait."
    history: "The first Pike was a coffin maker who found that his work floated. The navy ordered a frigate there once and never paid."
    location: "Up the creek, past the bridge."
  candle house:
    about: "Sixty girls work there pressing spermaceti, and they have the softest hands in the county. One of their candles burns nine hours."
    history: "The secret of the process was stolen from a Newport firm, and came here sewn in a petticoat."
    owner: "The Widow Macy"
  Gedge:
    about: "A pirate, and a little man with a lisp, whatever the ballad says. His ghost is supposed to sit on the town pump. His gold is said to lie under a thorn tree on Hog Island."
    history: "He took nineteen ships. His own wife sold him for forty pounds, and they caught him asleep in a bath."
  Hog Island:
    about: "Nobody lives there, for there is no fresh water. You can walk across at low tide, if you are quick. We go in August for the blackberries."
    history: "Sick crews used to be put there for forty days. The town bought it for a kettle and two blankets, and I am ashamed to tell it."
    location: "In the middle of the bay."
