# Maud Tolliver's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work:
    say: It's hard on the feet, my duck, but I'd only be listening at doors otherwise.
  how it began:
    say: My aunt taught me to brew, my duck, and I was born nosy. An inn was the only thing for it.
  life before:
    say: I kept a bigger inn downriver, my duck, with worse people in it.
  why they came:
    say: I'd run out of husbands, my duck, and here was a village with no inn.
  childhood:
    say: I grew up under my aunt's bar, my duck, where you hear everything and nobody sees you.
  parents:
    say: Both gone, my duck. They were quiet people, and never knew where they got me.
  best memory:
    say: The night I won Odo's hat, my duck. Better than all three weddings.
  regrets:
    say: Only the second husband, my duck. It was a good ladle.
  troubles:
    say: Only that Elric knows something I don't, my duck. It's like a stone in my shoe.
  dislikes:
    say: Bad losers, my duck, and people who stop halfway through a story.
  leaving:
    say: No, my duck. I'd have to learn a whole new set of people's business.
  favourite place:
    say: Behind my own bar, my duck. You can hear all four corners.
  rest:
    say: I sleep with one ear open, my duck, and never a day off. I might miss something.
  own secret:
    say: I can't keep one long enough, my duck. Elric has one, and he'll tell it for an ale.
  trade:
    say: It's a coin at a time, my duck, but it's every night.
  their day:
    say: Quiet so far, my duck, but I've hopes of you. Ask me for the gossip.
  first days:
    say: I came four years after the first barge, my duck. They'd been drinking water all that time, poor lambs.
  a tale:
    say: They say a herder once knocked on the mausoleum for a dare, my duck, and something knocked back. He left on the next barge, under the ham.
  strange sights:
    say: Only Elric, my duck, walking off to the forest at night. He knows something, and it'd cost you an ale.
  playing cards:
    say: I play every day, my duck, and I'm the best in Moraf. Say "let's play cards".
  the inn:
    say: I'm always here, my duck. The others come in between seven and nine.
  wisdom:
    say: Listen more than you pour, my duck, and never marry a man who waters things.
  a job:
    say: I've no work for you, my duck, with only nine mugs to wash. Herding's what pays, so see Odo at the sty.
  a drink:
    say: Bless you, my duck, but I've a cellar full. Take it to Elric.
  something free:
    say: Only the gossip's free, my duck, and the bench.
  sitting:
    say: Sit wherever's dry, my duck, and stay as long as you like.
  friendship:
    say: We're friends already, my duck. Now tell me everything.
  the player:
    say: I like you, my duck. You've an honest face, and I mean to find out what's behind it.
  newcomers:
    say: We get precious few, my duck, and we love them. We've heard all of each other's stories.
  leaving with plans:
    say: Off you go, my duck, and bring me back some news.
  nothing more:
    say: Right you are, my duck. You know where I am.
  back again:
    say: There you are, {name}, my duck! Sit down and tell me all about it.
  a fine place:
    say: Isn't it, my duck? And it only drips by the door.
  discretion:
    say: That's what I always say, my duck.
  weary:
    say: Take the bench, my duck, and put your feet up. It costs nothing.
  duties:
    say: I brew, I bake, I pour and I listen, my duck. Mostly I listen.
  time in the job:
    say: I've run this inn for fifteen years, my duck.
  happiness:
    say: I'm happy here, my duck. It's small enough to know everything.
  loneliness:
    say: I am never lonely in an inn, my duck. I should be so lucky.
  beliefs:
    say: I believe everything I'm told, my duck, until I've passed it on.
  favourite food:
    say: I like a bit of fried perch, and my own ale with it.
  spare time:
    say: I play cards in my spare time, my duck, and in the other kind too.
  hopes:
    say: I dream of somebody giving me a proper game of cards.
  fears:
    say: I'm only afraid of being the last to know.
  friends:
    say: &friends They are all my friends, my duck, but Nessa is my pet.
  recommendation:
    say: The ale is what's good here, my duck. The bread is more of an experience.
  love life:
    say: I've no sweetheart just now, my duck, and my ladle's glad of the rest.
  errand:
    say: &errand I need no help, my duck, but it's kind of you. You might take poor Elric an ale.
  liking the job:
    say: I love the job, my duck. People pay me and then tell me things.
  refund:
    say: No refunds, my duck. What's poured is poured.
  what are you doing:
    say: Wiping a mug and listening, my duck. It's all one job.
  learning cards:
    say: Say "let's play cards", my duck, and we'll play for nothing. Your moves are listed, and you type a number. Bring me from 12 life to 0, if you can.
  a game lost:
    say: Never mind, my duck. Everybody loses to somebody, and it's mostly me.
  sweethearts:
    say: Well, my duck, the sergeant buys more ham than one man can eat, and he always buys it from Brisa. I say no more.
  winning at cards:
    say: Spend all your mana and keep a blocker at home, my duck. It won't be enough, but you'll last longer.
  a game over:
    say: Well played yourself, my duck. Say "let's play cards" when you want another.
  a game won:
    say: Good for you, my duck. If it was me you beat, I had a cold coming.
  table talk:
    say: I play the same against everybody, my duck. It's kinder in the long run.
  cheating:
    say: I've never needed to cheat, my duck. We have the same deck, and I can't see your hand.
  best card:
    say: I've boars and owls, my duck, but Spark's my darling. One mana, two damage, and I've four of them.
  richest:
    say: I couldn't say, my duck, but people will keep playing me at cards.
  oddest:
    say: Elric, my duck. Harl has his candle and Odo has his Duchess, but Elric has a secret that even I don't know.
  the miller's return:
    say: He'll not be back, my duck. My Wat saw him at the widow's window, in slippers.
  the secret told:
    say: Stop there, my duck! I'll have it from Elric himself one day. It's the one thing I've left to look forward to.
    when: {flag: stood elric a drink}
  the sexton's secret:
    say: Even I can't get it out of him, my duck. Buy an ale, give it to him, and ask.
  remembering Annis:
    say: Annis was Elric's wife, my duck, and had a laugh that shook the mugs. The fever took her six years ago, and he's been thirsty since.
  the candle:
    say: I see his candle from my attic, my duck. They say he was left on sentry in a cellar once, and forgotten for three days.
  Harl and Brisa:
    say: He's bought ham every day for five years, my duck, and she gives him the good end. At this rate they'll be wed at ninety.
  Brisa's husband:
    say: That was Denny, my duck. He talked for nine years, and when he asked what she thought, she told him. He took the next barge.
  Nessa's heart:
    say: No, my duck. My Wat's been waving from the barge for years, and she thinks it's her father.
  Elric's tab:
    say: Forty ales he had, my duck, and then offered to settle with a grave. A nice one, mind. But no tabs since.
  winnings:
    say: I win nearly always, my duck. It's paid for the roof, all but the bit by the door.
  a bed:
    say: Both my beds are full of drying onions, my duck. You're welcome to the bench, for nothing.
  a compliment:
    say: Oh, go on with you, my duck. No, do go on.
  nice things:
    say: You've good eyes, my duck. I've been admired by experts.
  a criticism:
    say: I'm an acquired taste, my duck, like the bread.
  about the player:
    say: Go on, my duck, I'm all ears. It'll be round the village by morning.
  an introduction:
    say: Pleased to know you, my duck. I'll forget the name, but never the business.
  their fame:
    say: All true, my duck, and there's more. What would you like to know?
  gossip offered:
    say: Ooh, go on, my duck. I'll have heard it, but I do like it fresh.
  courting:
    say: Bless you, my duck, but three weddings was plenty. I'd only mislay you.
  siblings:
    say: I was the only one, my duck. Mother said that I talked enough for six.
  knowing everybody:
    say: Every one, my duck, and better than they'd like. Ask me what I think of any of them.
  reputation:
    say: They love me, my duck. They daren't not.
  good wishes:
    say: Bless you, my duck. And the same to you.
  gratitude:
    say: Any time, my duck.
  condolence:
    say: Bless you, my duck. Worse things happen downriver.
  whereabouts:
    say: I'm always here, my duck. We never close.
  Maud's gossip:
    say: It's all true, my duck, or it will be.
  hunger:
    say: There's bread, my duck, at a coin a loaf. Nobody needs it here, but it passes the time.
  gambling for land:
    say: You can bet up to 20 a game, my duck. But winnings alone won't get you land, even supposing you had any.

facts:
  errand:
    about: *errand
  Maud Tolliver:
    best friend: *friends
