# Odo Crake's own answers to what everybody is asked. The shared files have the examples.
replies:
  hard work:
    say: It's hard on the knees, and worse on the boots. I'd not give it up.
  how it began:
    say: My dad taught me the half of it, and the pigs did the rest. I never thought of doing else.
  life before:
    say: I kept pigs downriver, on my dad's farm. Same life, different mud.
  why they came:
    say: My brother got the farm, and I got six pigs. I'd heard there were acorns.
  childhood:
    say: I grew up in a sty, near enough. I was seven before I knew I wasn't one of the litter.
  parents:
    say: Pig folk, both of them, and long gone. Mum could call a sow from two miles.
  best memory:
    say: The night Duchess had her first litter. Fourteen, and I cried on every one.
  regrets:
    say: I wish I'd kept hold of that bell. And I might have written to my brother.
  troubles:
    say: Only my knees, and that wolf. Keep a ham by you, and that's half my worries gone.
  dislikes:
    say: Wolves. I get on with everything else, bar sheep.
  leaving:
    say: No. Duchess doesn't travel, so nor do I.
  favourite place:
    say: The sty, on the warm side of Duchess.
  rest:
    say: Pigs don't keep hours, so nor do I. I nod off when they do.
  own secret:
    say: Only that my sow's called Duchess, and Gorun's not to know. Elric has a proper one, if you take him an ale.
  pets:
    say: There's Duchess, my old sow, though she'd say it's her that keeps me.
  trade:
    say: I get by. It all goes back into the pigs, at the front end.
  their day:
    say: Fed them, mucked them, fed them. Can't ask for better.
  first days:
    say: I was on the first barge, sat on six pigs for nine days. They smelt the acorns before we saw land.
  a tale:
    say: Duchess met the wolf once, at the gate. She sat down and looked at it till it remembered something it had to do.
  strange sights:
    say: Only the pigs, some nights, all facing the mausoleum and not a grunt among them.
  seen the wolf:
    say: I've seen that wolf more than I'd like, always at the oaks. It never comes as far as the sty, mind.
  fear of the forest:
    say: Only on the pigs' account. They'd not touch you or me.
  own herding:
    say: I've herded forty years, till my knees gave out. The sty's all the land I want.
  the inn:
    say: I'm at the inn every night, nine till eleven. You can buy a pig off me there, too.
  wisdom:
    say: Eat when there's food and lie down when there's sun. I had that from a pig.
  a job:
    say: I've work for anybody. Buy a pig off me for 5 coins, fatten it at the oaks, and the butcher'll give you 10.
  a drink:
    say: That's kind, but keep your coins for pigs. Elric's the one who'd thank you for an ale.
  something free:
    say: Only the runt, and that's for when you've no pigs and under 5 coins.
  friendship:
    say: Anybody who's good to a pig is a friend of mine, {name}.
  the player:
    say: You'll do, {name}. The pigs like you, and they're never wrong.
  leaving with plans:
    say: Off you go then, {name}, and shut the gate.
  back again:
    say: Now then, {name}. The pigs were asking after you.
  a fine place:
    say: It's grand, isn't it, once your nose gives up.
  duties:
    say: I feed the pigs, muck them out, and sell them to anybody with a kind face.
  time in the job:
    say: I've kept pigs forty years, nineteen of them here.
  happiness:
    say: I'm happy as a pig here, and I've checked.
  loneliness:
    say: Lonely? Not with Duchess to talk to.
  beliefs:
    say: I believe that pigs go to heaven. I'm less sure of the rest of us.
  favourite food:
    say: Bread and a mug of ale for me. I never eat ham, in case I knew it.
  spare time:
    say: Of an evening I go to the inn. With an hour spare, I scratch Duchess with a stick.
  hopes:
    say: I'd like to find one truffle before I die.
  fears:
    say: I'm afraid of wolves, on the pigs' account.
  friends:
    say: &friends My best friend's Duchess. After her, Elric.
  recommendation:
    say: I'd start with one pig, and keep a coin for ham. One pig's as good as another.
  love life:
    say: There's nobody but Duchess, whatever Maud tells you.
  errand:
    say: &errand I manage, thanks. If you want to help, buy a pig and give it a good walk to the oaks.
  liking the job:
    say: I love the job. I'd not swap it for the Duke's.
  playing cards:
    say: I don't play cards, not since Maud had my hat. Try her at the inn, or Nessa at the jetty, and say "let's play cards".
  refund:
    say: No refunds, it confuses the pigs. Brisa'll give you 4 coins for a thin one.
  what are you doing:
    say: Mucking out. It's that or feeding, and the one leads to the other.
  a lost pig:
    say: Poor little beggar. It happens to every herder. Drop a ham first thing at the oaks, and if you're ever broke and pigless, I'll find you a runt.
  sent here:
    say: Then you'll be wanting a pig. They're 5 coins each, and you've only to ask.
  herd limit:
    say: Six thin ones at a time. Try seven and they'll be herding you.
  pigs' temper:
    say: Pigs are cleverer than me and kinder than most. They never bite, so give one a scratch.
  a pig returned:
    say: I don't take pigs back, it confuses them. Brisa'll give you 4 coins for a thin one.
  the secret told:
    say: So Elric's talked, has he? Whatever those old bones get up to, keep your pigs well away.
    when: {flag: stood elric a drink}
  the dropped bell:
    say: Aye, I dropped it. A pig went over the side, and I'd only the two hands. The pig was fine.
  the open gate:
    say: Between us, Duchess can work the latch. I've not the heart to tell Harl, he's so enjoying it.
  the break-in:
    say: It was one of my pigs, and it ate the flowers. I've had a word with it.
  a loan:
    say: I don't lend, I'm afraid. Come with no pigs and under 5 coins, though, and you can have a runt for nothing.
  a compliment:
    say: Get away with you. You'll have me blushing.
  a criticism:
    say: Aye, well. The pigs don't complain.
  thoughts:
    say: Pigs, mostly. Ask me about Duchess, if you've an hour.
  their health:
    say: I'm never ill and never cold. I wash when it rains, same as the pigs.
  no meat:
    say: I do feel it, every time. But they've had acorns and a walk, and that's more than some get. Keep yours, if you can't face it.
  Odo's heart:
    say: There's nobody for me but Duchess, and nobody for Gorun but his ledgers.
  siblings:
    say: One brother, Perkin, downriver. He's gone over to sheep.
  starting out:
    say: Buy a pig off me for 5 coins, and a ham off Brisa for 1. Drop the ham at the oaks, wait a minute, and she'll give you 10 for the pig.
  whereabouts:
    say: I'm at the sty, bar noon at the pump and nine till eleven at the inn.
  whom to see:
    say:
      - when: {any: [{has: fat pig}, {has: small fat pig}]}
        say: Go and see Brisa at the butchery. She'll buy that fat pig.
      - when: {any: [{has: pig}, {has: runt pig}]}
        say: Get a ham off Brisa at the butchery, then take your pig to the oaks.
      - Buy a pig off me, and a ham off Brisa at the butchery. Then it's the oaks.

facts:
  errand:
    about: *errand
  Odo Crake:
    best friend: *friends
