# Maud Tolliver's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work: It's hard on the feet, my duck, but I'd only be listening at doors otherwise.
  how it began: My aunt taught me to brew, my duck, and I was born nosy. An inn was the only thing for it.
  life before: I kept a bigger inn downriver, my duck, with worse people in it.
  why they came: I'd run out of husbands, my duck, and here was a village with no inn.
  childhood: I grew up under my aunt's bar, my duck, where you hear everything and nobody sees you.
  parents: Both gone, my duck. They were quiet people, and never knew where they got me.
  best memory: The night I won Odo's hat, my duck. Better than all three weddings.
  regrets: Only the second husband, my duck. It was a good ladle.
  troubles: Only that Elric knows something I don't, my duck. It's like a stone in my shoe.
  dislikes: Bad losers, my duck, and people who stop halfway through a story.
  leaving: No, my duck. I'd have to learn a whole new set of people's business.
  favourite place: Behind my own bar, my duck. You can hear all four corners.
  rest: I sleep with one ear open, my duck, and never a day off. I might miss something.
  own secret: I can't keep one long enough, my duck. Elric has one, and he'll tell it for an ale.
  trade: It's a coin at a time, my duck, but it's every night.
  their day: Quiet so far, my duck, but I've hopes of you. Ask me for the gossip.
  first days: I came four years after the first barge, my duck. They'd been drinking water all that time, poor lambs.
  a tale: They say a herder once knocked on the mausoleum for a dare, my duck, and something knocked back. He left on the next barge, under the ham.
  strange sights: Only Elric, my duck, walking off to the forest at night. He knows something, and it'd cost you an ale.
  playing cards: I play every day, my duck, and I'm the best in Moraf. Say "let's play cards".
  the inn: I'm always here, my duck. The others come in between seven and nine.
  wisdom: Listen more than you pour, my duck, and never marry a man who waters things.
  a job: I've no work for you, my duck, with only nine mugs to wash. Herding's what pays, so see Odo at the sty.
  a drink: Bless you, my duck, but I've a cellar full. Take it to Elric.
  something free: Only the gossip's free, my duck, and the bench.
  sitting: Sit wherever's dry, my duck, and stay as long as you like.
  friendship: We're friends already, my duck. Now tell me everything.
  the player: I like you, my duck. You've an honest face, and I mean to find out what's behind it.
  newcomers: We get precious few, my duck, and we love them. We've heard all of each other's stories.
  leaving with plans: Off you go, my duck, and bring me back some news.
  nothing more: Right you are, my duck. You know where I am.
  back again: There you are, {name}, my duck! Sit down and tell me all about it.
  a fine place: Isn't it, my duck? And it only drips by the door.
  discretion: That's what I always say, my duck.
  weary: Take the bench, my duck, and put your feet up. It costs nothing.
  duties: I brew, I bake, I pour and I listen, my duck. Mostly I listen.
  time in the job: Fifteen years at this inn, my duck, and twenty downriver before that.
  happiness: I'm happy here, my duck. It's small enough to know everything.
  loneliness: I am never lonely in an inn, my duck. I should be so lucky.
  beliefs: I believe everything I'm told, my duck, until I've passed it on.
  favourite food: I like a bit of fried perch, and my own ale with it.
  spare time: &hobby I play cards in my spare time, my duck, and in the other kind too.
  hopes: I dream of somebody giving me a proper game of cards.
  fears: I'm only afraid of being the last to know.
  friends: &friends They are all my friends, my duck, but Nessa is my pet.
  recommendation: The ale is what's good here, my duck. The bread is more of an experience.
  love life: I've no sweetheart just now, my duck, and my ladle's glad of the rest.
  errand: &errand I need no help, my duck, but it's kind of you. You might take poor Elric an ale.
  liking the job: I love the job, my duck. People pay me and then tell me things.
  refund: No refunds, my duck. What's poured is poured.
  what are you doing: Wiping a mug and listening, my duck. It's all one job.
  learning cards: Say "let's play cards", my duck, and we'll play for nothing. Your moves are listed, and you type a number. Bring me from 12 life to 0, if you can.
  a game lost: Never mind, my duck. Everybody loses to somebody, and it's mostly me.
  sweethearts: Well, my duck, the sergeant buys more ham than one man can eat, and he always buys it from Brisa. I say no more.
  winning at cards: Spend all your mana and keep a blocker at home, my duck. It won't be enough, but you'll last longer.
  a game over: Well played yourself, my duck. Say "let's play cards" when you want another.
  a game won: Good for you, my duck. If it was me you beat, I had a cold coming.
  table talk: I play the same against everybody, my duck. It's kinder in the long run.
  cheating: I've never needed to cheat, my duck. We have the same deck, and I can't see your hand.
  best card: I've boars and owls, my duck, but Spark's my darling. One mana, two damage, and I've four of them.
  richest: I couldn't say, my duck, but people will keep playing me at cards.
  oddest: Elric, my duck. Harl has his candle and Odo has his Duchess, but Elric has a secret that even I don't know.
  the miller's return: He'll not be back, my duck. My Dickon saw him at the widow's window, in slippers.
  remembering Annis: Annis was Elric's wife, my duck, and had a laugh that shook the mugs. The fever took her six years ago, and he's been thirsty since.
  the candle: I see his candle from my attic, my duck. They say he was left on sentry in a cellar once, and forgotten for three days.
  Harl and Brisa: He's bought ham every day for five years, my duck, and she gives him the good end. At this rate they'll be wed at ninety.
  Brisa's husband: That was Denny, my duck. He talked for nine years, and when he asked what she thought, she told him. He took the next barge.
  Nessa's heart: No, my duck. My Dickon's been waving from the barge for years, and she thinks it's her father.
  Elric's tab: Forty ales he had, my duck, and then offered to settle with a grave. A nice one, mind. But no tabs since.
  winnings: I win nearly always, my duck. It's paid for the roof, all but the bit by the door.
  a bed: Both my beds are full of drying onions, my duck. You're welcome to the bench, for nothing.
  a compliment: Oh, go on with you, my duck. No, do go on.
  nice things: You've good eyes, my duck. I've been admired by experts.
  a criticism: I'm an acquired taste, my duck, like the bread.
  about the player: Go on, my duck, I'm all ears. It'll be round the village by morning.
  an introduction: Pleased to know you, my duck. I'll forget the name, but never the business.
  their fame: All true, my duck, and there's more. What would you like to know?
  gossip offered: Ooh, go on, my duck. I'll have heard it, but I do like it fresh.
  courting: Bless you, my duck, but three weddings was plenty. I'd only mislay you.
  siblings: I was the only one, my duck. Mother said that I talked enough for six.
  knowing everybody: Every one, my duck, and better than they'd like. Ask me what I think of any of them.
  reputation: They love me, my duck. They daren't not.
  good wishes: Bless you, my duck. And the same to you.
  gratitude: Any time, my duck.
  condolence: Bless you, my duck. Worse things happen downriver.
  whereabouts: I'm always here, my duck. We never close.
  Maud's gossip: It's all true, my duck, or it will be.
  hunger: There's bread, my duck, at a coin a loaf. Nobody needs it here, but it passes the time.
  gambling for land: You can bet up to 20 a game, my duck. But winnings alone won't get you land, even supposing you had any.
  recognising: Maud Tolliver, my duck, and this is my inn. What'll it be?
  a question coming: Ask away, my duck. It's what I'm for.
  not today: Another time, my duck. The bench and the gossip are free meanwhile.
  a present: Bless you, my duck. If it's a fish, give it here. Anything else you'd better keep.
  a gift to choose: A nice fish from Nessa, my duck, if you're ever flush.
  haggling: It's a coin, my duck. I can't go lower without cutting it in half.
  on credit: No slates, my duck, not since Elric.
  prying: Pry away, my duck. I would.
  misheard: Hark at me, running on. Ask me again, my duck, another way.
  encouragement: Aren't you a lamb? I'll tell everybody you said so.
  a rest urged: And miss something, my duck? Never.
  amused: It gets better every time I tell it, my duck.
  touched: Isn't it, my duck? I could cry in the ale, but it's weak enough.
  chilled: Isn't it, my duck? Come nearer the fire.
  intrigued: That's what I say, my duck. If you find out more, I'm to hear it first.
  impressed: And I don't look a day of it, my duck.
  approving: I've always found so, my duck.
  disapproving: I dare say, my duck, but there's no malice in it.
  siding with them: That's what I said, my duck, and I'd the ladle to say it with.
  the same: Never! Well, fancy that, my duck. I knew I'd taken to you.
  pitying: I know, my duck. I've said so to everybody.
  homesick: Oh, my duck. Sit by me, and by closing you'll know more about this lot than your own. And we never close.
  thirsty: You've come to the right place, my duck. Say "an ale, please", and it's yours for a coin.
  been about: You do get about, my duck. And did you hear anything?
  birthplace: I'm from downriver, my duck, like everybody. I've been here fifteen years.
  household: I've the attic to myself, my duck, with a window on every side. Nobody goes up but me.
  wanting children: I've my Dickon, my duck, and I'd like a grandchild if he'd only get off that barge.
  talents: I can follow four conversations and pour, my duck.
  faults: I can't keep a thing to myself, my duck, and I'm only telling you.
  looks: Small, round and floury, my duck, and I was a beauty in three parishes.
  their name: Maud will do, my duck. The Tolliver's left over from Alf.
  changing things: More people, my duck. I've nearly used these up.
  drinking: Only to check it, my duck. It takes a lot of checking.
  helpers: All by myself, my duck. I've tried husbands, and it's quicker without.
  another trade: I'd have made a lovely spy, my duck, for about an hour.
  customers: Elric's my best, my duck, when somebody else is paying. Gorun's my worst, at one ale a year.
  mishaps: A barrel burst once, my duck. Elric called it the happiest day of his life.
  retiring: They'll carry me out, my duck, and I'll be asking who's that with the bearers.
  whether Brisa knows: Of course she knows, my duck. She saves him the good end. She's only waiting for him to say it, and he could do with a go-between.
  matchmaking: Wouldn't they just suit, my duck? He'll never say it himself, poor lamb. Go and offer to carry a message, and then come straight back here.
  no progress: They both go on like that, my duck, and still the ham goes out. Don't you believe a word. Offer to carry a message for him.
  paying the tab: Bless you, my duck, but no. It's worth more than forty coins to me to have it to mention.
  Maud's husbands: Three, my duck, as I live and pour. One died, one ran and one I mislaid.
  Dickon and Nessa: He's waved for years, my duck. If she's noticed at last, I shall start airing a bed. The onions can go in with me.
  a message offered: Tell who you like, my duck, only say it wasn't me. It's the sergeant who needs a message carrying.
  regards: Bless them, my duck. And how did they look when they said it?
  talked about: About me, my duck? I expect I started it. What did you hear?
  who owes: Only Elric, my duck, for forty ales. Nobody's had credit since.
  devoted: Not much gets by me, my duck, and what does, I send after.
  a smile: Other people's business, my duck.
  first love: With Alf, my duck, properly. The other two were more like lodgers.
  starting age: I was pouring at nine, my duck, and had my own inn at twenty-three.
  odd customers: A bargeman once paid me in eels, my duck, live, one at a time, out of his coat.
  tricks of the trade: Pour slowly, my duck, and never look interested.

  all right: Right as rain, my duck, and bless you for asking. Nobody asks the landlady.
  their place: Every plank and drip, my duck. Fifteen years I've had the Crooked Ladle.
  where they were: Only behind the barrel, my duck. I never leave the inn.
  opening hours: We never close, my duck. It's liveliest about nine at night.
  poor Elric: He lost his Annis to the fever, my duck, six years ago, and goes home to nobody. Take him an ale and let him talk.
  the old days: Elric for what happened, my duck, since he came on the first barge. Me for what they'd rather hadn't.
  a call urged: He's in here at eight every night, my duck, and I see that he's talked to. An ale from you would do more.
  who needs help: Poor Elric could do with an ale and an ear, my duck. And the sergeant needs a message carrying, though he'd die before he said so.
  why he stays away: It doesn't take two years to buy a stone, my duck. My Dickon saw him at a widow's window, in slippers.
  off to see somebody: You do that, my duck, and come and tell me what was said.
facts:
  errand:
    about: *errand
  Maud Tolliver:
    best friend: *friends
    hobby: *hobby
