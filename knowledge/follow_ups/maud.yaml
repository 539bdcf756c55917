# What players say next, after something that Maud Tolliver has said or is known for.
replies:
  her fame:
    hears: [I hear you are the best card player around, they say nobody can beat you, I bet I can beat you]
    say: I'm the best in Moraf, my duck. Say "let's play cards" and find out for yourself.
  her teacher:
    hears: [who taught you to play cards, where did you learn to play, how did you get so good at cards]
    say: My first husband taught me, my duck, and then wished that he hadn't.
  deserving it:
    hears: [what did your second husband do to deserve that, why did you hit your husband, why did you bend the ladle on him, was he hurt by the ladle, why did the second one run]
    say: He watered my ale, my duck. The ladle came off worse, and he ran off downriver.
  mislaid:
    hears: [how do you mislay a husband, what happened to the third husband, how on earth did you lose a husband at a fair, did you ever find the one you mislaid, what fair, tell me about the fair]
    say: I told him to wait by the pie stall, my duck, and then I couldn't think which fair it was.
  the first husband:
    hears: [how did your first husband die, how does a man die of a pudding, how did your husbands die, what happened to Alf, what sort of pudding was it, what pudding, tell me about the pudding]
    say: Alf ate a whole suet pudding for a bet, my duck. He won it, too.
  busy hours:
    hears: [when does it get busy in here, does Odo come here often, it is quiet in here, who comes in here, who are your regulars, when is it busy, when is it busiest, what time does it fill up]
    say: It's quiet by day, my duck. Nessa comes in at seven, Elric at eight, and Odo and Brisa at nine, every night of their lives.
  pigs indoors:
    hears: [can I bring my pigs in here, do you mind the pigs, sorry about the pigs]
    say: Pigs are welcome, my duck. I've served worse.
  good ale:
    hears: [this ale is good, that was a fine ale, the bread is lovely]
    say: I make it myself, my duck, so you may say that again.
  last defeat:
    hears: [have you ever lost at cards, who beat you in the spring, has anyone ever beaten you, when did you last lose a game, what bargeman, tell me about the bargeman]
    say: A bargeman beat me in the spring, my duck, while I had a cold. I don't count anything since.
  her son:
    hears: [do you miss your son, does Dickon ever visit, which husband was Dickon's father, is your son married]
    say: Dickon's Alf's boy, my duck, and not wed yet. I see him once a month, which is just long enough to miss him.
  brewing:
    hears: [do you brew the ale yourself, what is the secret of your ale, how do you make the ale, do you bake the bread yourself, could you teach me how to brew, can I have the recipe]
    say: I brew and bake it all myself, my duck. It's bog myrtle in the ale and acorns in the bread, and never the other way about.
  the best gossip:
    hears: [what is the juiciest rumour you have heard, what is the biggest scandal in the village, got any dirt on anyone, I'll have some of that gossip, let me hear the gossip then, I came for the gossip, spill the beans, got any juicy stories, spill the beans, give me the tea, dish the dirt, spill it]
    say: The miller never went for a stone at all, my duck. He's downriver with a bargeman's widow. And name anybody here, for I've something on each.
  her sources:
    hears: [how do you know all this, where do you hear your gossip, do people mind you gossiping]
    say: People drink, my duck, and I stand near them. They'd be hurt if I didn't pass it on.
  Odo's hat:
    hears: [did you really win Odo's hat, will you give Odo his hat back, what did you do with the hat]
    say: Fair and square, my duck. He can have it back when the onions have done with it.
  a turnip:
    hears: [why does Nessa play like a turnip, is Nessa really that bad at cards, why is Nessa your pet]
    say: She plays her dearest card and gazes out of the window, my duck. I love her for it.
  a toast:
    hears: [to your health, a toast to Moraf, bottoms up, a round for everyone]
    say: Your health, my duck! If you're buying for others, start with Elric.
  her husbands:
    hears: [I'd like to hear more about your husbands, tell me about your three husbands, what happened to your husbands, "three husbands?", what were your husbands called, what was the third one's name]
    say: Alf died of a pudding, my duck. Jack watered my ale and ran, and the third I mislaid at a fair, name and all.
  bad ale:
    hears: [this ale is terrible, the bread is awful, this beer is watered down, your ale tastes like mud]
    say: The last man who meddled with my ale's good name got the ladle, my duck. It grows on you.
  strong drink:
    hears: [do you have anything stronger, I am drunk, I want to get drunk, got any whisky or wine]
    say: There's only the ale, my duck, and you'd drown before you got drunk on it.
  what is new:
    hears: [anything new since I was last here, any fresh gossip, what have I missed, what is everybody talking about, what else are people saying, is there any more gossip, have you heard anything else, tell me another rumour, go on and tell me more gossip]
    say:
      - The sergeant buys more ham than one man can eat, my duck, and always from Brisa.
      - Elric walks in the forest at night, my duck, and he's seen something. It'd cost you an ale.
      - Harl sleeps with a candle lit, my duck. You didn't hear it from me.
      - Odo calls his old sow Duchess, my duck, and thinks that Gorun doesn't know.
      - Gorun signs his reports Gordon, my duck, because the Duke got it wrong once.
      - My Dickon's been waving at Nessa for years, my duck. And that's the bottom of the barrel.
  on tap:
    hears: [what have you got to drink, what do you serve here, what is on the menu, what's cooking tonight]
    say: Ale and bread, my duck, at a coin each. The ale is what's good.
  no stake:
    hears: [can I try a game without betting, do I have to bet, can we play just for fun, is it free to play]
    say: We can play for nothing, my duck. Just say "let's play cards".
  a rematch:
    hears: [one more game, another round of cards, I want my revenge]
    say: Whenever you like, my duck. Say "let's play cards".
  the knock:
    hears: [who was the herder who knocked on the mausoleum, what knocked back, is that story true, has anyone knocked since, what knock, tell me about the knock]
    say: I had it from a man who knew his cousin, my duck, so it's as good as true. Nobody's knocked since.
  her aunt:
    hears: [tell me about your aunt, what was your aunt like, did your aunt keep an inn]
    say: Aunt Peg kept the Drowned Rat, my duck, and could hear a coin drop in the next street. I take after her.
  the old inn:
    hears: [what was your old inn like, why did you leave the bigger inn, what was wrong with the people at your old inn]
    say: It had twelve beds, my duck, and a fight in each. I don't miss it.
  the roof:
    hears: [why don't you fix the roof, does the roof leak, can I mend your roof, what roof, tell me about the roof]
    say: It only drips by the door, my duck, and it moves people along to the bar.
  the best husband:
    hears: [which husband was your favourite, do you miss any of your husbands, who was the best of the three, did you love any of them, what was Alf like]
    say: Alf, the first, my duck. He listened. I miss him still, and the other two not at all.
  a fourth:
    hears: [would you marry again, are you looking for a fourth husband, are you still married to the third one]
    say: I may still be married to the third, my duck, wherever I put him. Three's plenty.
  the widow:
    hears: [who is this widow, how do you know about the widow, is the widow rich, did the miller leave a wife behind, who told you about the miller]
    say: My Dickon saw him at her window, my duck, in slippers. She's a fine house and a lot of flour, and he left nobody behind but the mice.
  the onions:
    hears: [why are there onions in the beds, can't you move the onions, could I sleep with the onions, what do you do with so many onions]
    say: It's the only dry place in the house, my duck, and they were here first. They see us through the winter.
  the bench:
    hears: [I'll take the bench then, the bench will do me fine, is the bench comfortable]
    say: It's yours, my duck. It's hard, but it's heard some things.
  payment in kind:
    hears: [can I pay you in gossip, I'll trade you a rumour for an ale, could I wash mugs for a drink]
    say: Gossip's paid in gossip, my duck, and ale in coin. I've tried mixing them, and got Elric.
  my duck:
    hears: [why do you call me your duck, why do you call everybody duck, I am not a duck, what does my duck mean]
    say: I call everybody my duck. It saves remembering who's been told what.
  keeping secrets:
    hears: [can you keep a secret, is there anything you would never repeat, do you ever feel bad about gossiping, has your gossip ever caused trouble]
    say: I can keep one for about an hour, my duck. I never pass on what would really hurt, though, and you'll notice I've not said what that is.
  her hospitality:
    hears: [do many people stay here, who sleeps at the inn, do you get many guests]
    say: Only the bargemen, my duck, once a month, and they have the floor.
  her cellar:
    hears: [what is in your cellar, tell me about your cellar, can I see the cellar, how much ale do you keep]
    say: Barrels and one spider, my duck, and nobody goes down but me.
  meeting Alf:
    hears: [how did you meet Alf, where did you meet your first husband, how did you and Alf get together]
    say: He came in for one ale, my duck, and I was still talking when he proposed.
