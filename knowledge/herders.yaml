# A herder's doubts about the pig at their heel and the coins in their purse.
replies:
  my pig's worth:
    hears: [how much is mine worth right now, what would I get for him as he is, what would she fetch today, how much for him now, should I sell now or wait]
    say:
      - {when: {has: fat pig}, say: "A fat one like that fetches 10 coins, and will never fetch more. Sell it."}
      - {when: {has: small fat pig}, say: "A fattened runt fetches 5 coins, and will never fetch more. Sell it."}
      - {when: {has: pig}, say: "Thin as it is, 4 coins. After a minute under the oaks, 10."}
      - {when: {has: runt pig}, say: "A runt cannot be sold thin. After a minute under the oaks it fetches 5 coins."}
      - You have no pig with you. A thin one fetches 4 coins, and a fat one 10.
  a low price:
    hears: [why did I only get four coins, "only 4?", I thought I would get ten, why was I paid so little, was it not fat enough, I sold my pig at a loss, the butcher underpaid me, you said ten coins]
    say: Four coins is the price of a thin pig. It needs a whole minute under the oaks, and then it fetches 10.
  a coin back:
    hears: [why keep a coin back, why not spend everything on pigs, why should I save a coin, what do I need the spare coins for, should I spend all my money, how much should I hold in reserve]
    say: The spare coin is for a ham. Without one to drop, the wolf may take a pig that cost you five.
  the odds:
    hears: [how likely is the wolf to come, what are the chances of losing a pig, how often do wolves attack, does the wolf come every time, how big is the risk from wolves, what are the odds of an attack, are the wolves really that bad, what is the chance that I lose one, do wolves turn up often, will I lose any]
    say: With no ham or guard, the wolf takes a pig on more trips than not. With either, hardly ever.
  wolves of old:
    hears: [have there always been wolves, are the wolves getting worse, were the wolves such a problem in the old days, when did the wolf trouble start]
    say: They were here before us, and are no better and no worse. There have always been just the two.
  in bulk:
    hears: [does the price go down if I sell many, will you pay less when I bring lots of pigs, is it the same price for a whole herd, can I flood the market, is there a bonus for selling six at once, how many pigs will the butcher take, is it cheaper in bulk, will you take six pigs at once, can I sell them all in one go, do I get three for the price of two]
    say: The price is the same for one pig or twenty, buying or selling, and the butcher takes all that you bring.
  eating things:
    hears: [can I eat the ham myself, how do I eat this, what happens if I eat the bread, can I drink the ale, how do I drink it, does food do anything for me, is it edible]
    say: You cannot eat or drink, and never need to. Ham is for the wolf, ale is for the sexton, and the rest make good presents.
  pigs indoors:
    hears: [are pigs allowed inside, can I take my pigs into the inn, may my pig come in, do I have to leave my pigs outside, is it all right to bring animals in, do you mind my pig being here]
    say: Pigs are welcome everywhere in Moraf, indoors and out.
  my pig's name:
    hears: [has this pig got a name, what is my pig called, what is his name, does she have a name]
    say: Only Odo's old sow has a name. Call yours what you like.
  mourning a pig:
    hears: [rip, rip little pig, rest in peace piggy, goodbye little pig, I will miss that pig, he was a good pig, my poor pig, farewell my faithful pig]
    say: It was a good pig, and it had a walk. There are more at the sty.
  nothing received:
    hears: [you never gave me my ham, I did not get my pig, where is the thing I bought, I paid and got nothing, you haven't handed it over, did the sale go through, you didn't pay me]
    say: Goods and coins change hands together, or not at all. Type inventory to see, and if it is not there, say "buy" or "sell" and the thing.
  why Odo sells:
    hears: [why doesn't Odo fatten his own pigs, why does Odo not sell straight to the butcher, why does the butcher not buy from the sty, why do you need herders at all]
    say: Odo's knees will not get him to the oaks, and a thin pig is worth little to the butcher. The walk is what you are paid for.
  shelter:
    hears: [do my pigs need shelter, where do my pigs sleep at night, do I need a pen for them, where do I keep my pigs overnight]
    say: Your pigs need no pen and no sleep. They stay at your heel, day and night.
  other buyers:
    hears: [can I sell to anybody else, does anyone but Brisa buy pigs, is there another buyer, who pays the most for pigs, can I get a better price elsewhere]
    say: Only Brisa, the butcher, buys pigs, and she pays everybody the same.
  hurrying it:
    hears: [can I fatten them faster, is there a way to speed it up, can I make my pig grow quicker]
    say: No, it is a minute under the oaks. But six fatten as fast as one.
  the taste:
    hears: [is the ham any good, is the ham good to eat, what does the ham taste like, is it tasty]
    say: The ham is very good, salty and smoky. Ask any wolf.
  leaving early:
    hears: [what if I leave before it is fat, can I walk away from the oaks and come back, does my pig lose its progress if we leave]
    say: A pig that leaves too soon is still thin, and fetches only 4 coins. Take it back under the oaks to finish.
  several hams:
    hears: [does ham stack, can I drop two hams at once, do more hams work better, can I carry several hams]
    say: Carry as many as you like, but drop one at a time. The wolf eats one, and sleeps for a minute.
