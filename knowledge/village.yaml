# What everybody in Moraf knows. A character's own file, listed after this one, overrides it.
facts:
  Moraf:
    aliases: [village, town]
    about: Moraf is a young village at the edge of an old forest. It lives on pigs.
    location: pump
    leader: Gorun Iksa
    age: nineteen years
    population: sixty people and rather more pigs
  Duke:
    about: The Duke owns everything you can see, and has seen none of it.
    location: his castle, nine days downriver
  castle:
    about: None of us has been asked to the Duke's castle, but our ham has.
    location: nine days downriver
  settler:
    about: Anybody who comes to Moraf and stays is a settler. Those who earn a plot are citizens.

  sty:
    aliases: [pigsty, pig pen]
    about: The sty is where pigs are bred and sold. You will smell it before you see it.
    owner: Odo Crake
  pump:
    aliases: [well]
    about: The pump is the middle of the village, and everybody turns up there sooner or later.
    age: eighteen years
  butchery:
    aliases: [butcher's shop]
    about: Fat pigs go into the butchery at the front, and ham comes out at the side.
    owner: Brisa Hock
  inn:
    aliases: [tavern, Crooked Ladle, pub]
    about: The inn is called the Crooked Ladle. It has ale, bread and a table for cards.
    owner: Maud Tolliver
    hours: all day and all night
  guardhouse:
    aliases: [barracks]
    about: The guardhouse holds a stove, a rack of spears and whichever guard is not out on hire.
    leader: Sergeant Harl
  jetty:
    aliases: [dock, pier]
    about: The jetty is where the river barges tie up, when there are any.
    owner: the Duke
  river:
    about: The river brings us salt and news, and takes away ham.
    location: jetty
  mill:
    about: The mill has stood idle since the miller went downriver for a new stone.
    owner: the Duke
  miller:
    about: The miller went downriver for a new stone two years ago. It must be a heavy one.
    location: somewhere downriver
  market:
    about: Moraf has no market. Odo Crake sells pigs, Brisa Hock ham, Nessa Weir fish, and Maud Tolliver ale and bread.
  room:
    aliases: [bed, lodging]
    about: If there is a bed to be had, it is at the inn. Ask Maud Tolliver.
    location: inn
  chapel:
    aliases: [church]
    about: The chapel has a bell, four benches and no priest. The sexton looks after it.
    age: twelve years
  south field:
    about: The south field is pegged out in plots for settlers who have earned one.
    owner: the Duke
  forest:
    aliases: [woods]
    about: The forest has wolves in it, and skeletons further in. Either will kill a pig, so stay alert.
    danger: wolves and skeletons
  oaks:
    aliases: [oak tree, grove]
    about: The oaks stand on the near edge of the forest, and the ground under them is all acorns.
  mausoleum:
    aliases: [tomb, crypt]
    about: The first settlers found the mausoleum already standing, and already centuries old. Its builders left no name.
    age: several hundred years
    danger: skeletons

  Gorun Iksa:
    aliases: [steward]
    about: Gorun Iksa is the Duke's steward. He welcomes newcomers and grants land.
    occupation: steward
  Odo Crake:
    aliases: [pig seller, swineherd]
    about: Odo Crake is the pig seller. He will start you off in herding, even if your purse is empty.
    occupation: pig seller
  Brisa Hock:
    aliases: [butcher]
    about: Brisa Hock is the butcher. She pays well for a fat pig and wastes no words over it.
    occupation: butcher
  Maud Tolliver:
    aliases: [innkeeper, landlady]
    about: Maud Tolliver keeps the inn. Do not play her at cards for more than you can spare.
    occupation: innkeeper
  Sergeant Harl:
    aliases: [sergeant]
    about: Sergeant Harl commands the watch, and will hire you a guard.
    occupation: sergeant of the watch
  Nessa Weir:
    aliases: [fisher, fisherwoman]
    about: Nessa Weir fishes from the jetty. She is the one to learn cards from, since she often loses.
    occupation: fisher
  Elric Dunn:
    aliases: [sexton]
    about: Elric Dunn is the sexton. Nobody knows more about the dead, or is gladder to tell you.
    occupation: sexton

  coin:
    aliases: [money]
    about: Coins come from selling fat pigs to the butcher. Type inventory to count yours.
    source: Buy pigs at the sty, fatten them at the oaks, and sell them to the butcher for double.
  ham:
    about: Ham is the pride of Moraf. Drop one near your pigs, and a wolf will take that instead.
    source: Go to the butchery and tell Brisa Hock that you would like to buy ham.
  fish:
    about: The river is full of perch, and Nessa Weir is on first-name terms with most of them.
  ale:
    aliases: [beer, drink]
    about: The ale at the inn is brown, warm and safer than the river.
  bread:
    about: The bread is half barley and half acorn. One gets used to it.
  guard:
    about: A hired guard walks with you for five minutes and drives off wolves and skeletons.
    location: guardhouse
    source: Go to the guardhouse and tell Sergeant Harl that you would like to hire a guard.
  cards:
    aliases: [card game, duel]
    about: Maud Tolliver and Nessa Weir both keep a deck. Tell either of them "let's play cards".
    location: inn

predicates:
  source:
    asked_as: [earn, how do I get, how can I get, how do I make, how can I make]
    answer: "{value}"
  population:
    asked_as: [how many people, inhabitants]
    answer: "{subject} has {value}."
  occupation:
    asked_as: [job, do for a living]
    answer: "{subject} is our {value}."
  danger:
    answer: "Around the {subject}, beware of {value}."
