facts:
  "Ned Harbin":
    "about": "Ned Harbin, boatman to the Marlcombe Rowing Club. I mend what the gentlemen break."
    "age": "Sixty-one."
    "home": "I've a room over the boathouse."
    "family": "My wife Ada died six years back. There's a son in the navy."
    "years of service": "Thirty-four years with the club."
    "alibi": "I was at the Swan from nine till half past ten, playing dominoes with Tom Leach. Then bed."
    "wages": "Two pounds a week."
    "bandaged hand": "Chisel slipped on Thursday. The doctor stitched it, ask him."
    "swimming": "Never learned. Few watermen do."
    "what he heard": "A shout and a splash, just as the church struck the half after eleven. I took it for larking."
    "suspect": "If you press me, I'd look hard at Mr Crane."
    "advice": "Begin with the lock-keeper. He sees everything that floats."
    "drinking": "Two pints, never a third."
  "Julian Ashby":
    aliases: ["dead man", "victim"]
    "about": "Mr Julian Ashby, our stroke, twenty-four years old. He drowned on regatta night."
    "last seen": "I last saw him at a quarter to eleven, on the landing stage with Miss Vane."
    "swimming": "He swam like an otter. That's what I can't get past."
    "opinion": "Careless with boats and with people, but I liked the lad."
    "debts": "He owed three hundred pounds to Solly Marks."
    "lodgings": "He had rooms at 4 Bridge Street."
  "body":
    aliases: ["corpse"]
    "who found it": "Tom Leach's girl Elsie, out after mushrooms."
    "when found": "Ten past six on Sunday morning."
    "where found": "Caught against the weir posts, on the mill side."
    "injuries": "A long bruise behind the left ear."
    "clothes": "Dress shirt and trousers. No jacket and no shoes."
  "Hugh Crane":
    aliases: ["Crane"]
    "about": "Club captain and treasurer. A solicitor in town."
    "whereabouts": "He left the dinner at eleven, alone, and wasn't back until midnight."
    "quarrel": "He and Mr Ashby had words behind the tea tent at four, over the club accounts."
    "opinion": "Cold as a pike. Counts my nails."
  "Clara Vane":
    aliases: ["Miss Vane"]
    "about": "The vicar's niece. She was engaged to Mr Ashby."
    "whereabouts": "She left the landing stage at five to eleven, and her brother walked her home."
    "home": "The vicarage, behind the church."
    "opinion": "Too good for any of them."
  "Peter Vane":
    "about": "Miss Clara's brother, and our cox. Nineteen and hot-headed."
    "whereabouts": "He saw his sister home, then came back for his bicycle at a quarter past eleven."
    "grudge": "Mr Ashby put him out of the crew for next season."
  "Tom Leach":
    aliases: ["lock-keeper"]
    "about": "Keeps the lock. My friend these forty years."
    "whereabouts": "With me at the Swan till half past ten, then at his cottage."
    "what he saw": "A punt going downstream with no lamp, at twenty to twelve. One man standing."
  "Elsie Leach":
    "about": "Tom's daughter, twelve years old. Go gently with her."
    "where now": "At her aunt's over the bakery."
  "Solly Marks":
    aliases: ["bookmaker"]
    "about": "A bookmaker down from London, in a check suit."
    "whereabouts": "He caught the 9.40 train. The porter saw him on."
    "lodgings": "He'd a room at the Railway Hotel."
  "Colonel Frayne":
    aliases: ["president"]
    "about": "President of the club. Deaf as a post."
    "whereabouts": "At the top table all night, beside the vicar."
    "opinion": "A decent old stick who signs whatever he's handed."
  "Mrs Frayne":
    "about": "The Colonel's second wife, thirty years his junior."
    "whereabouts": "On the terrace with Dr Bell from ten until past midnight."
    "gossip": "They say she wrote letters to Mr Ashby last summer."
  "Dr Bell":
    aliases: ["doctor"]
    "about": "Our doctor. He examined the body."
    "verdict": "Struck first and drowned after, he says."
    "surgery": "Top of the High Street, green door."
  "Alfie":
    aliases: ["apprentice"]
    "about": "My apprentice, fifteen and always hungry."
    "whereabouts": "Washing glasses in the clubhouse till one."
    "what he saw": "He saw Mr Crane come in with his trousers wet to the knee."
  "Constable Dunn":
    aliases: ["police"]
    "about": "The village constable. He's calling it an accident."
    "arrival": "He came at seven on Sunday, half shaved."
  "regatta":
    "about": "Held every July since 1871. Twelve crews came this year."
    "times": "Saturday, first race at ten, last at five."
    "winner": "Henbury took the cup by two lengths."
  "final":
    aliases: ["last race"]
    "about": "Us against Henbury, at five o'clock. We led until Mr Ashby caught a crab."
    "rumour": "Some say he was paid to lose."
  "dinner":
    "times": "They sat down at eight and broke up at half past twelve."
    "place": "The long room of the clubhouse."
    "guests": "Forty covers. The steward has the list."
    "seating": "Mr Ashby sat between Mrs Frayne and the Henbury captain."
  "fireworks":
    "times": "Ten o'clock until twenty past."
    "place": "Let off from the island."
  "boathouse":
    "about": "The black shed below the clubhouse. Eighteen boats in it."
    "locked": "I locked it at half past eight."
    "keys": "Two keys. I have one and Mr Crane the other."
    "next morning": "The river door was on the latch when I came down."
  "punt":
    "about": "The club punt, Dabchick. Someone had her out that night."
    "where found": "In the reeds below the willows, tied with a granny knot."
    "contents": "A cigar end and an inch of water."
  "boathook":
    "about": "Six foot of ash with a brass head. It's gone from its rack."
    "last seen": "It was there when I locked up."
  "landing stage":
    aliases: ["jetty"]
    "location": "Foot of the club lawn."
    "lighting": "One oil lamp, and that's put out at eleven."
    "depth": "Four feet of water at the end."
  "weir":
    "location": "Half a mile downstream, next to the lock."
    "danger": "The undertow will hold a man for hours."
  "river":
    "current": "Brisk after Friday's rain. A thing would drift from the club to the weir in twenty minutes."
    "past drownings": "One in my time, a bargee, in 1911."
  "Swan":
    aliases: ["pub"]
    "location": "Over the bridge, five minutes' walk."
    "closing time": "Half past ten."
    "landlord": "Mrs Gosling. She does a bed and a good mutton pie."
  "island":
    "about": "Osiers and nettles, opposite the lawn."
    "how to get there": "Only by boat. I'll row you for sixpence."
  "watch":
    "about": "A gold hunter, found in Mr Ashby's pocket."
    "stopped at": "Eleven thirty-two."
  "blazer":
    aliases: ["jacket"]
    "where found": "Folded on the bench by the willows."
    "contents": "A note in the pocket, and nothing else."
  "note":
    "text": "It said, Willows, quarter past eleven, bring the book."
    "delivery": "Alfie carried it to him during the soup."
  "account book":
    aliases: ["ledger"]
    "about": "The club's accounts, in a red cover. Mr Ashby borrowed it on Friday and it's not been seen since."
    "shortfall": "Four hundred pounds of the roof fund can't be found."
  "willows":
    "location": "Two hundred yards down the towpath."
    "about": "A courting spot. You can't see it from the clubhouse."
  "weather":
    "that night": "Dry, no moon, and mist on the water from eleven."
  "inquest":
    "time": "Wednesday at ten."
    "place": "The parish hall."
  "Henbury crew":
    "about": "Our rivals from upriver. Big farm lads."
    "whereabouts": "They all left by charabanc at half past ten."
  "steward":
    aliases: ["Pocock"]
    "about": "Mr Pocock runs the clubhouse and the cellar."
    "where now": "In his pantry, counting spoons."
  "cigar":
    "about": "A Havana with a red band. Only Mr Crane and the Colonel smoke them."
  "vicar":
    "about": "The Reverend Mr Sayle. He gave out the prizes."
    "whereabouts": "He said grace at eight and sat by the Colonel till the end."
  "towpath":
    "about": "Runs from the club to the lock, on the town bank."
    "footprints": "Two sets going toward the willows, and none coming back."
  "station":
    "location": "End of Mill Lane, a mile off."
    "last train": "The 9.40 to London."
  "telephone":
    "location": "There's one in the clubhouse hall. Ask for the exchange."
  "church clock":
    "about": "It strikes the quarters, and you can hear it all down the reach."
    "accuracy": "Right to the minute. The verger sets it every Friday."
  "funeral":
    "time": "Friday at noon, at St Mary's."

