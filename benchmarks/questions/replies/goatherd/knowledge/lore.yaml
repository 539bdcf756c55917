facts:
  highfell: {about: "Highfell is the last village below the snow.", population: "Ninety souls live in Highfell.", founder: "Highfell was founded by Aldo the Lame."}
  nanny goat: {price: "A nanny goat costs forty crowns.", lifespan: "A nanny lives some fourteen years.", milk yield: "A nanny gives three quarts a day."}
  billy goat: {price: "A billy goat costs fifty-five crowns.", weight: "A grown billy weighs twelve stone."}
  rennet: {about: "Rennet is the stomach extract that sets milk.", price: "Rennet is three crowns a vial.", seller: "Rennet is sold by Pim the butcher."}
  salt: {price: "Salt is two crowns a sack.", origin: "Our salt comes from the Dornach mines."}
  cheese cave: {about: "The cheese cave is our common ripening cellar.", location: "The cheese cave lies behind the waterfall.", rent: "A cave shelf rents for six crowns a season."}
  blue cheese: {about: "Blue cheese is our sharp, veined specialty.", price: "Blue cheese fetches eighteen crowns a wheel.", aging time: "Blue cheese ages for eleven weeks."}
  smoked cheese: {price: "Smoked cheese fetches thirteen crowns a wheel.", wood: "Smoked cheese is hung over alder chips.", shelf life: "Smoked cheese keeps two whole years."}
  wolves: {den: "The wolves den in Blackthorn Gully.", number: "There are nine wolves in the pack.", bounty: "The bounty is thirty crowns a wolf pelt."}
  high pasture: {about: "The high pasture is the best summer grazing.", location: "The high pasture is above the larch wood.", owner: "The high pasture belongs to the abbey."}
  market: {day: "Market is held every Thursday.", location: "The market stands in Linden Square.", stall fee: "A stall costs four pennies."}
  Osk: {about: "Osk is our animal doctor.", home: "Osk lives in the green-shuttered cottage.", fee: "Osk charges seven crowns a visit."}
  Marta: {about: "Marta keeps the biggest herd in the valley.", home: "Marta lives at Crag Farm.", husband: "Marta is married to Jorg the carter."}
  mayor: {name: "The mayor is Ulrich Tann.", home: "The mayor lives over the granary.", age: "The mayor is seventy-two."}
  cheese fair: {date: "The cheese fair falls on the first of October.", prize: "The fair's prize is a silver ladle.", judge: "The fair is judged by Abbess Irmel."}
  hay: {price: "Hay is five pennies a bale.", seller: "Hay is sold by the Lenz brothers."}
  goat bell: {price: "A goat bell costs eight pennies.", maker: "Goat bells are made by Hedda the smith.", material: "Goat bells are hammered brass."}
  sheepdog: {price: "A sheepdog pup costs twenty-six crowns.", breeder: "Sheepdogs are bred by Widow Kranz."}
  inn: {name: "The inn is called the Crooked Horn.", price: "A bed at the inn is ten pennies.", keeper: "The inn is run by Fat Bastian."}
  bridge: {location: "The bridge crosses the gorge south of the mill.", toll: "The bridge toll is a halfpenny.", builder: "The bridge was built by royal sappers."}
  laurel: {about: "Laurel is a shrub deadly to livestock.", appearance: "Laurel has glossy leaves and pink cups.", location: "Laurel grows along the east scree."}
  copper kettle: {price: "A copper kettle costs sixty crowns.", capacity: "A copper kettle holds twenty gallons."}
  chapel: {location: "The chapel stands on Candle Knoll.", saint: "The chapel honours Saint Wendel.", priest: "The chapel priest is Father Gallus."}
  Greyhorn: {about: "Greyhorn is the peak that looms over us.", height: "Greyhorn rises ten thousand feet."}
  pass: {opening: "The pass opens in mid May.", destination: "The pass leads to the city of Verano.", length: "The pass is seventeen miles long."}
replies:
  wolf_kill: {hears: ["a wolf killed my goat", "wolves took one of my herd last night", "I lost a nanny to the wolves"], say: "A bitter loss. Bury what is left and pen the rest at dusk."}
  wolf_seen: {hears: ["I saw a wolf near the high pasture", "there are wolf tracks by my barn"], say: "Then they are scouting. Keep a fire lit tonight."}
  wolf_slain: {hears: ["I killed a wolf", "I shot one of the wolves"], say: "Brave work! We shall all sleep sounder."}
  lost_goat: {hears: ["my goat is missing", "one of my goats ran away", "I can't find my nanny goat"], say: "Rattle a bucket and look uphill. Strays always climb."}
  sick_goat: {hears: ["my goat is sick", "my goat won't eat", "one of the herd is coughing"], say: "Keep her warm and apart, and fetch Osk."}
  lame: {hears: ["my goat is limping", "she has hurt her foot"], say: "Check the hoof for a stone, then bind it."}
  poisoned: {hears: ["my goat ate laurel", "the kid swallowed something poisonous"], say: "Charcoal and water down the throat, at once!"}
  birth: {hears: ["my goat had twins", "a kid was born this morning", "the nanny gave birth"], say: "Joy to your barn! Rub the newborns dry."}
  how_milk: {hears: ["how do I milk a goat", "teach me milking", "what's the right way to get the milk out"], say: "Warm hands, and squeeze from the top finger down."}
  kicks: {hears: ["my goat kicks when I milk her", "she keeps knocking the pail over"], say: "Give her oats to busy her and hobble a hind leg."}
  how_cheese: {hears: ["how do I make cheese", "how does milk become cheese", "what are the steps of cheesemaking"], say: "Heat, curdle, cut, drain, press. Then patience."}
  no_set: {hears: ["my milk won't curdle", "I added rennet and nothing happened"], say: "Your pot was too cold. Try again at blood heat."}
  mould: {hears: ["there's mould on my cheese", "my cheese has gone furry"], say: "Scrub the rind with vinegar and it will do."}
  salty: {hears: ["my cheese is too salty", "I used too much salt"], say: "Soak it overnight in fresh whey."}
  ripe: {hears: ["how can I tell if a cheese is ripe", "how do I know my wheel is ready"], say: "Knock on it. A dull note means it is done."}
  first_cheese: {hears: ["I made my first cheese", "my first wheel is finished"], say: "Then you are one of us. Save me a sliver."}
  theft: {hears: ["someone stole my cheese", "my wheels were taken from the cheese cave", "I've been robbed"], say: "A thief among us! I will raise the constable."}
  accuse_theft: {hears: ["you stole my cheese", "I know you took my wheel", "you're a thief"], say: "Search my larder, then, and be ashamed."}
  accuse_water: {hears: ["you water your milk", "the milk you sold me was thinned"], say: "Not one drop, on my mother's grave."}
  bad_advice: {hears: ["your advice was wrong", "I did what you said and it failed"], say: "Even old hands err. I am sorry for it."}
  praise_cheese: {hears: ["your cheese is delicious", "you make the best blue cheese"], say: "Flatterer. The credit goes to the clover."}
  praise_village: {hears: ["Highfell is beautiful", "I love this village"], say: "Say so again in February and I will believe you."}
  thanks: {hears: ["thank you for your help", "I'm grateful to you"], say: "Neighbours keep no tally."}
  married: {hears: ["are you married", "do you have a husband"], say: "I was. An avalanche took my Anton."}
  children: {hears: ["do you have children", "any sons or daughters"], say: "One daughter, gone to the lowlands."}
  lonely: {hears: ["do you get lonely", "is it hard living alone"], say: "Some evenings the house is very quiet."}
  leave: {hears: ["would you ever leave Highfell", "have you thought of moving away"], say: "They will carry me down in a box, not before."}
  fav_goat: {hears: ["do you have a favourite goat", "which of your goats do you love most"], say: "Old Thimble, the one-eared tyrant."}
  taught: {hears: ["who taught you cheesemaking", "where did you learn your craft"], say: "My grandmother, with a wooden spoon."}
  fear: {hears: ["are you afraid of wolves", "do the wolves scare you"], say: "Less than the tax collector does."}
  fence: {hears: ["my fence is broken", "the storm knocked down my pen"], say: "Take some posts from my woodpile and mend it."}
  trespass: {hears: ["your goats ate my cabbages", "your billy goat is in my garden"], say: "The rascals! I will pay for the damage."}
  marta_insult: {hears: ["Marta insulted me", "Marta said my cheese is rubbish"], say: "She only sneers at those she sees as rivals."}
  marta_like: {hears: ["do you like Marta", "do you and Marta get along"], say: "We have not shared a bench in years."}
  won: {hears: ["I won the cheese fair", "my cheese took first prize"], say: "A champion! I shall boast of you everywhere."}
  how_win: {hears: ["how can I win the cheese fair", "any tips for impressing the judge"], say: "Enter something plain and make it flawless."}
  broke: {hears: ["I have no money", "I can't afford hay", "I'm broke"], say: "Muck out my stalls and I will find you a wage."}
  quit: {hears: ["I want to give up", "I'm no good at this life"], say: "Everyone weeps the first year. Hold on."}
  winter: {hears: ["how do I prepare for winter", "how do I get my herd through the cold"], say: "Stuff the cracks, fill the loft, bed them deep."}
  train: {hears: ["how do I train a sheepdog", "my dog won't obey me"], say: "One whistle, one meaning, and bacon after."}
  butted: {hears: ["the billy goat butted me", "my buck keeps attacking me"], say: "Never turn your back on him, and carry a staff."}
  bridge_down: {hears: ["the bridge has collapsed", "the flood washed out the bridge"], say: "Heaven help us. Use the ford until it is rebuilt."}
  fire: {hears: ["my barn is on fire", "the hay is burning"], say: "Get the beasts out! I will rouse the bucket line!"}
  borrow: {hears: ["can I borrow your copper kettle", "lend me your cheese pot"], say: "Take it, but bring it back scoured."}
  mind: {hears: ["can you watch my goats", "will you look after my herd while I'm away"], say: "Drive them over. Two days, no longer."}
  sorry: {hears: ["I'm sorry I was rude", "forgive me for what I said"], say: "Forgotten already, like last year's snow."}
  naming: {hears: ["what should I name my goat", "suggest a name for the kid"], say: "Something short enough to shout. Try Pip."}
  cheated: {hears: ["a trader cheated me at the market", "I was paid in fake coins"], say: "Bite every coin and bring your own scales."}
  ghost: {hears: ["I heard voices in the cheese cave", "I think the cave is haunted"], say: "Only wind in the rock. So we tell ourselves."}
  whey: {hears: ["what do I do with leftover whey", "is whey good for anything"], say: "Bake with it or fatten a pig."}
