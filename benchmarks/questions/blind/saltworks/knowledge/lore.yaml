facts:
  "Yeva Marsh":
    "about": "Yeva Marsh, panmistress of the Greywater saltworks. I keep the tally and the tempers."
    "age": "Forty-seven, and the salt adds ten."
    "origin": "Born in hut six. I've never been further than the causeway's end."
    "family": "One son, Dov. His father went off with a herring boat."
    "own debt": "I paid mine off nine years ago and found I'd nowhere else to be."
    "hands": "Brine cracks. Yours will match by winter."
    "dream": "I'd like to see a forest, once."
    "religion": "I leave a pinch for the Grey Lady like everybody else. Believing is extra."
    "favourite food": "Anything sweet."
    "home": "The tally house, upstairs."
    "reading": "I taught myself from sack labels."
    "advice": "Get a rake from the shed and go to pan three. Nobody starves who rakes."
  "saltworks":
    aliases: ["Greywater"]
    "about": "Twelve pans, a boiling house and sixty bonded hands."
    "owner": "The Halloran Company, over in Port Sele."
    "age": "Two hundred years."
  "bond":
    aliases: ["debt"]
    "amount": "Every newcomer owes ninety marks."
    "how to clear": "Pay it at the tally house, or find a thing the Company wants more than you."
    "interest": "One mark a month."
  "wages":
    "rate": "A penny a basket, twelve pence to the mark."
    "payday": "Saturday at dusk."
  "quota":
    "amount": "Ten baskets a day."
    "penalty": "Fall short and you lose your supper."
  "raking":
    "method": "Long light strokes toward you. Dig in and you'll bring up mud."
    "best time": "Late afternoon, when the crust is dry."
  "rake":
    "location": "In the shed by pan one."
    "repair": "Take a broken one to Bram. He'll want a penny."
  "flower salt":
    "about": "The fine white flakes that float on a still evening. Lords put it on their eggs."
    "value": "A mark a basket."
    "method": "Skim it with the horsehair sieve, and don't breathe on it."
  "grey salt":
    "about": "The common stuff off the pan floor. It goes to the fish curers."
  "pan seven":
    "about": "It turned red in spring and no salt will form in it."
    "cause": "I think something's leaking up from the old mine."
    "reward": "The Company will tear up the bond of whoever puts it right."
  "sluice":
    "location": "North end of the sea wall."
    "how to open": "Knock out the pin and turn the wheel leftward, only on a rising tide."
    "keeper": "Old Tam."
  "tides":
    "times": "High at about six, morning and night, this week."
    "warning": "When the horn blows twice, get off the flats."
  "causeway":
    "about": "The only road out. Three miles, and under water half the day."
    "toll": "Twopence, and you must show a cleared bond."
  "mudflats":
    aliases: ["flats"]
    "safe route": "Keep the withy poles on your right."
    "quicksand": "If you start sinking, lie on your back and shout."
  "boiling house":
    "about": "Where we cook brine when the sun fails. It's hot as a forge."
    "pay": "Double rate."
    "fuel": "Peat."
  "old mine":
    "about": "They cut rock salt there until the roof fell, thirty years back."
    "entrance": "Under the boards behind the chapel."
    "deaths": "Nineteen men. My father was one."
    "danger": "Bad air. If your candle shrinks, run."
  "Overseer Crake":
    aliases: ["overseer"]
    "about": "The Company's man. He came two years ago."
    "opinion": "He'd charge the gulls for landing."
    "location": "The brick house with the glass windows."
    "secret": "He sells forty sacks a month that never reach my tally."
  "Old Tam":
    "about": "He minds the sluice, and he's the only one who walked out of the mine."
    "likes": "Tobacco. He'll talk for a twist of it."
    "opinion": "Not half so mad as he acts."
  "Bram":
    aliases: ["carpenter"]
    "about": "Our carpenter. A big, slow, gentle man."
    "location": "His bench is under the windmill."
  "Sister Oda":
    "about": "She keeps the chapel and does our doctoring."
    "fee": "She takes nothing."
    "opinion": "The one soul here I'd trust with a purse."
  "Dov":
    "about": "My boy. Sixteen, and he drives the mule cart."
    "worry": "He's been slipping out at night and coming home with wet boots."
  "smugglers":
    "about": "They call themselves the Curlews, and they run untaxed salt to the mainland."
    "meeting place": "The wreck, on moonless nights."
    "passage": "They'll carry a runaway for twenty marks."
  "wreck":
    "about": "The Merry Anne, a grain ship. She struck in the great storm."
    "location": "A mile out on the flats, due west."
  "runaways":
    "punishment": "Your bond is doubled and your head shaved."
    "success": "One made it, that I know of. A girl named Pia."
  "exciseman":
    "visits": "First Monday of the month."
    "about": "Mr Finch. He's honest, and would dearly love proof against Crake."
  "salt tax":
    "rate": "One sack in three goes to the Crown."
  "scales":
    "about": "They stand outside the tally house."
    "fairness": "They weigh a tenth light. Crake has the only key to them."
  "company store":
    aliases: ["shop"]
    "goods": "Boots, candles, rope, tobacco and bad gin."
    "hours": "Noon to dusk."
    "credit": "Don't. It goes on your bond."
  "boots":
    "price": "Three marks."
    "care": "Rinse them nightly and rub in mutton fat."
  "cookhouse":
    "meals": "Porridge at five, eel stew at seven."
    "location": "The long hut with the crooked chimney."
  "drinking water":
    "source": "The rain cistern by the chapel. The well's gone brackish."
    "ration": "Three dippers a day."
  "huts":
    "assignment": "You're in hut nine. Take any bunk without a blanket on it."
    "curfew": "Ten o'clock."
  "salt sores":
    "remedy": "Wash in sweet water and cover with goose grease."
  "glare":
    "remedy": "Smear soot under your eyes, or the white will blind you by noon."
  "rain":
    "what to do": "Drop everything and drag the tarpaulins over the heaps."
    "season": "It sets in about October."
  "Grey Lady":
    "about": "The spirit of the marsh. She's said to walk the wall before a drowning."
    "offering": "The first pinch of each day's salt, over your left shoulder."
  "windmill":
    "purpose": "It pumps brine to the upper pans."
    "condition": "One sail's been broken since March."
  "mule":
    aliases: ["Bishop"]
    "about": "Bishop. He bites, and he's older than my son."
  "barge":
    "schedule": "Every Thursday, on the morning tide."
    "destination": "Port Sele."
    "searches": "They run a spike through every sack."
  "Harvest Supper":
    aliases: ["feast"]
    "date": "The last night of September."
    "about": "Mutton, fiddles, and a salt crown for the best raker."
  "strike":
    "history": "We tried one twelve years ago. They stopped the water and we lasted four days."
  "samphire":
    "about": "Green stuff that grows along the wall. Free, and it keeps your teeth in."
  "day off":
    "rule": "Sunday afternoon, unless it's good drying weather."
  "eels":
    "how to catch": "Set a wicker trap in the ditch overnight, with a fish head in it."
    "price": "Cook pays a penny for three."
    "season": "Fattest in autumn."
  "dice":
    aliases: ["gambling"]
    "where": "Behind the peat stack, after supper."
    "warning": "Never play with Lanky Joss. His dice have opinions."
    "stakes": "Pennies, mostly, and sometimes suppers."
  "Lanky Joss":
    "about": "A card sharp from the city, sent here by a judge."
    "debt": "Three hundred marks, the biggest on my books."
    "opinion": "I like him, and I count my fingers after."
  "sea wall":
    "about": "Two miles of clay and stone between us and drowning."
    "condition": "There's a soft place by pan twelve."
    "repair": "Puddled clay, rammed in by the barrowload."
  "post":
    aliases: ["letters home"]
    "how to send": "Give it to the bargeman with a penny."
    "privacy": "Crake steams them open."
  "graveyard":
    "location": "On the shingle bank, the only dry ground we have."
    "custom": "We bury them with a cleared bond in their hand."
  "peat":
    "source": "We cut it on the moss, south of the huts."
    "pay": "Twopence a cartload."
  "wash house":
    "location": "Behind hut four."
    "times": "Women on Wednesday, men on Saturday."
