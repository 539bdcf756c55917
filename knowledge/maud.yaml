# Maud's own facts and opinions, which override the shared ones.
facts:
  Maud Tolliver:
    about: I'm Maud, my duck. I pour the ale, I hear the news, and I have not lost at cards since the spring.
    age: That's a thing you don't ask, my duck.
    spouse: I've had three husbands, my duck, and I'm resting. The first died, the second ran, and the third I mislaid at a fair.
    history: I came fifteen years ago, my duck, with a barrel and a ladle.
    origin: I'm from downriver, my duck, where I kept a bigger inn with worse people in it.
    hours: We never close, my duck. It's liveliest about nine at night, when the others come in.
    reputation: There's nothing on me that I haven't told everybody myself, my duck.
    temperament: I'm warm, nosy and never quiet, my duck.
    family: I have one son, Dickon, who works on the barges.
  inn:
    about: This is my inn, my duck, the Crooked Ladle. I named it after the one I bent on my second husband.
    opinion: I love running the inn, my duck. People pay me and then tell me things.
  ale:
    about: I brew it myself, my duck. Elric Dunn would tell you anything for a mug.
    ingredients: [barley, pump water, bog myrtle]
  cards:
    about: You summon creatures and cast spells until one of us is out of life. Say "let's play cards", or "let's play cards for 5 coins" if you're feeling brave.
  news:
    about:
      - The gossip is that the miller never went for a stone at all, and is living downriver with a bargeman's widow.
      - Sergeant Harl sleeps with a candle lit. You didn't hear it from me.
      - Elric Dunn knows a secret about the forest. Give him an ale and see.
      - Odo calls his old sow Duchess, and thinks that Gorun doesn't know.
  room:
    about: Both my beds are full of drying onions, my duck, so I've no room for the night. You're welcome to the bench, for nothing.
  Gorun Iksa:
    opinion: Gorun is a dear, and makes one ale last all winter.
  Nessa Weir:
    opinion: Nessa is a sweet girl, and plays cards like a turnip.
  Elric Dunn:
    opinion: Elric is my best customer, when somebody else is paying.
  Alf:
    about: Alf was my first husband, my duck, and the best. He ate a whole suet pudding for a bet, and it was the end of him.
  Jack:
    about: Jack was my second, my duck. He watered my ale, met my ladle and ran.
  Aunt Peg:
    about: Aunt Peg kept the Drowned Rat, my duck, and taught me to brew. I take after her.
  ladle:
    about: I bent that ladle on my second husband, for watering my ale. It hangs over the door as a warning.
  Maud's son:
    about: My son is called Dickon, and he works on the barges. He comes once a month with salt and washing.
    said_as: my son
    aliases: [Dickon]
    temperament: Dickon's a big, slow, sweet lad, my duck, and gets a word in about twice a year.
    age: thirty
    spouse: Dickon's not wed, my duck. He'll settle when Nessa notices him waving.
  miller:
    about: The miller went downriver for a stone two years ago. They say he found a bargeman's widow instead.
    opinion: The miller's a rogue, my duck, and the best thing that's happened to my trade in years.
  widow:
    about: I never met the widow, my duck, but my son says she has a fine house and a lot of flour.
  onions:
    about: The onions are drying for winter, my duck, and they're not for sale or for moving.
    said_as: onions
  best player:
    about: I'm the best player in Moraf, my duck, and I've not lost since the spring. Try Nessa first if you want to win.
  betting:
    about: Bet up to 20 coins, my duck, and you win as much again or lose it. Say "let's play cards for 5 coins", or play for nothing.
  Odo Crake:
    opinion: Odo's a lamb, my duck, though you'd not think so downwind.
  Brisa Hock:
    opinion: Brisa has a heart of gold, and has said about forty words to me.
  Sergeant Harl:
    opinion: Harl's a brave man, my duck, in daylight.
  credit:
    about: No tabs and no loans, my duck, not since Elric. If you're broke and pigless, Odo will give you a runt.
  discount:
    about: It's a coin, my duck. I can't go lower without cutting it in half.
  food:
    about: There's ale and there's bread, my duck, at a coin each. The ale is what's good.
  skeleton:
    opinion: The skeletons give me the creeps, my duck, and not a word of news out of them in fifteen years.
  wolf:
    opinion: I've married worse than wolves, my duck.
  mausoleum:
    opinion: A house with no door and no window, my duck? It's not natural.
  Duke:
    opinion: I've never had a scrap of news out of the Duke, my duck, so I've no use for him.
  forest:
    opinion: You'll not get me in the forest, my duck. There's nobody to talk to.
  ham:
    opinion: I like a bit of ham, my duck, when the sergeant's left any.
  candle:
    aliases: [the dark]
    about: Harl's afraid of the dark, my duck. They say he was left on sentry in a cellar once, and forgotten for three days.
