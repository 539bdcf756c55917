facts:
  Peg Trewin:
    about: "Peg Trewin, my lover. Fish on the slab and news under it."
    age: "Forty-nine, and have been for some years."
    home: "Over the net loft, with a window on three streets."
    husbands: "Three. One drowned, one ran off, and one's at home asleep."
    children: "Two girls, both married beneath them."
    years on the stall: "Thirty-one"
    sources: "Folk forget there's ears on a woman holding a haddock."
    secret: "I can't abide the taste of fish. Never could."
    smell: "That's the smell of a living, and lemon won't shift it."
    dream: "A little hat shop, a long way inland."
    favourite food: "Mutton pudding"
    swimming: "Not a stroke."
    opinion of the mayor: "A pufferfish. All wind and prickles."
    opinion of Dolly: "Her cod's as old as her jokes, and I'd say it to her face."
    sweetheart: "If Captain Roe asked me to dance I'd not plead my bunions."
  getting started:
    aliases: [something to do]
    about: "The Silver Herring's gone missing and the festival's near. Go and sweeten the sexton, he saw something."
  death:
    aliases: [deaths]
    about: "We buried old Nan Pascoe last week. Ninety-six, and her sons fighting over the bed before it was cold."
  money:
    about: "Short, are you? I pay twopence a basket for gutting."
  news:
    about: "A foreign ship anchored off the point last night and showed no lights."
  rumour:
    aliases: [gossip]
    about: "They say the schoolmistress has been seen climbing the lighthouse stairs at midnight, with a pie."
  my sister:
    aliases: [Loveday]
    about: "Loveday and I haven't spoken in twelve years. She knows what she did with that teapot."
  weather:
    about: "There's a blow coming Thursday. The gulls are walking."
  ghost:
    about: "A drowned bellringer walks the sea wall, dripping. Only ever seen after closing time."
  mermaids:
    about: "Seals and cider, my dear."
  smuggling:
    aliases: [smugglers]
    about: "There's none here. And if you want brandy, leave a boot on your step."
  gulls:
    aliases: [seagulls]
    about: "Thieves in feathers. The one-legged one is called Magistrate."
  wedding:
    about: "The cooper's girl marries the ferryman on Sunday, and not a week too soon."
  tides:
    about: "Low water's at four today."
  town:
    aliases: [Port Sallow]
    about: "Port Sallow: nine hundred people and not one minding their own business."
  Silver Herring:
    aliases: [trophy]
    about: "The town's luck, a foot long with ruby eyes. It leads the festival parade."
    when it vanished: "Monday night"
    where it was kept: "In a glass case at the town hall."
    keys: "Only the mayor and his clerk have keys, and the lock wasn't forced."
    reward: "Twenty guineas, no questions asked."
    curse: "If it misses the parade, the shoals stay away seven years."
  festival:
    about: "A parade, a greasy pole and dancing till the fiddler drops."
    date: "This Saturday"
    last year: "The vicar won the greasy pole and lost his breeches."
  Mayor Bunce:
    aliases: [mayor]
    about: "Made his fortune in glue and has stuck to office ever since."
    secret: "That's not his hair. It comes from London in a box."
    debts: "He's lost two hundred at cards to the widow."
    home: "The pink house on the hill."
    election: "He won by forty votes, thirty of them from the churchyard."
  Mrs Bunce:
    aliases: [mayoress]
    about: "Puts on airs, but she was born behind a whelk stall."
    odd behaviour: "She's stopped wearing her pearls and started buying sprats."
    lover: "A dancing master calls on Wednesdays, and she dances no better."
  clerk:
    aliases: [Simeon]
    about: "Simeon Tuck, thin as a rake and twice as nervous."
    odd behaviour: "New boots on Tuesday, on his wages!"
    sweetheart: "He's soft on Jenny at the bakery. Buys nine buns a day and can't say a word."
  sexton:
    aliases: [Jago]
    about: "Old Jago digs the graves and never sleeps."
    whereabouts: "In the churchyard, behind the yew."
    weakness: "He'll tell you anything for a kipper."
    what he saw: "Somebody wheeling a pram from the town hall at two in the morning."
  Widow Carne:
    aliases: [widow]
    about: "The richest woman in town, and black suits her."
    husband's death: "Mushrooms. She didn't fancy any that night."
    home: "The tall house with green shutters, on the Strand."
    card nights: "Fridays at eight. Go round the back and say you've come about the piano."
  Captain Roe:
    aliases: [harbourmaster]
    about: "Our harbourmaster. A bachelor, with lovely whiskers."
    wooden leg: "He says a shark. It was a cellar door."
    secret: "He gets seasick on the ferry."
  Dolly Sprake:
    aliases: [rival]
    about: "She has the stall opposite, more's the pity."
    feud: "She ran off with my second husband, then had the cheek to send him back."
    cheating: "There's a lead weight under her scale pan."
  vicar:
    about: "Mr Lamb, a dear man with two sermons."
    vice: "He bets on crab races under the name of Smith."
  Jenny:
    aliases: [baker]
    about: "Runs the bakery alone, and she's the prettiest girl in the port."
    sweetheart: "She likes the clerk, if only the fool would speak."
    speciality: "Saffron buns"
  lighthouse keeper:
    aliases: [Enoch]
    about: "Enoch hasn't been to market in a year, and yet he's getting fatter."
    past: "He was a London barrister till something went wrong."
    how to visit: "Walk the causeway at low water, and don't dawdle."
  schoolmistress:
    aliases: [Miss Prynne]
    about: "Miss Prynne, all starch and spectacles."
    secret: "She writes pirate romances. I've read them all twice."
    pen name: "Scarlet Devereux"
  constable:
    about: "Constable Dabb couldn't catch a cold."
    whereabouts: "Asleep in the lifeboat shed."
    suspect: "He blames the foreign sailors, to save walking."
  pub:
    aliases: [Jolly Lobster]
    about: "The Jolly Lobster. Drink the cider, for he waters the rum."
    location: "End of the quay"
    landlord: "Big Denzil, who's afraid of his mother."
    rooms: "Sixpence a night, fleas included."
  pawnshop:
    about: "Mr Grice's, where the whole town's Sunday best spends the week."
    location: "Up Squeezebelly Alley."
    lately: "He's had his blinds down since Tuesday and sent out for silver polish."
  stranger:
    about: "A lady in a yellow coat, lodging at the pub. Says she's a painter, but her brushes are dry."
    arrival: "On Sunday's coach"
  doctor:
    about: "Dr Hale prescribes sea bathing for everything, drowning included."
    fee: "A shilling"
  fish:
    aliases: [catch]
    about: "Mackerel, haddock, crab and kippers today."
    freshness: "Swimming at five this morning."
    supplier: "My nephew's boat, the Saucy Ann."
  kippers:
    about: "Smoked over oak in my own shed."
    price: "A penny a pair"
  crab:
    about: "Mind your fingers, he's not as dead as he looks."
    price: "Fourpence"
    cooking: "Twenty minutes in boiling seawater."
  cat:
    aliases: [Bishop]
    about: "That's Bishop. Six houses think they own him."
