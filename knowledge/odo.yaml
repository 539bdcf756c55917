facts:
  Odo Crake:
    about: Odo Crake, that's me. Forty years among pigs, and I've never met one I liked less than a person.
    spouse: Never married. Nobody would share me with the pigs.
    history: I came up on the first barge, sat on six pigs.
    origin: I was born on a pig farm downriver, and my brother's got it now.
    duties: I feed the pigs, muck them out, and sell them to anybody with a kind face.
    time in the job: I've kept pigs forty years, nineteen of them here.
    happiness: I'm happy as a pig here, and I've checked.
    hours: I sell pigs day and night. At noon I'm at the pump, and from nine to eleven at night I'm at the inn.
    loneliness: Lonely? Not with Duchess to talk to.
    beliefs: I believe that pigs go to heaven. I'm less sure of the rest of us.
    favourite food: Bread and a mug of ale for me. I never eat ham, in case I knew it.
    spare time: Of an evening I go to the inn. With an hour spare, I scratch Duchess with a stick.
    hopes: I'd like to find one truffle before I die.
    fears: I'm afraid of wolves, on the pigs' account.
    friends: My best friend's Duchess. After her, Elric.
    recommendation: I'd start with one pig, and keep a coin for ham. One pig's as good as another.
    love life: There's nobody but Duchess, whatever Maud tells you.
    family: I've a brother downriver, and no children but the pigs.
    likes: I like pigs, and people who like pigs.
  pig:
    about:
      - A pig'll trot after whoever paid for it. Get it to the oaks, wait till it's fat, then see the butcher.
      - You can manage six pigs at a time. Try seven and they'll be managing you.
    weight: forty pounds
    fate: I do feel sorry when they go to the butcher. But they've had acorns and a walk, and that's more than some get.
    how to give back: I don't take pigs back, it confuses them. Brisa'll give you 4 coins for a thin one.
    how to name: You can't name them, and you're better not to. I named one, and I've still got her.
    supply: I've more pigs than I can count, and I never run out.
    opinion: I love pigs. You always know where you are with one.
    reason for the price: I could fatten them myself, but my knees won't go to the oaks. That's why they're cheap.
  fat pig:
    weight: two hundred pounds
  runt:
    about: A runt's the smallest of the litter, and fattens like any other, but fetches half. Come with no pigs and too few coins for one, and it's yours for nothing.
  Duchess:
    aliases: [sow, favourite pig, best pig]
    about: Duchess is my old sow, my favourite pig, and mother to all the rest. She's called that for her manners, so don't tell Gorun.
    location: sty
    age: nine years
    said_as: Duchess
    pronoun: she
    price: Duchess is not for sale, at any price.
    how to pet: You can pet her if you like. Behind the ears, and mind your fingers.
    weight: four hundred pounds
    nickname: My favourite pig is called Duchess. Don't tell Gorun.
  wolf:
    about: A wolf'll watch your pigs a while before it comes. Drop a ham when you get to the oaks and it'll have that, then go home to sleep.
  truffle:
    about: Never found a truffle, and there's nobody to buy one. Duchess has, going by her face.
  Gorun Iksa:
    opinion: Gorun's fair, for a man with clean boots.
  Brisa Hock:
    opinion: Brisa pays on the nail. I just don't stay to watch.
  telling Gorun:
    aliases: [tell Gorun]
    about: Gorun's the Duke's man, and the Duke has a Duchess of his own. He mightn't care to share the name with a sow.
    said_as: telling Gorun
  Odo's brother:
    about: My brother has the old farm downriver. He's gone over to sheep, so we don't write.
    occupation: My brother keeps sheep, on the old farm downriver.
    name: He's called Perkin.
  Maud Tolliver:
    opinion: Maud's a good sort. She lets me in with my boots on.
  Sergeant Harl:
    opinion: Harl's stiff, but his lads have saved a lot of my pigs.
  Nessa Weir:
    opinion: Nessa's a quiet lass. She'd have been good with pigs.
  Elric Dunn:
    opinion: Elric's good company, if you're buying.
  cards:
    about: I don't play cards, not since Maud had my hat. Try her at the inn, or Nessa at the jetty, and say "let's play cards".
  errand:
    about: I manage, thanks. If you want to help, buy a pig and give it a good walk to the oaks.
  credit:
    about: I don't lend, and I don't do credit. Come with no pigs and under 5 coins, though, and you can have a runt for nothing.
  discount:
    about: No discounts, new or old. A pig's 5 coins, and you'll double that.
  refund:
    about: No refunds, it confuses the pigs. Brisa'll give you 4 coins for a thin one.
  smell:
    aliases: [stink, stench]
    about: That smell's the pigs. You stop noticing after ten years or so.
  work:
    opinion: I love the job. I'd not swap it for the Duke's.
    about: I've work for anybody. Buy a pig off me for 5 coins, fatten it at the oaks, and the butcher'll give you 10.

replies:
  what are you doing:
    hears: [what are you up to, what are you doing right now, are you busy]
    say: Mucking out. It's that or feeding, and the one leads to the other.
  a lost pig:
    hears: [the wolf got one of them, a wolf killed two of my pigs, I lost one to the wolf, my pig got eaten, the wolves ate them all, one of my pigs is gone, a skeleton killed my pig]
    say: Poor little beggar. It happens to every herder. Drop a ham first thing at the oaks, and if you're ever broke and pigless, I'll find you a runt.
  sent here:
    hears: [Gorun sent me, the steward told me to come and see you, Odo said I should talk to you, I was sent to you]
    say: Then you'll be wanting a pig. They're 5 coins each, and you've only to ask.
  pigs' names:
    hears: [do the pigs have names, what is this pig called, what should I call my pig]
    say: Only Duchess has a name. Name a pig and you'll never sell it.
  eating pork:
    hears: [do you eat pork, do you eat your own pigs, would you ever eat Duchess]
    say: Never a bite. It might be somebody I knew.
  a soft spot:
    hears: [do you fancy Brisa, are you sweet on Maud, do you have your eye on anyone]
    say: Get away with you. There's nobody but Duchess.
  his hat:
    hears: [what happened to your hat, did you get your hat back, Maud won your hat?]
    say: I bet it on a good hand, and hers was better. She keeps onions in it.
  his knees:
    hears: [what is wrong with your knees, why don't you fatten them yourself]
    say: Forty years of being leaned on by pigs. They'll get me to the inn, but not to the oaks.
  fine pigs:
    hears: [your pigs are lovely, what cute pigs, Duchess is beautiful, hello Duchess, I scratch the pig behind the ears]
    say: You've an eye for a pig, I can tell. She likes you.
  taking care:
    hears: [I will take good care of them, I promise to look after her, I won't let the wolves get it]
    say: See that you do. Ham first, then acorns.
  how many pigs:
    hears: [how many pigs do you have, how many pigs are in the sty]
    say: More than I can count, and they won't stand still for it. I never run out.
