facts:
  Novice Anselm:
    about: "I am Anselm, the least of this house."
    winters lived: "Seventeen"
    came to the cloister: "Two years ago, at Michaelmas."
    born at: "Thornby, a day's walk down the valley."
    kin: "My father is a tanner. My mother died bearing my sister."
    why given to God: "There were six of us and bread for five."
    daily labours: "I serve at table, trim the lamps and weed the herb garden."
    lays his head: "In the novices' dorter, nearest the stair."
    whereabouts that night: "I served supper, sang Compline, and was abed until the bell."
    thing glimpsed: "Near midnight I saw a hooded man cross the garth with a lantern. He limped."
    sin unconfessed: "I left the prior's cup unwatched in the passage while I stole a honey cake."
    plea: "I did not harm him. I swear it on the Rood."
    dread: "That they will hang me because I carried the cup."
    letters: "I read a little, but I cannot write yet."
    heart toward the prior: "He was hard, but he sat up with me when I had the fever. I loved him."
    heart toward Odo: "God forgive me, I cannot like him. He counts the crumbs."
    private suspicion: "If you press me, I think of Brother Odo."
  inquiry:
    aliases: [investigation]
    charge laid on you: "The bishop has sent you to name Prior Wulfric's poisoner."
    best begun: "Begin with the body, and then speak to Brother Luke."
    days allowed: "Three days. Then the sheriff comes."
    how to accuse: "Ring the chapter bell and name your man, with three proofs in hand."
  Prior Wulfric:
    aliases: [the prior, the dead man]
    about: "He was second in this house, and governed it while the abbot lay sick."
    winters lived: "Fifty-eight"
    hour of passing: "A little before Matins, on Tuesday night."
    found by: "Brother Martin, who went to wake him."
    signs upon him: "His mouth burned, his limbs went numb, and he had vomited."
    last words: "He said, the count is wrong. Nothing more."
    last meal: [eel pie, barley bread, spiced wine]
    quarrelled with: "Brother Odo, on Monday, behind a shut door."
    now lies: "In the crypt, on the stone table."
    burial appointed: "Saturday, after Mass."
  Abbot Hugh:
    aliases: [the abbot]
    about: "Our father these thirty years, gentle and nearly blind."
    ailment: "Dropsy. He has not left his bed since Lent."
    audience granted: "For a quarter hour after Terce, if you ask his chaplain."
    likely successor: "It was to be the prior. Now they speak of Brother Jerome."
  Brother Odo:
    aliases: [the cellarer]
    about: "Our cellarer. The stores and the purse are in his hands."
    haunts: "The undercroft, among his barrels."
    own account of the night: "He says he was counting candles, alone."
    bodily mark: "Gout in the left foot. It makes him limp in wet weather."
    before the cowl: "A wool merchant in Lincoln."
  Brother Luke:
    aliases: [the infirmarian]
    about: "He tends our sick, and learned physic at Salerno."
    haunts: "The infirmary, east of the cloister."
    own account of the night: "He sat with the abbot until dawn. The chaplain bears him out."
    lately lost: "His cupboard key went missing on Sunday and turned up on Wednesday."
  Brother Martin:
    aliases: [the sacristan]
    about: "The sacristan. He rings the bells and keeps the holy vessels."
    infirmity: "He is very deaf. Stand where he can see your lips."
    haunts: "The vestry"
  Brother Jerome:
    aliases: [the librarian]
    about: "The librarian, a baron's younger son, and proud of both."
    grudge: "The prior burned his translation of Ovid."
    own account of the night: "He will not say where he was."
  Brother Giles:
    aliases: [the cook]
    about: "Our cook, loud and kind. He tastes every dish before it goes out."
    own account of the night: "Scouring pots, with two kitchen boys beside him."
  Brother Paul:
    aliases: [the porter]
    about: "The porter. He was a crusader once and sleeps with one eye open."
    swears that: "Nobody came in or went out after sundown on Tuesday."
  Edwin:
    about: "The other novice, and my only friend."
    odd of late: "He has new shoes and will not say who paid for them."
  Lady Maud:
    aliases: [the widow]
    about: "A widow who has been our guest since Friday."
    errand here: "She disputes our title to the water meadow."
    lodged in: "The guest house, upper chamber."
  monkshood:
    aliases: [the poison, wolfsbane]
    about: "Brother Luke says this is what killed him. It has a blue flower like a cowl."
    honest use: "We rub its oil on aching joints."
    works within: "Two or three hours"
    savour: "Bitter, though strong spice would hide it."
    remedy: "There is none."
    kept in: "The locked cupboard in the infirmary."
    amount gone: "Half a flask"
  cup:
    aliases: [goblet]
    about: "Maplewood with a silver rim. None but the prior drank from it."
    filled by: "Brother Odo drew the wine."
    borne by: "I carried it to his cell myself, after Compline."
    now rests: "Nobody knows. It was gone by morning."
  spiced wine:
    made with: [red wine, cloves, ginger, honey]
    custom: "He took it every night to help him sleep. The whole house knew."
  eel pie:
    eaten by: "All of us, and no one else sickened."
  ledger:
    aliases: [account book]
    about: "The book of all we buy and sell. The prior had lately been checking it."
    damage: "Three leaves have been cut out."
    kept in: "The library, in the iron chest."
  prior's cell:
    way there: "Up the day stair, the last door on the left."
    sealed by: "The abbot's order. Brother Paul holds the key."
    amiss within: "There was fresh ash in the brazier, though he never allowed himself a fire."
  library:
    way there: "Above the chapter house."
    admittance: "Only with a note from the abbot."
    volumes: "Two hundred and twelve"
  crypt:
    way there: "Take the steps behind the high altar. You will want a candle."
    whispered of: "The older brothers say a tunnel runs from it to the mill."
  herb garden:
    way there: "Through the little door in the south walk."
    grows: [sage, rue, poppy, fennel, monkshood]
    amiss within: "Nothing has been dug or cut. I would have noticed."
  undercroft:
    way there: "Down the ramp beside the kitchen."
    amiss within: "Half the barrels ring hollow."
  gate:
    barred at: "Sundown, and opened again at Prime."
  well:
    about: "In the middle of the garth, forty feet deep."
    heard there: "Edwin heard a splash there on the night of the death."
  abbey:
    aliases: [Saint Cuthman's, monastery]
    about: "Saint Cuthman's, a house of Benedictines."
    souls within: "Twenty-four monks and two novices."
    founded in: "1087"
    lives by: "Wool, mostly, and pilgrims' pennies."
  holy hours:
    aliases: [offices]
    about: "Matins is at two in the night, Prime at six, Terce at nine, Vespers at dusk, and Compline at eight."
  Great Silence:
    about: "No brother may speak from Compline until Prime. Keep your questions for daylight."
    penance for breach: "Three days on bread and water."
  guest house:
    about: "A bed is made ready for you there, beside the gate."
  refectory:
    about: "We dine at noon and sup after Vespers. You are welcome at the low table."
  lantern:
    about: "The one I saw had a cracked green pane."
    hangs by custom: "At the undercroft door."
  abbey cat:
    called: "Pangur"
    fate: "She licked something off the passage floor, and was dead on Wednesday."
  sheriff:
    about: "Sir Ralph de Vere. He likes a quick hanging."
  bishop:
    about: "Bishop Aymer, the dead prior's cousin."
  relic:
    about: "Saint Cuthman's finger bone, in a crystal case."
    virtue: "It is said to cure toothache."
  mill:
    about: "Ours, but let to a man named Hodge. Carts come to it at strange hours."
    way there: "Half a mile downstream."
  confession:
    about: "What is told there may never be repeated, not even to you."
    heard by: "Father Bede, on Fridays."
  notebook:
    about: "Press J, and you may read over all you have been told."
  dovecote:
    way there: "Beyond the orchard."
    amiss within: "One carrier bird has been missing since Wednesday."
  almonry:
    about: "The poor are given bread there each morning. Beggars see much."
