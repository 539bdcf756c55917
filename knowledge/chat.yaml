# What a herder says of pigs bought, lost and sold, and of the road to a plot. See answers/ too.
replies:
  a lost pig:
    hears: [the wolf got one of them, a wolf killed two of my pigs, I lost one to the wolf, my pig got eaten, the wolves ate them all, one of my pigs is gone, a skeleton killed my pig, "a wolf took my other pig, I am sorry to say", I lost a pig, my pig died, what happens if a wolf kills my pig, can I get my dead pig back, the wolf got my pig again, the wolf took both my pigs and I have nothing left, I keep losing pigs to that wolf, what happens if a pig dies, the wolf got one]
    say: A pig that is killed is gone for good, which is hard luck. Drop a ham as soon as you reach the oaks, or hire a guard.
  a wolf seen:
    hears: [I saw a wolf, there is a wolf at the oaks, a wolf is after my pigs, the wolf came but it took the ham, what if the wolf comes, what do I do if a wolf attacks my pigs, there was a wolf prowling near my pigs, I heard howling in the forest]
    say: The wolf watches a while before it bites, so drop a ham at once, or walk your pigs away. It never touches a pig while there is ham to be had.
  skeletons seen:
    hears: [I saw the skeletons, I went to the mausoleum, I have been to the tomb, I just got back from the forest and there were skeletons walking about]
    say: Then you have seen as much as any of us. Keep your pigs away from there.
  a fat pig:
    hears: [my pigs are fat now, I have fattened my pig, got another fat one, look at my fat pig, is my pig fat enough, I have two fat pigs for you, I brought you a fattened pig, "here is my pig, nice and fat", I got 3 fat pigs, "my pig is fat, now what", is it fat yet, is my pig ready, does my pig look fat to you, is he ready to sell, is she fat enough yet, are my pigs ready for the butcher, is this one big enough to sell, is my pig still thin]
    say:
      - {when: {has: fat pig}, say: "That is a fat one, and no mistake. The butcher will give you 10 coins for it."}
      - {when: {has: small fat pig}, say: "That is as fat as a runt gets. The butcher will give you 5 coins for it."}
      - {when: {any: [{has: pig}, {has: runt pig}]}, say: "Not yet, it is still thin. Give it a whole minute under the oaks."}
      - I see no fat pig with you. Give one a minute under the oaks.
  a new pig:
    hears: [I bought a pig, I have my pigs now, "I've got a pig, now what?", what do I do with this pig, I have a pig and a ham]
    say: Take it to the oaks, with a ham to drop for the wolf. After a minute it will be fat, and the butcher will buy it.
  a sale made:
    hears: [I sold my pigs, I just sold my first pig, I made some money today, I have sold three pigs so far, I have 32 coins now, I am nearly there, I am halfway to fifty, business is going well for me, I have doubled my money, Brisa gave me ten for it, that went well and I made a profit]
    say: Good. Keep putting your coins into pigs, and you will not be long.
  off to the oaks:
    hears: [I am off to the oaks, I will take them to the forest now, heading out to graze my pigs, I'll go and buy a pig then]
    say: Good luck. Remember a ham for the wolf.
  sent here:
    hears: [Gorun sent me, the steward told me to come and see you, Odo said I should talk to you, I was sent to you, the steward tells me you have work for a newcomer, Gorun said you would have work for me, I was told you could help me get started, Maud suggested that I ask you, they told me at the inn to find you]
    say: Then you are welcome. Ask me whatever you need to know.
  enough coins:
    hears: [I have 50 coins, I have got the fifty coins now, I am here for my land, can I have my plot now, I want to claim my plot, here are the 50 coins, please sign my deed, I have made my fifty at last, "I did it, fifty coins from herding"]
    say:
      - {when: {done: land}, say: "So you have, and the plot is yours, in the south field."}
      - Then go and show the steward. He signs for anybody with 50 coins, made by selling at least five pigs of their own fattening.
  land won:
    hears: [I got my land, I am a citizen now, I own a plot now, I finished the quest, "thank you for the deed, I am honoured", I am finally a landowner, do I count as a citizen yet, am I one of you now, am I a citizen yet]
    say:
      - {when: {done: land}, say: "You are a citizen, {name}, and one of us now. Well done."}
      - Not quite yet. You are a citizen once the steward has seen five pigs fattened and 50 coins from them.
  after the land:
    hears: [what happens after I get the land, is there anything to do after I have my plot, what is next once I am a citizen, is that the end of the game]
    say: There are no more quests afterwards. You can go on herding, play cards, or hunt down the sexton's secret.
  keeping the coins:
    hears: [do I have to pay you the 50 coins, do I get to keep the money, do I hand over the coins]
    say: You only show the 50 coins. You keep them, and get the plot as well.
  what counts:
    hears: [do card winnings count toward the 50, does gambling money count, does it have to be herding, do my starting coins count, do card winnings count for the land]
    say: Any coins fill the purse, but the steward also wants five pigs of your own fattening sold, for 50 coins in all. Winnings and gifts alone win no land.
  whom to see:
    hears: [who should I talk to, who should I see next, who can help me, where should I go first, what should I do first, which way do I go now, who is worth meeting, what should I do next, what now, what next, then what, I am lost, I don't know what to do, I am confused, I'm stuck, what am I supposed to be doing, what do I do, what should I do, where do I start, how does it work]
    say:
      - when: {done: land}
        say: You have your plot, and there are no more quests. Go on herding, try Maud or Nessa at cards, or walk out to the mausoleum.
      - when: {any: [{has: fat pig}, {has: small fat pig}]}
        say: See Brisa at the butchery, who will buy that fat pig.
      - when: {any: [{has: pig}, {has: runt pig}]}
        say: Get a ham from Brisa at the butchery, and take your pig to the oaks. Afterwards, Maud at the inn has the news.
      - See Odo at the sty for a pig, and Brisa at the butchery for a ham. Maud at the inn has the news, and Elric at the chapel has a secret.
  safest grazing:
    hears: [which is the safest place to graze, is there anywhere safer to take them, can I graze them somewhere else, are there acorns anywhere else, where should I take my pigs, where do pigs graze, is there somewhere safer to feed pigs]
    say: Only the oaks will fatten a pig. They are on the near edge of the forest, well clear of the skeletons, and one ham sees to the wolf.
  ham lasting:
    hears: [does one ham keep the wolf off for the whole trip, how long does the ham keep the wolf away, will the wolf come back after the ham, do I need one ham for each pig, how many hams do I need, how long does the ham work for, is one ham enough, how many hams should I carry]
    say: A wolf that has had its ham sleeps for a minute, and a pig fattens in a minute. So one ham usually does for a trip, however many pigs you have.
  skipping the ham:
    hears: [do I really need the ham, can I go without ham, what if I don't bring any ham, is it worth the risk without ham, do I need ham every trip]
    say: You can risk going without, but a ham a trip costs far less than the pig that a wolf would take.
  staying by:
    hears: [do I have to stay with them while they eat, can I leave them there, do I just stand there and wait, can I leave my pigs somewhere, will somebody mind my pigs while I am away, will you look after my pig for me, could you watch my pigs while I am gone]
    say: Your pigs go where you go, so stand under the oaks with them. It takes about a minute.
  best way to earn:
    hears: [what is the fastest way to make money, how do I get to 50 coins quickly, is there a quicker way, how do I get rich, how can I make a fortune here, I need more money, I need coins, how do I make money fast, what is the best strategy, what's the best strat for coins, what is the most efficient way to herd]
    say: Put all but a coin or two into pigs, up to six at a time, and sell them fat. Each trip nearly doubles your money.
  guard's keep:
    hears: [do I have to feed the guard, do I need to give the guard orders, does the guard need anything from me, will the guard follow me, can the guard get hurt, will the guard come with me into the forest, does he follow me]
    say: A guard needs no food and no orders, and comes to no harm. He follows you until his five minutes are up.
  guard's time:
    hears: [what happens when the guard's time runs out, can I keep the guard longer, when does the five minutes start, do I pay the guard again after, do I pay again after]
    say: A guard's five minutes run from when you hire him. Then he goes home, and you can hire another.
  why pigs:
    hears: [why pigs, why is everything here about pigs, why does the Duke want pigs]
    say: The oaks give us acorns for nothing, acorns make pigs, and the Duke likes ham.
  progress:
    hears: [how many pigs have I sold, how many pigs have I fattened so far, how am I doing with earning my plot, how close am I to getting my land, how many more pigs do I need, what is my progress, how many more do I need to sell, how am I doing so far, how am I getting on with the land quest, how much have I earned, how much have I made from herding so far]
    say:
      - when: {done: land}
        say: You have done it all, {name}, and the plot is yours.
      - when: [{counter: {name: pigs fattened, at_least: 5}}, {counter: {name: made by herding, at_least: 50}}]
        say: You have fattened and sold enough. It only remains to show the steward 50 coins in your purse.
      - when: {counter: {name: pigs fattened, at_least: 5}}
        say: You have fattened your five pigs, but they have not yet fetched 50 coins from the butcher.
      - when: {counter: {name: pigs fattened, at_least: 4}}
        say: You have fattened four pigs of the five. They must fetch 50 coins in all.
      - when: {counter: {name: pigs fattened, at_least: 3}}
        say: You have fattened three pigs of the five. They must fetch 50 coins in all.
      - when: {counter: {name: pigs fattened, at_least: 2}}
        say: You have fattened two pigs of the five. They must fetch 50 coins in all.
      - when: {counter: pigs fattened}
        say: You have fattened one pig of the five. They must fetch 50 coins in all.
      - You have fattened no pigs yet. A plot takes five, sold to the butcher for 50 coins in all.
  short of coins:
    hears: [I only have 4 coins, I am broke, I have no money left, I can't afford a pig, I spent all my coins and have nothing for ham, what if I run out of money, I lost everything, I am down to my last few coins, how do I recover from losing my money, how can I start again with nothing, "I have only two coins left, what can I do", what happens if I go broke, how can I get on my feet again, how do I bounce back from this]
    say:
      - when: {any: [{has: fat pig}, {has: small fat pig}]}
        say: You have a fat pig there. Sell it to the butcher, and you will be in coin again.
      - when: {any: [{has: pig}, {has: runt pig}]}
        say: You still have a pig. Fatten it at the oaks and sell it, and you will be in coin again.
      - Nobody stays stuck here. With no pigs and under 5 coins you get a free runt at the sty, and that fetches 5 coins once it is fat.
  failing:
    hears: [what happens if I fail, what if I never make the 50 coins, can I lose the quest, what if all my pigs die, what if I lose them all, what if I lose all my pigs]
    say: You cannot fail for good. There is no time limit, and a herder with no pigs and under 5 coins gets a free runt at the sty.
  the runt counts:
    hears: [does the runt count toward the five, does a runt count for the land, will the steward accept a runt as one of my pigs]
    say: Yes, a fattened runt counts as one of your five pigs, though it brings only 5 coins toward the 50.
  the runt's worth:
    hears: [how much does a runt sell for, what is the runt worth when it is fat, do runts fetch half or full price, how much for a fat runt]
    say: A fattened runt fetches 5 coins, which is half what a fat pig does. It cannot be sold thin.
  citizens' rights:
    hears: [what rights does a citizen have, what do I get for being a citizen, why would I want a plot, what is the point of owning land, what is in it for me]
    say: A citizen has a deed, a plot to stand in, and a name in the ledger in ink. There is no more to it, but we think a lot of it.
  growing things:
    hears: [what could I grow in the south field, can I plant crops on my plot, what do people grow on their land, can I keep pigs on my plot]
    say: Nothing is grown or kept on the plots. They are for owning, and the living is all in herding.
  a second plot:
    hears: [can I have two plots, can I get more land, can I buy a bigger plot]
    say: No, it is one plot to a settler, and they are all alike.
  things to do:
    hears: [what is there to do here, "I just got here, what's there to do", what can I do in this village, what do people do for fun around here, is there any entertainment, I am bored, what else is there besides pigs, what can I do]
    say: You can herd pigs, play cards at the inn or the jetty, explore the forest, or coax a secret out of the sexton.
  sights:
    hears: [what is worth seeing around here, where should I explore, any interesting places nearby, can you show me around the village, what is there to see]
    say: The places worth seeing are the inn, the chapel, the old mill and the jetty, and the mausoleum if you are bold.
  the plan:
    hears: ["so I buy a pig for 5 and sell it for 10?", "so I need to make 50 coins?", "so I take the pig to the oaks and then to the butcher?", "let me get this straight, I buy pigs, fatten them and sell them", is that all I have to do, are they all the same price]
    say: That is it. Every pig costs 5, fattens at the oaks and sells for 10. Show the steward 50 coins made so.
  the catch:
    hears: [what's the catch, is there a catch, that sounds too easy, what could go wrong, is it risky]
    say: Only the wolf, which raids the oaks. Drop a ham there, and it will leave your pigs alone.
  kit:
    hears: [do I need any equipment, what do I need before I start, what should I bring to the oaks, what should I buy first, how should I spend my ten coins]
    say: One pig and one ham are all that you need. Do not spend your last coin before you have the ham.
  using ham:
    hears: [do I give the ham to the pig, do I throw the ham at the wolf, how do I use the ham, what do I do with the ham, when should I drop the ham]
    say: Type "drop ham" as soon as you reach the oaks. The wolf finds it for itself, and goes home to sleep.
  time to fatten:
    hears: [how long does it take to fatten them up, how long do I have to wait at the oaks, how long until my pig is fat, does it take longer with more pigs, how long do I wait, how long does it take, how do I fatten it, how long till he is fat, how long before she is ready, how quickly do they put on weight, how long do pigs need to get fat, when will it be fat]
    say: It takes about a minute under the oaks, however many pigs you bring.
  a promise:
    hears: [I swear I will make this village proud, I will earn that plot, I won't let you down, "I accept, I'll do it", I will be the best herder in Moraf, challenge accepted, you will have your fifty coins by nightfall, I'll have that plot before you know it]
    say: That is the spirit. One pig at a time will do it.
  naming things:
    hears: [I'll name him Bacon, I am going to call my pig Rosie, can I give my plot a name, I have grown fond of my pig]
    say: Call it what you like, though nobody will write it down. Naming a thing makes it harder to part with.
  a bed:
    hears: [where can I sleep tonight, I need somewhere to stay, where do I live, is there a bed for me]
    say: There is no bed to be had, but you never need sleep here. The bench at the inn is free.
  a loan:
    hears: [can you give me some starting money, could you lend me a few coins, can I borrow a coin for ham, can you spare some change, will you give me some money, can I have some coins, give me money, can I have some gold, "I have no coins left, could you lend me some", do I get any money to start with, could I have a few coins to get going, is there a grant for new settlers]
    say: No, nobody here lends or gives money. If you have no pigs and under 5 coins, there is a free runt at the sty.
  starting out:
    hears: [I want to start herding, I'd like to become a pig herder, teach me how to herd, how does this pig business work, I have never herded before, "I'm ready to begin, what now"]
    say: Buy a pig at the sty and a ham at the butchery. Drop the ham at the oaks, wait a minute while the pig fattens, then sell it to the butcher.
  no herding:
    hears: [what if I don't want to herd pigs, is there any other way to get land, can I do something other than herding, do I have to herd pigs]
    say: Nobody will make you. You can talk, explore and play cards all you like, but only herding earns a plot.
  earning land:
    hears: [what do I have to do to own land, how do I earn my plot, what are the conditions for getting land, what exactly do you need from me for the deed, remind me what I have to do, what is it that you want from me, what is my task]
    say:
      - when: {done: land}
        say: You have done it already, {name}. Your plot is in the south field.
      - Fatten at least five pigs, sell them to the butcher for 50 coins in all, and show the steward 50 coins in your purse.
  time to land:
    hears: [how long will it take me, how many trips will it take to make 50 coins, how many pigs do I need to sell for the land, is it hard to get fifty coins]
    say: Five or six trips to the oaks will do it, in about a quarter of an hour. Each fat pig leaves you 5 coins better off.
  the purse:
    hears: [how much money do I start with, what are my ten coins for, is ten coins enough to begin]
    say: Every newcomer has 10 coins, which buys a pig and a ham with 4 to spare. Type inventory to count yours.
  dying:
    hears: [can I die, can I get hurt here, can I be killed, do I have health, what happens when I die]
    say: No harm can come to you in Moraf. Only your pigs can die.
  handing over:
    hears: [how do I give something to someone, how do I hand over an item, can I give coins to another player]
    say: Type "give ale to Elric", or "give 3 coins to" and a name.
  selling:
    hears: [how do I sell, how do I sell my pigs, where do I sell them, who do I sell the pigs to, can I sell the runt]
    say: Stand near Brisa, the butcher, and say "sell pigs". She pays 10 coins for a fat pig, and 5 for a fattened runt.
  hunger:
    hears: [I am hungry, do I need to eat, where can I buy food, where can I get something to eat, I am starving, will I starve, I'd like something to eat]
    say: You never need to eat here. But there is bread at the inn, ham and sausage at the butchery, and fish at the jetty.
  fighting:
    hears: [can I fight, how do I fight, can I attack things, is there any combat, I want to kill monsters, fight me]
    say: You cannot fight anything yourself, except at cards. A hired guard fights wolves and skeletons for you.
  talking:
    hears: [how do I start a conversation, how do I speak to just one villager, what am I allowed to type]
    say: Walk up to anybody and say what you like, in your own words. Start with a name to ask one person only.
  last advice:
    hears: [what would you do in my place, what would you do if you were me, any last advice before I set off, is there anything else I ought to know]
    say: Keep a coin for ham, drop it as soon as you reach the oaks, and take your pigs no further. The rest can be picked up at the inn.
