facts:
  "Maureen Platt":
    "about": "Maureen Platt, head keeper at Fernhill Zoo. You're mine for the week."
    "years of service": "Twenty-six years in March."
    "age": "Fifty-three."
    "favourite animal": "Bertha the elephant. Don't tell the others."
    "least favourite animal": "The ostrich, and it's mutual."
    "missing finger": "An otter had it in 2004. That's why I go on about gloves."
    "family": "Divorced, two grown lads."
    "pets": "One elderly greyhound."
    "home": "The cottage by the back gate."
    "how she started": "Saturday job on the ice cream van. I kept wandering off to the goats."
    "worst mistake": "I left a bolt off once and eleven lemurs got to the car park."
    "how to reach": "Call Keeper One on the radio. I always answer."
  "morning round":
    "how to start": "Count your animals, check their water, then muck out. Goats first."
    "time": "Seven sharp."
  "trial week":
    aliases: ["probation"]
    "how to pass": "Five days with no gate left open and every log filled in. Do that and the job's yours."
    "assessor": "Mr Okafor signs you off on Friday."
  "pay":
    "rate": "Twelve pounds an hour."
    "payday": "Last Thursday of the month."
  "Bertha":
    aliases: ["elephant"]
    "about": "Our Asian elephant, forty-four years old. She came from a circus."
    "diet": "Hay, branches and a barrow of veg."
    "how to wash": "Warm hose and the long broom, from behind the bars. Feet first."
    "how to calm": "Stand where she can see you and hum. She likes Abba."
    "weight": "Three and a half tonnes."
  "lions":
    "about": "Sultan and his two sisters, Nala and Pip."
    "diet": "Beef on the bone. They fast on Mondays."
    "how to feed": "Use the long tongs through the chute. Never go in."
    "how to get them indoors": "Rattle the meat bucket by the den and blow the whistle twice."
    "feeding time": "Three o'clock."
  "penguins":
    "about": "Twenty-two Humboldts. The one with the red band is Kevin, and he's a thief."
    "diet": "Sprats."
    "how to feed": "One fish at a time, head first, and tick each bird off."
    "how to give tablets": "Tuck the pill in the gills of a sprat."
    "feeding time": "Eleven and four."
  "penguin pool":
    "how to clean": "Drain it, scrub the green off with the stiff brush, rinse and refill. No bleach."
    "depth": "Two metres."
  "giraffes":
    "about": "Stretch and Dolly. Dolly's due to calve in June."
    "diet": "Willow and lucerne."
    "how to feed": "Clip the branches to the winch and wind it to the top mark."
  "goats":
    "about": "Nine pygmy goats in the petting yard. The ringleader's called Gerald."
    "how to stop butting": "Don't push back, that's a game to them. Step aside and carry a board."
    "how to catch": "Shake a tub of pellets and walk to the pen. They'll follow."
  "otters":
    "about": "Biscuit and Gravy. Sweet faces, worst bite in the zoo."
    "diet": "Crayfish and mussels."
    "how to handle": "You don't. Lure them into the crate, with gauntlets on."
  "lemurs":
    "about": "Fourteen ring-tails on the island."
    "how to get things back": "Offer a grape and they'll drop whatever they've pinched."
    "how to count": "Scatter breakfast along the long shelf and count tails."
  "ostrich":
    aliases: ["Doris"]
    "about": "Doris. Eight feet of spite."
    "how to get past": "Hold a broom above your head. She respects anything taller than her."
    "eggs": "One every other day in summer."
  "python":
    aliases: ["Monty"]
    "about": "Monty's a Burmese python, four metres long. No venom."
    "diet": "One thawed rabbit a fortnight."
    "how to lift": "Two people, always. Support his middle and keep him off your neck."
    "how to help shedding": "Cloudy eyes and flaky skin mean he's shedding. Mist him and leave him be."
  "tortoise":
    aliases: ["Albert"]
    "about": "Albert's a giant tortoise, about a hundred and ten."
    "diet": "Grass and dandelions. No fruit."
    "how to turn over": "If he's on his back, get help and roll him slowly sideways."
  "parrot":
    aliases: ["Captain"]
    "about": "An African grey who used to live in a pub."
    "how to stop swearing": "Turn your back and don't laugh. He does it for the audience."
  "meerkats":
    "about": "A mob of twelve, run by a female called Duchess."
    "diet": "Mealworms and crickets."
    "how to fill burrows": "Any tunnel near the fence gets packed with rubble and stamped down."
  "gorilla":
    aliases: ["Kofi"]
    "about": "Kofi, our silverback. Born here nineteen years ago."
    "how to approach": "Side on, eyes down, no teeth. Staring is a threat to him."
    "how to entertain": "When he's bored, hide seeds in a cardboard box. It keeps him busy for hours."
  "camel":
    aliases: ["Humphrey"]
    "about": "Humphrey, two humps and no manners."
    "how to avoid spit": "When his cheeks puff out, duck."
    "how to lead": "Walk at his left shoulder with a slack rope. Pulling makes him sit."
  "flamingos":
    "about": "Thirty of them, on the front lake."
    "colour": "The pink comes from their feed."
  "sloth":
    "about": "That's Flash. He sleeps most of the day, so not moving is normal."
    "how to find": "Look up, in the corner over the heater."
  "reptile house":
    "location": "Behind the cafe."
    "temperature": "Twenty-eight degrees."
    "how to reset heating": "Press the red button on the boiler for ten seconds."
  "escape":
    "how to respond": "Radio Code Red with the animal and the place. Keep it in sight and never chase."
    "last one": "A wallaby, two summers ago."
  "bites":
    aliases: ["scratches"]
    "how to treat": "Five minutes under the tap, then iodine, then tell me. However small."
  "first aid kit":
    "location": "On the wall in the feed kitchen."
  "radio":
    "how to use": "Channel two. Hold the side button, wait a beat, then speak."
    "how to charge": "Drop it in the cradle in the mess room. Spare batteries are underneath."
  "keys":
    "how to get": "Sign them out at the office each morning."
    "how to report lost": "Tell the office this minute. Nobody's sacked for losing keys, only for hiding it."
  "gates":
    "how to lock": "Bolt, padlock, then tug it twice."
    "how to unstick": "Lift it on the hinge while you slide the bolt."
  "mucking out":
    "how to do": "Shift the animal next door, fork out the wet straw, hose, and lay fresh."
    "where to dump": "The heap behind the giraffe house."
  "wheelbarrow":
    "location": "In the tool shed, with the forks and shovels."
    "how to fix": "If the tyre's flat, there's a pump on the shed door."
  "hose":
    "how to fix": "No pressure means a kink, or the yellow stopcock's off."
  "feed kitchen":
    "location": "The green hut by the staff gate."
    "how to thaw fish": "Overnight in the fridge, or cold running water if you forgot."
    "how to measure portions": "Every animal has a card on the wall. Weigh it, don't guess."
  "logbook":
    "how to fill in": "Date, what they ate, what came out, anything odd, your initials."
    "how to correct": "One line through the mistake and initial it."
  "sick animal":
    "how to spot": "Off its food, hunched, or keeping apart from the rest."
    "how to report": "Radio the vet straight away and stay with it."
  "Dr Anand":
    aliases: ["vet"]
    "about": "Our vet, Priya Anand. Came to us from a safari park."
    "hours": "Tuesdays and Fridays, and on call."
    "opinion": "Best I've worked with."
  "Mr Okafor":
    aliases: ["director"]
    "about": "The director. He has the office over the gift shop."
    "opinion": "Fair, but he thinks in spreadsheets."
  "Darren":
    "about": "Bird keeper, six years here."
    "opinion": "Good with birds, idle with a shovel."
    "how to deal with": "If he dumps his jobs on you, say Maureen's got you busy."
  "visitors":
    "how to stop feeding": "Ask nicely once and say it makes the animals ill. Then call security."
    "how to handle complaints": "Don't argue. Send them to the front desk."
    "opening hours": "Ten till five."
  "lost child":
    "how to help": "Stay put with them and radio Code Yellow. Never say their name on air."
  "uniform":
    aliases: ["boots"]
    "how to get": "Spare shirts, gloves and wellies are in the mess room cupboard, all sizes."
    "how to remove smell": "White vinegar in the wash. Lemon juice for your hands."
  "lunch":
    aliases: ["break"]
    "time": "Half twelve, for forty minutes."
    "where to eat": "The cafe does staff meals at half price."
  "mess room":
    "location": "Next to the office."
    "about": "Kettle, lockers, toilets and a hot shower."
  "keeper talk":
    "time": "Two o'clock at the meerkats."
    "how to beat nerves": "Pick one child and tell it all to them. Three facts is plenty."
  "sick leave":
    "how to call in": "Ring me before six. Never bring a cold near the apes."
  "wasps":
    "how to deal with": "Lids on the fruit bins, and leave any nest to maintenance."
  "heatwave":
    "how to cool animals": "Sprinklers on, and freeze their fruit in buckets of water."
  "footbath":
    "how to use": "Both boots in, count ten, going in and coming out of every pen."
    "how to refill": "One capful of the purple disinfectant to a bucket."
  "electric fence":
    "how to test": "Use the tester on the post, never your hand. Green is good."
    "how to switch off": "Grey box by each gate, lever down."
