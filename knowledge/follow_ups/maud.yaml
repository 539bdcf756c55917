# What players say next, after something that Maud Tolliver has said or is known for.
replies:
  her fame:
    hears: [I hear you are the best card player around, they say nobody can beat you, I bet I can beat you, are you good]
    say: I'm the best in Moraf, my duck. Say "let's play cards" and find out for yourself.
  her teacher:
    hears: [who taught you to play cards, where did you learn to play, how did you get so good at cards]
    say: My first husband taught me, my duck, and then wished that he hadn't.
  deserving it:
    hears: [what did your second husband do to deserve that, why did you hit your husband, why did you bend the ladle on him, was he hurt by the ladle, why did the second one run]
    say: He watered my ale, my duck. The ladle came off worse, and he ran off downriver.
  mislaid:
    hears: [how do you mislay a husband, what happened to the third husband, how on earth did you lose a husband at a fair, did you ever find the one you mislaid]
    say: I told him to wait by the pie stall, my duck, and then I couldn't think which fair it was.
  the first husband:
    hears: [how did your first husband die, what were your husbands called, would you marry again, which husband was your favourite, how does a man die of a pudding, do you miss any of your husbands, how did your husbands die]
    say: There was Alf, my favourite, who died of a whole pudding for a bet. Then Jack, then the other one. Three's plenty, my duck.
  busy hours:
    hears: [when does it get busy in here, does Odo come here often, it is quiet in here, who comes in here, who are your regulars, when is it busy]
    say: It's quiet by day, my duck. Nessa comes in at seven, Elric at eight, and Odo and Brisa at nine, every night of their lives.
  pigs indoors:
    hears: [can I bring my pigs in here, do you mind the pigs, sorry about the pigs]
    say: Pigs are welcome, my duck. I've served worse.
  good ale:
    hears: [this ale is good, that was a fine ale, the bread is lovely]
    say: I make it myself, my duck, so you may say that again.
  years at the inn:
    hears: [how long have you run the inn, how long have you had this place, have you always been an innkeeper]
    say: Fifteen years here, my duck, and twenty downriver before that.
  last defeat:
    hears: [have you ever lost at cards, who beat you in the spring, has anyone ever beaten you, when did you last lose a game]
    say: A bargeman beat me in the spring, my duck, while I had a cold. I don't count anything since.
  her son:
    hears: [do you miss your son, does Wat ever visit, which husband was Wat's father, is your son married]
    say: Wat's Alf's boy, my duck, and not wed yet. I see him once a month, which is just long enough to miss him.
  brewing:
    hears: [do you brew the ale yourself, what is the secret of your ale, how do you make the ale, do you bake the bread yourself, could you teach me how to brew, can I have the recipe]
    say: I brew and bake it all myself, my duck. It's bog myrtle in the ale and acorns in the bread, and never the other way about.
  the best gossip:
    hears: [what is the juiciest rumour you have heard, what is the biggest scandal in the village, got any dirt on anyone]
    say: The miller never went for a stone at all, my duck. He's downriver with a bargeman's widow, and wearing the bargeman's slippers.
  her sources:
    hears: [how do you know all this, where do you hear your gossip, do people mind you gossiping]
    say: People drink, my duck, and I stand near them. They'd be hurt if I didn't pass it on.
  gossip of Gorun:
    hears: [any gossip about Gorun, does the steward have any secrets, what is the dirt on Gorun, tell me something about Gorun]
    say: He signs his reports Gordon, my duck, because the Duke got it wrong once.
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
    hears: [I'd like to hear more about your husbands, tell me about your three husbands, what happened to your husbands, "three husbands?"]
    say: Alf died of a pudding, my duck. Jack watered my ale and ran, and the third I mislaid at a fair.
  bad ale:
    hears: [this ale is terrible, the bread is awful, this beer is watered down, your ale tastes like mud]
    say: The last man who meddled with my ale's good name got the ladle, my duck. It grows on you.
  strong drink:
    hears: [do you have anything stronger, I am drunk, I want to get drunk, got any whisky or wine]
    say: There's only the ale, my duck, and you'd drown before you got drunk on it.
  what is new:
    hears: [anything new since I was last here, any fresh gossip, what have I missed, what is everybody talking about]
    say: It's all Elric's secret, my duck, and the pig that got into the chapel, and how much ham the sergeant buys.
  on tap:
    hears: [what have you got to drink, what do you serve here, what is on the menu, what's cooking tonight]
    say: Ale and bread, my duck, at a coin each. The ale is what's good.
  gossip of Elric:
    hears: [tell me something about Elric, any gossip about the sexton, what is the dirt on Elric]
    say: He walks in the forest at night, my duck, and he's seen something. He owes me for forty ales, too.
  gossip of Nessa:
    hears: [tell me something about Nessa, any gossip about the fisher girl, what is the dirt on Nessa]
    say: She's been after the same pike for nine years, my duck, and I don't believe she wants to catch it.
  gossip of Brisa:
    hears: [tell me something about Brisa, any gossip about the butcher, what is the dirt on Brisa]
    say: She keeps the good end of the ham for the sergeant, my duck. For Brisa, that's a sonnet.
  gossip of Harl:
    hears: [tell me something about Harl, any gossip about the sergeant, what is the dirt on Harl]
    say: He sleeps with a candle lit, my duck, and buys more ham than one man can eat. You didn't hear it from me.
  gossip of Odo:
    hears: [tell me something about Odo, any gossip about the pig seller, what is the dirt on Odo]
    say: It was Odo who dropped the chapel bell, my duck. And he calls his old sow Duchess.
  no stake:
    hears: [can I try a game without betting, do I have to bet, can we play just for fun, is it free to play]
    say: We can play for nothing, my duck. Just say "let's play cards".
  a rematch:
    hears: [one more game, another round of cards, I want my revenge]
    say: Whenever you like, my duck. Say "let's play cards".
  the knock:
    hears: [who was the herder who knocked on the mausoleum, what knocked back, is that story true, has anyone knocked since]
    say: I had it from a man who knew his cousin, my duck, so it's as good as true. Nobody's knocked since.
  her aunt:
    hears: [tell me about your aunt, what was your aunt like, did your aunt keep an inn]
    say: Aunt Peg kept the Drowned Rat, my duck, and could hear a coin drop in the next street. I take after her.
  the old inn:
    hears: [what was your old inn like, why did you leave the bigger inn, what was wrong with the people at your old inn]
    say: It had twelve beds, my duck, and a fight in each. I don't miss it.
  the roof:
    hears: [why don't you fix the roof, does the roof leak, can I mend your roof]
    say: It only drips by the door, my duck, and it moves people along to the bar.
