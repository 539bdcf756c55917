# What herders ask about pigs, wolves and guards, beyond the facts in herding.yaml.
replies:
  herd limit:
    hears: [how many pigs can I have at once, is there a limit on pigs, how many can I take at a time, what is the most pigs I can buy, can I herd ten pigs, can I buy like 10, can I buy more than six]
    say: You can herd six thin pigs at a time.
  choosing pigs:
    hears: [which pig is the best one, which pig should I pick, how many pigs should I buy, are some pigs better than others, should I start with one pig or two, which one would you choose, pick me out a good one, should I buy two or just one]
    say: One pig is as good as another. Buy as many as you can, but keep a coin for ham.
  pigs following:
    hears: [will the pigs follow me, will they follow me, how do I get my pig to come with me, how do I lead the pigs to the oaks, do I have to carry them, does it come along by itself, will she trot after me]
    say: Your pigs follow you wherever you walk, with no rope or calling.
  pigs straying:
    hears: [will my pigs run away, can they wander off and get lost, can someone steal my pigs, what if my pig bolts, how do I keep my pigs calm, do I need to keep them together]
    say: Your pigs never bolt or stray. They keep close to you, and nobody can take them but a wolf or a skeleton.
  fat enough:
    hears: [how do I know when a pig is fat, how can I tell when they are ready to sell, how fat do they need to be, how will I know when he is done, how do I know it is ready]
    say: You are told the moment that a pig is fat. Type inventory, and it shows as a fat pig.
  still thin:
    hears: [my pig isn't getting fat, why is my pig still thin, my pigs won't eat, I waited and nothing happened to my pig]
    say: Stand right under the oaks, and stay for a whole minute. Pigs fatten nowhere else.
  other feed:
    hears: [what do pigs eat besides acorns, can I feed my pig bread, will grass or scraps fatten them, can I collect acorns and bring them back, do the pigs need water, do they need anything besides acorns, do I have to feed them myself, do you sell anything for my pig to eat, have you any treats for pigs]
    say: Only acorns fatten a pig, and it must eat them under the oaks. It needs nothing else, not even water.
  pigs' temper:
    hears: [do pigs bite, are the pigs friendly, are pigs smart, are pigs dangerous, can I pet the pigs]
    say: Pigs are clever, friendly beasts, and never bite. Scratch one behind the ears and see.
  pigs' health:
    hears: [can pigs get sick, are these pigs healthy, "my pig is hurt, can it be healed", does a wolf bite make my pig worth less, my pig got bitten but survived, will I get less for an injured pig, is my pig all right, does my pig look well]
    say: No pig here ever falls ill. One that lives through a bite sells for just as much.
  breeding:
    hears: [can I breed my pigs, will my pigs have piglets, can I start my own pig farm]
    say: No, you cannot breed your pigs. New ones come from the sty.
  a pig returned:
    hears: [can I give the pig back, will you take my pig back, can I sell a pig that is still thin, I changed my mind about this pig, do you buy pigs back]
    say: The sty takes no pigs back, but the butcher will pay 4 coins for a thin one.
  talking to a pig:
    hears: [good piggy, here piggy piggy, oink, "come along, pig"]
    say: Pigs like anybody who is going toward acorns.
  safest hour:
    hears: [when do the wolves sleep, are wolves worse at night, is it safer to go by day, what time do the skeletons come out, is it dangerous after dark, is there a curfew, when do wolves come out]
    say: Day and night are alike here, for wolves, skeletons and trade. A wolf sleeps only for a minute, after a ham.
  a good trip:
    hears: [the ham worked, the wolf ate the ham and left, all my pigs made it back safely, the guard chased the wolf off, your guard did a great job]
    say: Good. That is how it is meant to go.
  ham keeping:
    hears: [does ham go off, how long will the ham keep in my bag, will the ham spoil]
    say: Ham never goes off while you carry it. Once dropped, it is gone in five minutes.
  ham and skeletons:
    hears: [does ham work on skeletons, will a skeleton take the ham, can guards beat skeletons]
    say: Only a hired guard stops a skeleton. Ham does not work on them.
  ham or guard:
    hears: [should I get a guard or ham, is a guard better than ham, is a guard worth hiring, do I really need a guard, is a guard worth the money, is a guard worth it for just one pig, is it better than ham, is a guard worth it, should I hire a guard, do I need a guard, should I get a guard, "which is better value, ham or a guard", "which is cheaper, a guard or ham", ham or guard, is a guard a better buy than ham, what works best against wolves, is a guard too much for a couple of pigs, is a guard overkill]
    say: Ham is the better value, at 1 coin a trip. A guard costs 3 and lasts two or three trips, but stops skeletons as well as wolves.
  hiring a guard:
    hears: [who can I hire as a guard, who hires out the guards, where do I get someone to protect my pigs]
    say: Sergeant Harl hires out guards at the guardhouse, for 3 coins.
  more guards:
    hears: [can I hire two guards, how many guards can I hire, can I have more than one guard]
    say: You can hire one guard at a time, and one is enough for a whole herd.
  the guards:
    hears: [how many guards are there, how many guards do you have, how many men are in the watch, what are the guards called, how many men do you command, who are the guards, who are your men, what are your guards' names]
    say: "There are four guards under the sergeant: Tam, Col, Hew and the other Tam. You get whichever is awake."
  monster loot:
    hears: [do skeletons drop anything, is there any loot from wolves, can I get a wolf pelt]
    say: No. Neither wolves nor skeletons leave anything worth having.
  guard's time up:
    hears: [my guard left, where did my guard go, why does the guard only stay five minutes, my guard has disappeared]
    say: A guard's shift is five minutes, and then he goes home. You can hire another.
  ham or sausage:
    hears: [what is the difference between ham and sausage, does sausage work on wolves, can I use bread or fish instead of ham, should I buy ham or sausage]
    say: Only ham draws a wolf off. Sausage, bread and fish are just for the pleasure of having them.
  pigs' talents:
    hears: [can pigs swim, can pigs fly, can I teach my pig tricks, can my pig fight the wolf, can pigs talk, can I ride my pig]
    say: No. A pig eats, trots and grows fat, and does all three very well.
  the deep forest:
    hears: [what happens if I take my pigs into the forest, how close can I get to the mausoleum safely, is it safe for me to explore the woods, can I go to the mausoleum without my pigs, will the skeletons attack me, can the wolves hurt me, can the guard come to the mausoleum]
    say: You can go anywhere, for nothing here harms people, and a guard goes with you. Without one, take pigs no further than the oaks.
  keeping pigs alive:
    hears: [how do I not lose pigs, how do I keep my pigs alive, any advice for staying safe, what is the deal with the wolves, how do I stop the wolf from eating my pigs, "my pigs keep dying, what am I doing wrong"]
    say: Drop a ham the moment that you reach the oaks, or hire a guard. Go no deeper into the forest, and you will lose none.
  the limit:
    hears: [do fat pigs count toward the limit, can I buy more pigs before I sell these, can I have fat and thin pigs together]
    say: Only thin pigs count toward your six, so you may buy more before you sell the fat ones.
  waiting longer:
    hears: [do pigs get fatter if I wait longer, do bigger pigs sell for more, will my fat pig get thin again, what do you look for in a good pig, does the price of pigs ever change, are prices better in the morning, do you pay more at certain times]
    say: Fat is fat. A fat pig gets no fatter and no thinner, and always fetches 10 coins.
  two wolves:
    hears: [what if two wolves come at once, can one guard handle several wolves, does the second wolf come to the oaks, do wolves hunt in packs]
    say: Wolves here hunt alone. Only the nearer one raids the oaks, so one ham or one guard is enough.
  a bounty:
    hears: [is there a reward for dealing with the wolves, is there a bounty on wolves, will you pay me to kill the skeletons, can I hunt the wolves, is there any hunting here, can I set a trap for the wolf]
    say: No. There is no bounty and no hunting, for the wolves and skeletons always come back. Ham or a guard is all that can be done.
  taming:
    hears: [can I tame a wolf, can I keep a wolf as a pet, can I make friends with the wolf]
    say: No. Wolves cannot be tamed, only bribed with ham.
  ham failed:
    hears: [I dropped the ham but the wolf still got my pig, the ham didn't work, the wolf ignored my ham, my ham disappeared]
    say: Drop it under the oaks themselves, as soon as you get there. One ham buys about a minute, so drop another if you stay longer.
  no wolf:
    hears: [the wolf never came, I didn't see any wolves, can I pick my ham back up, I didn't need the ham after all]
    say: The wolf does not come every time. If your ham is still lying there, type "take ham" and save it for the next trip.
  pig's sex:
    hears: [is my pig a boy or a girl, how old is this pig, what kind of pig is it, what does my pig weigh]
    say: It is a young Moraf Spotted, about forty pounds thin and two hundred fat. Whether boar or sow is its own affair.
  fat price:
    hears: [what will I get for it once it is fat, how much is a pig worth after fattening, what does the butcher pay when it is fattened, I was told a fat one fetches ten]
    say: The butcher pays 10 coins for a fat pig, and 4 for a thin one.
  how it pays:
    hears: [how does herding earn anything, where is the profit in pigs, how do I make money from pigs, is herding worth it, how much do I make on each trip, what is the profit per trip]
    say: You buy a pig for 5 coins, fatten it on free acorns, and sell it for 10. That is 5 coins a pig, less one for ham.
