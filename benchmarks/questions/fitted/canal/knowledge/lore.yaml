facts:
  Gondolier Nevio:
    about: "I have rowed these waters for thirty-one years, as my mother did before me. I lost two fingers to a mooring rope, and I never sing, whatever the tip."
    fare: "three soldi by day, five after dark"
  Serravela:
    aliases: [the city]
    about: "Serravela stands on ninety islands and a million larch piles. It was founded by salt boilers fleeing a plague. Each year it sinks by the width of a thumb."
  Dogaressa:
    aliases: [Ottavia Renn]
    about: "The Dogaressa was chosen by lot eleven years ago and rules for life. No one has seen her face since her coronation. She hears petitions on Monday mornings."
    residence: "the Pearl Palace"
  Council of Seven:
    about: "The Seven judge cases of treason and nothing else. They meet at midnight in a room above the mint. Not even the members know one another's names."
  Mask Law:
    about: "Everyone over twelve must cover their face from sunset to sunrise. Offenders are fined forty soldi. Only midwives are exempt."
  white mask:
    about: "The white mask is worn by foreigners in their first year. It is made of waxed linen and softens in the rain."
    price: "six soldi"
  gold mask:
    about: "Only the old noble families may wear gold. A commoner caught in one is branded on the wrist. Each is buried with its owner."
  beaked mask:
    about: "Physicians wear the beak on their rounds. It is stuffed with rosemary and camphor, which must be changed daily."
  Maestra Ilaria:
    about: "Ilaria is the finest maskmaker living, though she has been blind since childhood. She measures a customer with her fingertips. A commission takes her nine days."
    location: "Glue Lane, under the green awning"
  Tullio Basso:
    aliases: [Tullio]
    about: "Tullio forges passports in the back of a candle shop. He accepts payment only in pearls. He is terrified of cats."
  Renzo Basso:
    aliases: [Renzo]
    about: "Renzo is captain of the night watch and has never taken a bribe. He limps from a crossbow wound. On his free days he breeds canaries."
  Bridge of Whispers:
    about: "A word murmured at one end of the bridge can be heard clearly at the other. It was built by a jealous architect to catch his wife. Spies now rent its alcoves by the hour."
  Bridge of Knives:
    about: "This is the one place where duels are lawful. They are fought at dawn and end at first blood. The loser pays for scrubbing the stones."
    location: "behind the Arsenal"
  Great Canal:
    about: "The Great Canal runs two miles from the customs house to the lagoon. Boats keep to the left, and funeral barges have right of way. It has frozen only once, in the year of the comet."
  Black Canal:
    about: "The dyers' waste gives this canal its colour. Swimming in it makes your hair fall out. Smugglers favour it because the watch will not follow them there."
  Pearl Palace:
    about: "The palace has four hundred rooms, half of them shut for damp. Visitors must leave their weapons with the porter. Its east wing burned down last spring."
  Glass Island:
    about: "The glassblowers were moved here for fear of fire. They are forbidden ever to leave, lest the secret of mirrors get out. Their famous red is coloured with gold dust."
    ferry: "hourly from the Nun's Steps"
  Cypress Isle:
    about: "The city buries its dead on Cypress Isle. After ten years the bones are dug up to make room. A single deaf monk tends the graves."
  fish market:
    about: "The market opens at four in the morning and is bare by nine. The widow Pasqua runs it with an iron ladle. Anyone giving short weight is ducked in the canal."
    location: "at the foot of Herring Quay"
  Drowned Chapel:
    about: "The chapel sank in a single night during a wedding. Its door can be reached only at the lowest tide. Divers say that a silver chalice still stands on the altar."
  clock tower:
    about: "Two bronze bears strike the hours on top of the tower. The clock runs seven minutes slow. There are 212 steps to the gallery."
  Carnival:
    about: "Carnival lasts twelve nights at the end of winter. No debt may be collected while it goes on. It closes with the burning of a straw king."
  Regatta:
    about: "The six districts race each midsummer in boats of eight oars. The winners receive a live piglet and a crimson banner. The Ropewalk crew has won three years running."
  Blind Eel:
    about: "The Blind Eel is the tavern where boatmen drink. Its landlady, Betta, serves a fine cuttlefish stew. Dice have been banned there since a stabbing."
    location: "Tar Alley"
  Hotel Aurora:
    about: "The Aurora was a convent before it took in travellers. Its doors are locked at one in the morning. Avoid room nine, where a nun is heard weeping."
    price: "twenty soldi a night"
  House Vendri:
    about: "The Vendri made their fortune in pepper. Their crest is a heron holding a key. They are secretly bankrupt, having lost a fleet in a storm."
  House Malco:
    about: "The Malco are bankers who lend at twelve percent. They have hated the Vendri ever since a bride was jilted. Their heir vanished during the last Carnival."
  Lantern Guild:
    about: "The guild's boys guide walkers home through the dark. Two whistles will summon one. They sell whatever they overhear to the Council."
  lion box:
    about: "Accusations are posted through the mouth of this stone lion. A letter needs two witnesses' signatures or it is burned unread. The box is emptied every Friday."
  high water:
    about: "The floods come in autumn, when the south wind meets a full moon. A horn gives three hours' warning. People cross the squares on raised planks."
  marsh fever:
    about: "The fever is carried by gnats from the reed beds. It begins with yellow eyes and chattering teeth. Willow bark steeped in brandy cures it."
  Doctor Sabbe:
    about: "Sabbe treats the poor for nothing. He was expelled from the university for stealing corpses. He lives on a houseboat with a tame otter."
  opera house:
    about: "The opera house seats nine hundred. This season it is playing The Salt Bride. Displeased audiences throw radishes."
    price: "eight soldi for the pit"
  La Fiamma:
    about: "La Fiamma is the leading soprano, born a laundress's daughter. She swallows a raw gull's egg before each performance. Someone has been sending her death threats."
  Arsenal:
    about: "The Arsenal can build a war galley in a day. Three thousand men work there, paid partly in wine. The password at its gate changes each noon."
  Leads:
    about: "The Leads is the prison under the courthouse roof. Families may visit on Sundays. Only one man has ever escaped, dressed as a priest."
  lagoon serpent:
    about: "The serpent is as long as five barges and surfaces only in fog. Bells frighten it away. Fishermen throw it the first loaf of every voyage."
  gondola:
    about: "A gondola is built from eight kinds of wood. All are painted black, by a decree against showing off. The iron on the prow balances the rower's weight."
