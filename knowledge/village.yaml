# What everybody in Moraf knows. A character's own file, listed after this one, overrides it.
facts:
  Moraf:
    aliases: [village, town]
    about: Moraf is a young village at the edge of an old forest. It lives on pigs.
    location: pump
    leader: Gorun Iksa
    age: nineteen years
    kind: village
    founder: settlers sent by the Duke
    known for: ham
    earliest days: Before Moraf there was only forest, and the mausoleum. Whoever built that left no name.
    population: sixty people
    residents: Sixty people live here. Those to meet are Gorun the steward, Odo at the sty, Brisa the butcher, Maud at the inn, Sergeant Harl, Nessa at the jetty and Elric the sexton.
    safety: Moraf is safe for people. Only pigs need fear the wolves and skeletons in the forest.
    opinion: I like it here in Moraf. It is quiet, and there is always ham.
    entertainment: For fun there are cards, ale and gossip at the inn, and a walk to the mausoleum for the bold.
  Duke:
    about: The Duke owns everything you can see, and has seen none of it.
    location: his castle, nine days downriver
    aliases: [king, lord]
    pronoun: he
    how to meet: You cannot meet or write to the Duke. He never visits, and leaves everything to his steward.
    opinion: The Duke leaves us alone, and we think well of him for it.
  castle:
    about: None of us has been asked to the Duke's castle, but our ham has.
    location: nine days downriver

  sty:
    aliases: [pigsty, pig pen, pig farm]
    about: The sty is where pigs are bred and sold. You will smell it before you see it.
    owner: Odo Crake
    kind: [shop, place]
    hours: all day and all night
  pump:
    aliases: [village square, village centre]
    about: The pump is the middle of the village, and everybody turns up there sooner or later.
    age: eighteen years
    kind: [landmark, place]
    owner: the Duke
  butchery:
    aliases: [butcher's shop, butcher shop]
    about: Fat pigs go into the butchery at the front, and ham comes out at the side.
    owner: Brisa Hock
    kind: [shop, place]
    hours: all day and all night
  inn:
    aliases: [tavern, Crooked Ladle, pub, bar]
    about: The inn is called the Crooked Ladle. It has ale, bread and a table for cards.
    owner: Maud Tolliver
    hours: all day and all night
    kind: [shop, place]
    age: fifteen years
    builder: The settlers built the inn fifteen years ago, in great haste, when Maud arrived with a barrel.
  guardhouse:
    aliases: [barracks]
    about: The guardhouse holds a stove, a rack of spears and whichever guard is not out on hire.
    kind: [public building, place]
    owner: the Duke
    hours: all day and all night
  jetty:
    aliases: [dock, pier, harbour]
    about: The jetty is where the river barges tie up, when there are any.
    owner: the Duke
    kind: [landmark, place]
    builder: The Fenwick brothers built the jetty.
  river:
    about: The river brings us salt and news, and takes away ham.
    location: jetty
    far side: Across the river there are only reeds and marsh, and there is no way over.
  mill:
    about: The mill has stood idle since the miller went downriver for a new stone. You cannot work it or mend it.
    owner: the Duke
    kind: [public building, place]
    age: sixteen years
    hours: The mill is closed because the miller went downriver for a new stone, and has not come back.
    contents: The mill is shuttered, and has nothing inside but sacks, mice and a gap where the stone should be.
    repair: Nobody can fix the mill until the miller comes back with the new stone.
    builder: The first miller built the mill, sixteen years ago.
  miller:
    about: The miller went downriver for a new stone two years ago, and has not come back.
    location: somewhere downriver
    pronoun: he
    replacement: The steward has written to the Duke for a new miller, and nobody expects one.
    departure: The miller left two years ago, on the barge.
  market:
    about: Moraf has no market. Pigs are sold at the sty, ham and sausage at the butchery, ale and bread at the inn, fish at the jetty, and guards are hired at the guardhouse.
    aliases: [shop, store, merchant, trader, shopping]
  room:
    aliases: [bed, lodging, sleep, stay the night, place to stay]
    about: There is no room or bed to rent for the night, but you never need sleep in Moraf. The bench at the inn is free.
    said_as: a room
  chapel:
    aliases: [church, temple, shrine]
    about: The chapel has a bell, four benches and no priest. The sexton looks after it.
    age: twelve years
    kind: [public building, place]
    owner: the Duke
    caretaker: Elric Dunn
    hours: all day and all night
    builder: The settlers built the chapel together, twelve years ago, to have somewhere to put the bell.
  south field:
    about: The south field is pegged out in plots for settlers who have earned one.
    owner: the Duke
    kind: [landmark, place]
    aliases: [field]
  forest:
    aliases: [woods]
    about: The forest has two wolves in it, and further in the mausoleum and its two skeletons. They kill pigs, so stay alert.
    danger: The forest is safe for you but dangerous for pigs, because of the wolves and skeletons.
    kind: [landmark, place]
    owner: the Duke
    contents: The forest has two wolves in it, and further in two skeletons and the mausoleum.
  oaks:
    aliases: [oak tree, grove, oak]
    about: The oaks stand on the near edge of the forest, and the ground under them is all acorns.
    kind: [landmark, place]
    danger: A wolf raids the oaks for pigs. Drop a ham there, or bring a guard.
  mausoleum:
    aliases: [tomb, crypt, ruin]
    about: The first settlers found the mausoleum already standing, and already centuries old. Its builders left no name.
    age: The mausoleum is several hundred years old.
    danger: Two skeletons walk round the mausoleum. They kill pigs, but they ignore people.
    kind: [landmark, place]
    builder: Nobody knows who built the mausoleum.
    how to enter: The mausoleum has no door and no key, so nobody can go inside.
    treasure: Nobody knows of any treasure in the mausoleum, and there is no way in to look.
    occupant: Nobody knows who is buried in the mausoleum. It has no door and no inscription.

  weather:
    aliases: [rain, storm, snow, winter, season]
    about: The weather in Moraf is mild and much the same every day. It never stops anybody herding.
  danger:
    aliases: [monster, enemy, threat]
    about: Only the wolves and skeletons in the forest are dangerous, and only to pigs. Nothing in Moraf can hurt you.
  news:
    aliases: [gossip, rumour]
    about:
      - The talk is that the sexton knows a secret, and will tell it for a mug of ale.
      - The latest news is that a wolf has been taking pigs at the oaks.
      - They say that the miller is never coming back. You will hear more gossip at the inn.
    said_as: the news
  secret:
    aliases: [mystery]
    about:
      - {when: secret_known, value: "The only secret here is the sexton's, and you have had it from him."}
      - The sexton has a secret. Give him an ale and ask.
  history:
    aliases: [history of Moraf, history of the village]
    about: Settlers came upriver by barge nineteen years ago, with a bell and six pigs. They found the oaks, and a mausoleum that nobody can explain.
    said_as: the history of Moraf
  road:
    aliases: [next town, leave the village, way out, leave town, leave Moraf, other town, other village, next village, city]
    about: No road leads out of Moraf, and there is no other town within walking distance. The barge takes no passengers, so you had better settle.
    said_as: leaving Moraf
  barge:
    aliases: [boat, ship, ferry]
    about: A barge comes up about once a month with salt, and goes back with ham. It takes no passengers now.
    hours: The barge comes about once a month, and takes no passengers.
  flour:
    about: With the mill idle, what flour we need is ground by hand.
    said_as: flour
  watch:
    aliases: [militia, police, village watch]
    about: The watch keeps the peace, which is light work, and hires out guards to herders.
    leader: Sergeant Harl
    location: guardhouse
    how to join: The watch is not recruiting, so you cannot join it.
  law:
    aliases: [village rules, rules here]
    about: There are two laws in Moraf. Pay what you owe, and shut the gate of the sty.
  taxes:
    about: Settlers pay no taxes for their first ten years.
  graveyard:
    aliases: [cemetery, grave]
    about: The graveyard lies beside the chapel. Eleven settlers are buried there, and the sexton can name them all.
    location: [-18, 92]
  villagers:
    aliases: [who else, people to meet, locals]
    about: The people worth meeting are Gorun the steward, Odo at the sty, Brisa the butcher, Maud at the inn, Sergeant Harl, Nessa at the jetty and Elric the sexton.
    said_as: the villagers
  swimming:
    aliases: [swim, bathe, bath]
    about: Nobody swims in the river or crosses it. It is cold, and there is a pike.
    said_as: swimming
  bell:
    aliases: [chapel bell, church bell]
    about: The chapel bell came upriver with the first settlers. Only the sexton may ring it.
  downriver:
    about: Downriver are the Duke's castle and the towns that we all came from. You cannot go there.
    said_as: downriver
  crime:
    aliases: [jail, prison, murder, criminal, arrest]
    about: There is no crime in Moraf to speak of, and no jail. Nobody has been arrested yet.
    said_as: crime
  festival:
    aliases: [feast, holiday, party, music, dancing]
    about: Moraf holds no festivals or dances. Of an evening, most of us go to the inn.
  school:
    aliases: [library, book]
    about: Moraf has no school or library. The only books are the steward's ledgers.
  treasure:
    about: Nobody has found treasure in Moraf, above ground or below. The sexton has a secret, though, and tells it for an ale.
    said_as: treasure

predicates:
  occupant:
    asked_as: [who buried in X]
    answer: "{value}"
  entertainment:
    answer: "{value}"
  builder:
    answer: "{value}"
  source:
    asked_as: [earn, how do I hire, how do I get, how can I get, way to get, how do I make, how can I make]
    answer: "{value}"
  history:
    asked_as: [background, X past, how long X been here, how long X lived here, how X end up, when X come here]
    answer: "{value}"
  contents:
    asked_as: [what inside X]
  earliest days:
    asked_as: [before X]
    answer: "{value}"
  departure:
    asked_as: [when X leave, when X go, how long X been gone, how long X been away]
  how to meet:
    asked_as: [meet, visit, talk to, speak to, write to]
  how to enter:
    asked_as: [enter, go in, get in, go inside, get inside, door]
  population:
    asked_as: [how many people, how many people live, inhabitants]
    answer: "{subject} has {value}."
  residents:
    asked_as: [who live in X, who live here]
    answer: "{value}"
  safety:
    asked_as: [is X safe, is it safe here]
  far side:
    asked_as: [across, other side]
    answer: "{value}"
