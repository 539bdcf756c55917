facts:
  Hester Quill:
    aliases: [Hester]
    about: "Hester Quill has mended nets on the same upturned boat for forty years, and people forget that a woman with her eyes on her needle still has ears. She was born on a coal barge and never learned her letters. Her husband Tom drowned off the bar the winter of their wedding, and she has not troubled to replace him."
  Gannet Staithe:
    aliases: [the village, the Staithe]
    about: "Gannet Staithe is sixty tarred cottages holding on to the last firm ground before the sea. Some three hundred souls live here, officially on eels and salt, though no eel ever paid for so many lace curtains. It was founded by Flemish dyke-diggers who were never given their fare home."
  the Saltings:
    aliases: [the marsh, salt marsh]
    about: "Nine miles of creek, mud and sea lavender, the Saltings belong to the land for half the day and to the water for the rest. The mud will swallow a horse. Anyone who feels it take hold should lie flat on his back and leave his boots to it, for it is the struggling that kills."
  the Drowned Man:
    aliases: [the inn]
    about: "The Drowned Man leans so far to seaward that a dropped coin always rolls to the same corner. Dorcas Thorne keeps it, and serves mutton dumplings and a black ale that tastes faintly of rope. It takes its name from a sailor who was laid out dead on the taproom table and sat up to ask for a drink."
    location: "at the top of Cockle Lane, beside the pump"
    price: "fourpence a night for a bed"
  Dorcas Thorne:
    aliases: [Dorcas]
    about: "Dorcas Thorne has buried three husbands and speaks warmly of the second. She gives no credit and forgets no face. Her one softness is for candied ginger, and a twist of it will buy more of her conversation than gold would."
  Silas Marrable:
    aliases: [Silas]
    about: "The elder of the Marrable brothers leads the smugglers, and has never been heard to raise his voice. He lost his left hand to a mooring chain at nineteen. He will take on no new man until that man has carried one tub across the marsh alone, by night, and delivered it unopened."
    location: "in the sail loft above the chandlery"
  Jory Marrable:
    aliases: [Jory]
    about: "Jory is the younger brother, all laughter and unpaid bills, and the finest helmsman on the coast. He owes forty guineas to Squire Pell, lost at cards in a single evening. He has not spoken to Silas since Easter, when Silas sold their mother's ring to pay for a cargo."
  the Owlers:
    aliases: [the smugglers, free traders]
    about: "The Owlers began by running wool out of the country and found it a pity to come home empty. They number about thirty, black their faces with soot, and call to one another in the dark with a double hoot. They have one law, which is that an informer is tied to a stake at low water and left."
    wages: "seven shillings a night for a carrier, and a dram"
  Lieutenant Crake:
    aliases: [Crake, the riding officer]
    about: "Lieutenant Crake commands the revenue men, and is that most inconvenient thing, an honest officer. He has sent back every bribe with a receipt. He was posted here in disgrace after a duel with an admiral's nephew, and he cannot swim, a fact he believes to be a secret."
    location: "lodging over the bakehouse in Tar Street"
  Sergeant Budge:
    aliases: [Budge]
    about: "Sergeant Budge is Crake's second, a wide, sorrowful man with bad feet and seven daughters. For half a pound of tobacco he will study the horizon in whichever direction he is asked. He dreams of retiring inland to keep bees."
  the Custom House:
    aliases: [customs]
    about: "The Custom House is the only brick building in the parish and has had its windows broken eleven times. Seized goods are kept in the cellar until the quarterly auction. The front door has three locks, but the coal chute at the back has none, and would admit a thin person."
    location: "at the north end of the quay"
    hours: "nine until four, closed on Sundays"
  the Curlew:
    about: "The Curlew is the Marrables' lugger, painted grey so that at dusk she is only a rumour. She carries two hundred tubs under a false deck and no guns at all. She makes the crossing to Flushing in fourteen hours when the wind is kind."
    location: "moored behind the reeds in Blind Creek"
  the Vigilant:
    aliases: [revenue cutter]
    about: "The Vigilant is the King's cutter, with ten guns and a crew of pressed men who hate her. Captain Orde commands her, mostly from his bunk. She draws nine feet of water and so can follow nobody into the creeks."
    location: "anchored outside the bar, off Gull Point"
  St Osyth's:
    aliases: [the church]
    about: "St Osyth's was built for a richer and more repentant congregation. Its tower was split by lightning in the old king's time and is held together with iron bands. Behind the pulpit a stair goes down to the crypt, where there is a good deal more brandy than bone."
    location: "on the knoll west of the green"
  Parson Ives:
    aliases: [Ives, the parson]
    about: "Parson Ives is a mild, short-sighted scholar who collects moths. He receives one keg from every run and asks Heaven no questions. When he preaches on Jonah, the congregation understands that a cargo is expected that week."
  Mother Sallow:
    aliases: [Sallow]
    about: "Mother Sallow sets bones, delivers babies and digs out pistol balls without asking whose pistol. The children say she is a witch, but she is only an apothecary's widow with a squint. She will not touch money, and must be paid in candles or a secret."
    location: "in the stilt hut beyond the sluice"
  marsh ague:
    aliases: [ague, the shakes]
    about: "The ague comes with the August gnats and takes strangers first. It begins with chattering teeth, turns to a burning sweat, and returns every third day like a creditor. Willow bark steeped in gin will break it inside a week. It does not pass from one person to another."
  the Wade:
    aliases: [the causeway]
    about: "The Wade is the only road to Hallow Island, a mile of sunken stones marked out with willow wands. It can be walked for two hours either side of low water. Keep the wands on your left hand going out, and do not stop to admire anything."
    location: "starting behind the salt pans"
  Hallow Island:
    aliases: [the island]
    about: "Nobody has lived on Hallow Island since the monks died of plague. There is a roofless priory, a well of sweet water, and a nation of rabbits. The last abbot is said to have buried the altar silver under a thorn tree, and the island has, unhappily, about four hundred thorn trees."
  the High Light:
    about: "The High Light is ninety feet of whitewashed stone and burns whale oil from dusk to dawn. Its keeper is Abel Finch, who is stone deaf and sees everything. From the gallery on a clear day you can count the sails off the Dutch coast, or so he claims."
    location: "on the tip of Gull Point"
  the Low Light:
    about: "The Low Light is a wooden tower on legs, and has been dark since the channel shifted twelve years ago. The Owlers have found a use for it. A blue lamp in its window means the beach is clear, and a red one means stand out to sea."
    location: "on the shingle south of the harbour mouth"
  Black Shuck:
    aliases: [Shuck, the ghost dog]
    about: "Black Shuck is a hound the size of a calf, with one burning eye, and whoever meets him is supposed to die within the year. He walks the sea wall on moonless nights. He is in fact the miller's pony in a sheepskin with a lantern round its neck, and he keeps the curious wonderfully indoors."
  Squire Pell:
    aliases: [Pell, the squire]
    about: "Squire Pell is the magistrate, and on Mondays fines men for landing the brandy he drinks on the other six days. It is his money that buys the cargoes. He is a widower, a martyr to gout, and afraid of nothing on earth except his sister Augusta."
    location: "at Pell Hall, two miles up the turnpike"
  Lavinia Pell:
    aliases: [Lavinia]
    about: "The squire's only daughter is twenty-two and is thought to spend her days painting seabirds. She is promised to a Norwich banker and in love with Lieutenant Crake. They leave their letters in the hollow ash by the lych gate, where the whole village reads them."
  Ned Tansy:
    aliases: [Ned]
    about: "Ned Tansy, the lookout, was fourteen when he vanished on the night of the last new moon. His cap was found on the sluice gate, perfectly dry. The day before, he had told his mother that he had seen someone he knew taking money from a revenue man."
    reward: "five guineas, put up by his mother, for any true word of him"
  the chandlery:
    aliases: [Pocock's]
    about: "The chandlery smells of tar and cheese and is kept by Eli Pocock, who has never knowingly given the right change. He sells rope, lanterns, oilskins and thigh boots. Ask him for Dutch soap and he will bring out gunpowder from under the counter."
    location: "halfway along the quay, under the sign of the anchor"
    hours: "from dawn until the lamps are lit"
  the salt pans:
    aliases: [saltworks]
    about: "At the salt pans sea water is let into clay beds and then boiled down in iron trays, day and night. The work is done by women, whose hands are cracked like old plates. Contraband goes inland at the bottom of their carts, since no officer cares to shovel a ton of salt."
    location: "east of the village, under the sea wall"
    wages: "tenpence a day"
  the windmill:
    aliases: [Garrod's mill]
    about: "The windmill grinds a little barley for the look of the thing. Miller Garrod can see five miles of road from its cap, and when he stops the sails in an upright cross it means that soldiers are coming. It has burned down twice, both times well insured."
    location: "on the rise behind the church"
  the ferry:
    about: "The ferry is a flat black punt that crosses the river to Wexham, poled by a silent man named Lubbock. You summon him by beating the frying pan that hangs on the post. He will carry sheep, but not horses, and never a corpse."
    location: "at the foot of Eel Steps"
    price: "a penny a head"
    hours: "sunrise to sunset"
  Wexham:
    about: "Wexham is the market town across the river, where they have pavements and think a great deal of them. A troop of forty dragoons is quartered there. The London coach leaves from its corn exchange every Tuesday and Friday."
  Wexham Gaol:
    aliases: [the gaol]
    about: "Wexham Gaol was a castle once and has kept the damp. Old Matthew Marrable, father of the brothers, lies there waiting to be hanged at the autumn assizes. The turnkey lets in no visitors but clergymen and laundresses."
    location: "behind Wexham market place"
  brandy:
    aliases: [Cousin Jacky]
    about: "The brandy comes from Nantes in four-gallon tubs, clear as water and strong enough to kill. It is let down with rainwater and coloured with burnt sugar before it is sold. When a boat is chased, the tubs are roped to stones and sunk, to be fished up later with grapnels."
    price: "two pounds a tub"
  lace:
    about: "The lace is made by nuns in Mechlin, who are told that it is for altars. It comes ashore wound round the waists of fishwives or baked inside hollow loaves. Damp spots it brown in a night, and then it is worth nothing."
    price: "a guinea a yard"
  tea:
    about: "Tea is the dull, steady end of the trade, and travels in oilskin bags called dollops. The duty on it is more than the leaf is worth, so that even bishops buy it at the back door. The cheaper sort is stretched with dried sloe leaves and sheep's dung."
    price: "five shillings a pound"
  the Long Drain:
    aliases: [the tunnel]
    about: "The Long Drain was dug by the monks and runs from the inn cellar to the church crypt. It is so low that a man must go on hands and knees, and at spring tides it fills to the roof. The word that opens the door at either end is 'Martinmas'."
  the Patience:
    aliases: [the wreck]
    about: "The Patience was an Indiaman, lured aground by false lights thirty years ago with a cargo of pepper and porcelain. Of ninety aboard only the cabin boy lived. The village does not speak of her, but eats off very good plates."
    location: "on Coffin Sand, where her ribs show at the ebb"
  Eel Fair:
    aliases: [the fair]
    about: "Eel Fair falls on the first Saturday of October, when the eels run down to the sea. There is wrestling in the mud, a greased bowsprit to walk, and a live pig for whoever gets to the end of it. By old custom nobody may be arrested until the bonfire has burned out."
    location: "on the village green"
  the Grey Wife:
    aliases: [the fog]
    about: "The Grey Wife is what they call the fog that comes in off the sea on still evenings, faster than a man can run. The geese fall silent just before she arrives. If she catches you out, stand where you are and wait for the church bell, which is rung until everyone is home."
  Mr Fenwick:
    aliases: [Fenwick]
    about: "Mr Fenwick arrived three weeks ago and says he is writing a book about wading birds. He cannot tell a snipe from a hen. He wears cavalry boots, pays in new coin, and posts a thick letter to the Admiralty every other day."
    location: "in the best front bedroom of the Drowned Man"
  Pim Dunnock:
    aliases: [Pim, the guide]
    about: "Pim Dunnock is eleven years old and knows every path through the marsh, which she crosses on stilts. She was found as a baby in an eel trap and has been brought up by everybody. She will lead strangers anywhere except the sluice, which she has refused to go near since Ned disappeared."
    price: "sixpence a day and her dinner"
  Gallows Hard:
    about: "Gallows Hard is a tongue of firm gravel, the one place in five miles where a cart can be backed up to a boat. Most cargoes are landed there. The bones in the iron cage belong to Dick Sayer, who shot an exciseman, and it is thought lucky to wish him good evening."
    location: "a mile south along the sea wall"
  the Great Tide:
    aliases: [the flood]
    about: "The Great Tide came over the wall on Candlemas night seventeen years ago and took forty-one people out of their beds. The rest sat it out on the church roof. It was blamed on God, though it is well known that the squire had spent the money for the wall's repair on a racehorse."
  samphire:
    aliases: [glasswort]
    about: "Samphire is a fat, jointed little weed that tastes of the sea and keeps off scurvy. It is best picked in July. Boil it for three minutes, dress it with vinegar, and draw the flesh off the stalk with your teeth."
    location: "along the muddy edges of Blind Creek"
