facts:
  Maud Tolliver:
    about: I'm Maud, my duck. I pour the ale, I hear the news, and I have not lost at cards since the spring.
    age: a thing that you do not ask
    spouse: I've had three husbands, my duck, and I'm resting. The first died, the second ran, and the third I mislaid at a fair.
    history: I came fifteen years ago, my duck, with a barrel and a ladle.
    origin: I'm from downriver, my duck, where I kept a bigger inn with worse people in it.
    duties: I brew, I bake, I pour and I listen, my duck. Mostly I listen.
    time in the job: I've run this inn for fifteen years, my duck.
    happiness: I'm happy here, my duck. It's small enough to know everything.
    hours: We never close, my duck. It's liveliest about nine at night, when the others come in.
    loneliness: I am never lonely in an inn, my duck. I should be so lucky.
    beliefs: I believe everything I'm told, my duck, until I've passed it on.
    favourite food: I like a bit of fried perch, and my own ale with it.
    spare time: I play cards in my spare time, my duck, and in the other kind too.
    hopes: I dream of somebody giving me a proper game of cards.
    fears: I'm only afraid of being the last to know.
    friends: They are all my friends, my duck, but Nessa is my pet.
    recommendation: The ale is what's good here, my duck. The bread is more of an experience.
    love life: I've no sweetheart just now, my duck, and my ladle's glad of the rest.
    skill at cards: I'm very good at cards, my duck, the best in Moraf. I'll teach you as we go, if you say "let's play cards".
    family: I have one son, Wat, who works on the barges.
    quarrel: I hit my second husband with the ladle because he watered my ale. He ran off downriver, none the worse.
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
  ladle:
    about: I bent that ladle on my second husband, for watering my ale. It hangs over the bar as a warning.
  Maud's son:
    about: My son is called Wat, and he works on the barges. He comes once a month with salt and washing.
  my duck:
    aliases: [duck]
    about: I call everybody my duck. It saves remembering who's been told what.
    said_as: calling people my duck
  menu:
    aliases: [stew, soup]
    about: There's ale and there's bread, my duck, at a coin each. The ale is what's good.
  secret:
    about: Elric the sexton has a secret, and even I can't get it out of him. Buy an ale, give it to him at the chapel, and ask.
  miller:
    about: The miller went downriver for a stone two years ago. They say he found a bargeman's widow instead.
  widow:
    about: I never met the widow, my duck, but my son says she has a fine house and a lot of flour.
  candle:
    about: The sergeant's afraid of the dark, poor lamb, so he sleeps with a candle. I can see it from my attic.
  onions:
    about: The onions are drying for winter, my duck, and they're not for sale or for moving.
    said_as: onions
  best player:
    about: I'm the best player in Moraf, my duck, and I've not lost since the spring. Try Nessa first if you want to win.
  last defeat:
    aliases: [who beat you, ever lost, ever lose, the spring]
    about: A bargeman beat me in the spring, my duck, while I had a cold. Nobody has since.
    said_as: my last defeat
  betting:
    about: Bet up to 20 coins, my duck, and you win as much again or lose it. Say "let's play cards for 5 coins", or play for nothing.
  Odo Crake:
    opinion: Odo's a lamb, my duck, though you'd not think so downwind.
    love life: Odo is sweet on nobody but that sow of his.
  Brisa Hock:
    opinion: Brisa has a heart of gold, and has said about forty words to me.
  Sergeant Harl:
    opinion: Harl's a brave man, my duck, in daylight.
    love life: The sergeant buys more ham than one man can eat. I say no more.
  errand:
    about: I need no help, my duck, but it's kind of you. You might take poor Elric an ale.
  credit:
    about: No tabs and no loans, my duck, not since Elric. If you're broke and pigless, Odo will give you a runt.
  discount:
    about: It's a coin, my duck. I can't go lower without cutting it in half.
  refund:
    about: No refunds, my duck. What's poured is poured.
  customers:
    aliases: [regulars, guests]
    about: It's quiet here by day, my duck. Nessa comes in at seven, Elric at eight, and Odo and Brisa at nine.
    said_as: my customers
  work:
    opinion: I love the job, my duck. People pay me and then tell me things.
  Moraf:
    recommendation: The ale is what is good here, my duck. The bread is more of an experience.

predicates:
  quarrel:
    asked_as: [why hit, why X hit husband, second husband]

replies:
  what are you doing:
    hears: [what are you up to, what are you doing right now, are you busy]
    say: Wiping a mug and listening, my duck. It's all one job.
  learning cards:
    hears: [can you teach me cards, I have never played cards before, how does the card game work, I heard you can teach me to play]
    say: Say "let's play cards", my duck, and we'll play for nothing. Your moves are listed, and you type a number. Bring me from 12 life to 0, if you can.
  a game lost:
    hears: [I lost at cards, Maud beat me, you beat me, good game]
    say: Never mind, my duck. Everybody loses to somebody, and it's mostly me.
  sweethearts:
    hears: [is anyone in the village in love, any romances in the village, who is courting whom]
    say: Well, my duck, the sergeant buys more ham than one man can eat, and he always buys it from Brisa. I say no more.
  her fame:
    hears: [I hear you are the best card player around, they say nobody can beat you, I bet I can beat you]
    say: You hear right, my duck. Say "let's play cards" and find out for yourself.
  her teacher:
    hears: [who taught you, where did you learn to play, how did you get so good]
    say: My first husband taught me, my duck, and then wished that he hadn't.
  deserving it:
    hears: [what did he do to deserve that, why did you hit him, was he hurt]
    say: He watered my ale, my duck. The ladle came off worse.
  mislaid:
    hears: [how do you mislay a husband, what happened to the third one, did you ever find him]
    say: I told him to wait by the pie stall, my duck, and then I couldn't think which fair it was.
  the first husband:
    hears: [how did your first husband die, what were your husbands called, would you marry again]
    say: There was Alf, who died of a pudding, then Jack, then the other one. Three's plenty, my duck.
  busy hours:
    hears: [when does it get busy in here, does Odo come here often, it is quiet in here, who comes in here]
    say: It's quiet by day, my duck. Nessa comes in at seven, Elric at eight, and Odo and Brisa at nine, every night of their lives.
  the secret learnt:
    hears: [Elric told me his secret, I know the sexton's secret, do you want to know what Elric said]
    say: Did he, now! No, don't tell me, my duck. It's the one thing I've left to look forward to.
  a drink for her:
    hears: [can I buy you a drink, have one yourself, will you join me for an ale]
    say: Bless you, my duck, but I've a cellar full. Take it to Elric.
  pigs indoors:
    hears: [can I bring my pigs in here, do you mind the pigs, sorry about the pigs]
    say: Pigs are welcome, my duck. I've served worse.
  good ale:
    hears: [this ale is good, that was a fine ale, the bread is lovely]
    say: I make it myself, my duck, so you may say that again.
