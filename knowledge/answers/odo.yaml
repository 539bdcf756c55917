# Odo Crake's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work: It's hard on the knees, and worse on the boots. I'd not give it up.
  how it began: My dad taught me the half of it, and the pigs did the rest. I never thought of doing else.
  life before: I kept pigs downriver, on my dad's farm. Same life, different mud.
  why they came: My brother got the farm, and I got six pigs. I'd heard there were acorns.
  childhood: I grew up in a sty, near enough. I was seven before I knew I wasn't one of the litter.
  parents: Pig folk, both of them, and long gone. Mum could call a sow from two miles.
  best memory: The night Duchess had her first litter. Fourteen, and I cried on every one.
  regrets: I wish I'd kept hold of that bell. And I might have written to my brother.
  troubles: Only my knees, and that wolf. Keep a ham by you, and that's half my worries gone.
  dislikes: Wolves. I get on with everything else, bar sheep.
  leaving: No. Duchess doesn't travel, so nor do I.
  favourite place: The sty, on the warm side of Duchess.
  rest: Pigs don't keep hours, so nor do I. I nod off when they do.
  own secret: Only that my sow's called Duchess, and Gorun's not to know. Elric has a proper one, if you take him an ale.
  pets: There's Duchess, my old sow, though she'd say it's her that keeps me.
  trade: I get by. It all goes back into the pigs, at the front end.
  their day: Fed them, mucked them, fed them. Can't ask for better.
  first days: I was on the first barge, sat on six pigs for nine days. They smelt the acorns before we saw land.
  a tale: Duchess met the wolf once, at the gate. She sat down and looked at it till it remembered something it had to do.
  strange sights: Only the pigs, some nights, all facing the mausoleum and not a grunt among them.
  seen the wolf: I've seen that wolf more than I'd like, always at the oaks. It never comes as far as the sty, mind.
  fear of the forest: Only on the pigs' account. They'd not touch you or me.
  own herding: I've herded forty years, till my knees gave out. The sty's all the land I want.
  the inn: I'm at the inn every night, nine till eleven. You can buy a pig off me there, too.
  wisdom: Eat when there's food and lie down when there's sun. I had that from a pig.
  a job: I've work for anybody. Buy a pig off me for 5 coins, fatten it at the oaks, and the butcher'll give you 10.
  a drink: I'd not say no. Give me an ale any time, and I'll drink your health.
  something free: Only the runt, and that's for when you've no pigs and under 5 coins.
  friendship: Anybody who's good to a pig is a friend of mine, {name}.
  the player: You'll do, {name}. The pigs like you, and they're never wrong.
  leaving with plans: Off you go then, {name}, and shut the gate.
  back again: Now then, {name}. The pigs were asking after you.
  a fine place: It's grand, isn't it, once your nose gives up.
  duties: I feed the pigs, muck them out, and sell them to anybody with a kind face.
  time in the job: I've kept pigs forty years, nineteen of them here.
  happiness: I'm happy as a pig here, and I've checked.
  loneliness: Lonely? Not with Duchess to talk to.
  beliefs: I believe that pigs go to heaven. I'm less sure of the rest of us.
  favourite food: Bread and a mug of ale for me. I never eat ham, in case I knew it.
  spare time: &hobby Of an evening I go to the inn. With an hour spare, I scratch Duchess with a stick.
  hopes: I'd like to find one truffle before I die.
  fears: I'm afraid of wolves, on the pigs' account.
  friends: &friends My best friend's Duchess. After her, Elric.
  recommendation: I'd start with one pig, and keep a coin for ham. One pig's as good as another.
  love life: There's nobody but Duchess, whatever Maud tells you.
  errand: &errand I manage, thanks. If you want to help, buy a pig and give it a good walk to the oaks.
  liking the job: I love the job. I'd not swap it for the Duke's.
  playing cards: I don't play cards, not since Maud had my hat. Try her at the inn, or Nessa at the jetty, and say "let's play cards".
  refund: No refunds, it confuses the pigs. Brisa'll give you 4 coins for a thin one.
  what are you doing: Mucking out. It's that or feeding, and the one leads to the other.
  a lost pig: Poor little beggar. It happens to every herder. Drop a ham first thing at the oaks, and if you're ever broke and pigless, I'll find you a runt.
  sent here: Then you'll be wanting a pig. They're 5 coins each, and you've only to ask.
  herd limit: Six thin ones at a time. Try seven and they'll be herding you.
  pigs' temper: Pigs are cleverer than me and kinder than most. They never bite, so give one a scratch.
  a pig returned: I don't take pigs back, it confuses them. Brisa'll give you 4 coins for a thin one.
  the dropped bell: Aye, I dropped it. A pig went over the side, and I'd only the two hands. The pig was fine.
  the open gate: Between us, Duchess can work the latch. I've not the heart to tell Harl, he's so enjoying it.
  the break-in: It was one of my pigs, and it ate the flowers. I've had a word with it.
  a loan: I don't lend, I'm afraid. Come with no pigs and under 5 coins, though, and you can have a runt for nothing.
  a compliment: Get away with you. You'll have me blushing.
  a criticism: Aye, well. The pigs don't complain.
  thoughts: Pigs, mostly. Ask me about Duchess, if you've an hour.
  their health: I'm never ill and never cold. I wash when it rains, same as the pigs.
  no meat: I do feel it, every time. But they've had acorns and a walk, and that's more than some get. Keep yours, if you can't face it.
  Odo's heart: There's nobody for me but Duchess, and nobody for Gorun but his ledgers.
  siblings: One brother, Perkin, downriver. He's gone over to sheep.
  starting out: Buy a pig off me for 5 coins, and a ham off Brisa for 1. Drop the ham at the oaks, wait a minute, and she'll give you 10 for the pig.
  whereabouts: I'm at the sty, bar noon at the pump and nine till eleven at the inn.
  whom to see:
    say:
      - when: {any: [{has: fat pig}, {has: small fat pig}]}
        say: Go and see Brisa at the butchery. She'll buy that fat pig.
      - when: {any: [{has: pig}, {has: runt pig}]}
        say: Get a ham off Brisa at the butchery, then take your pig to the oaks.
      - Buy a pig off me, and a ham off Brisa at the butchery. Then it's the oaks.
  an introduction: Pleased to know you, {name}. If it's work you're after, it's over this gate, at 5 coins a head.
  recognising: Odo Crake, pig seller, that's me. What can I do for you?
  a question coming: Ask away. I can muck out and listen.
  not today: No hurry. If you're ever down to no pigs and under 5 coins, there's a runt for you.
  a present: That's kind. The only thing I'd take off you is an ale.
  a gift to choose: An ale from Maud's would go down well.
  haggling: It's 5 coins a pig, for one or for six, and I can't budge. You'll double it, mind.
  on credit: I don't lend pigs, for they don't come back. Turn up with no pigs and under 5 coins, though, and you can have a runt for nothing.
  prying: You'll not offend me. I've been sat on by experts.
  misheard: Sorry, I'd half an ear on the pigs. Try me another way.
  amused: Aye, we laughed after. Not at the time, mind.
  touched: Aye, well. Don't set me off.
  impressed: It creeps up on you, like a pig after your dinner.
  approving: It does for me and the pigs.
  the same: Well, there's a thing. I knew you were all right.
  nervous: You'll be right. Nothing here'll touch you, and the pig knows the job.
  fond of pigs: Then you and I'll get on. There's no better company.
  birthplace: I'm from a pig farm downriver. I've been here nineteen years, so I'm nearly local.
  household: It's just me, in a hut behind the sty. You'd not know where the one stops.
  wanting children: I've sat up with sixteen litters. That's been family enough.
  talents: I can guess a pig's weight to the pound. It doesn't go down so well with people.
  faults: I'm soft. I'd never sell a pig if they didn't keep having more.
  looks: Short, wide and no hat. The rest's mud.
  their name: Odo does fine. I was named for a prize boar.
  dreams: I sleep like a hog, and dream of truffles.
  changing things: I'd move the oaks nearer, and the wolves further off.
  drinking: A mug of an evening does me. I'd not say no if you gave me one.
  helpers: It's just me and Duchess, and she's more of a foreman.
  another trade: I tried thinking of something else once, and it was pigs again.
  customers: Herders, like yourself. The best ones scratch the pig before they count the coins.
  mishaps: I've been sat on twice. The worst days are when the wolf's had one.
  retiring: I'll go on till I drop, and the pigs can sort it out between them.
  the gate solved: Aye, Duchess lifts the latch with her nose. Don't go telling Harl, he's so enjoying it.
  Odo's sow: There's no finer sow living. Keep the name from Gorun, mind.
  regards: That's kind. Say the same back, from me and Duchess.
  talked about: That'll be Maud. Go on, what am I meant to have done?
  devoted: Aye, it shows, does it? I can't help it.
  a smile: Piglets. Every time.
  first love: There was a lass downriver, but she said it was her or the pigs.
  starting age: I had my own pigs at twenty-one, but I'd been in with them since I could crawl.
  odd customers: A man once asked for a pig that'd stay thin. I didn't sell him one.
  tricks of the trade: Keep them fed, dry and talked to.

  all right: I'm grand, bar the knees. Good of you to ask.
  their place: Aye, the sty's mine, and every pig in it. Duchess thinks it's hers.
  where they were: Not far, on these knees. I go to the pump at noon, and the inn from nine to eleven at night.
  opening hours: I never shut. If I'm not at the sty I'm at the pump or the inn, and I'll sell you a pig there.
  a call urged: Aye, he misses Annis. I sit with him at the inn of a night, and I'll see I keep it up.
  first winter: Wet and hungry. Thirty of us in one hut with six pigs, and I slept by the door so nobody got ideas. We all saw the spring.
  why Odo sells: My knees won't get me to the oaks, and Brisa gives next to nothing for a thin one. It's the walk you're paid for.
  my pig's name: Not from me. Only Duchess has a name, for name a pig and you'll never sell it.
  mourning a pig: Aye, it takes you like that. It was a good pig, and I'll remember it by the ears.
  the old days: Elric remembers best. I was there too, but I was mostly looking at the pigs.
  off to see somebody: Right you are. Mind how you go.
facts:
  errand:
    about: *errand
  Odo Crake:
    best friend: *friends
    hobby: *hobby
