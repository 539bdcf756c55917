# The pig trade, which everybody knows.
facts:
  pig:
    aliases: [hog, swine, piglet, thin pig]
    about: Buy a pig at the sty, fatten it under the oaks, and the butcher will pay you double.
    location: sty
    food: acorns
    source: Go to the sty and tell Odo Crake that you would like to buy a pig.
    care: Walk your pigs to the oaks, and give them a minute among the acorns.
    kind: animal
    use: Pigs are for fattening and selling. That is how money is made here.
    profit: A pig costs 5 coins and sells for 10 when fat, so you make 5 coins of profit on each.
    capacity: You can herd six thin pigs at a time.
    fattening time: A pig takes about a minute under the oaks to get fat.
    protection: Drop a ham where your pigs graze, or hire a guard, and they will be safe from wolves.
    predator: [wolves, skeletons]
    following: Your pigs follow you wherever you walk, with no rope or calling. They never run away.
    loss: If a wolf kills or eats your pig, it is gone for good. Buy another at the sty.
    breeding: You cannot breed, name or ride your pigs. They are for fattening.
    readiness: You are told the moment that your pig is fat and ready to sell. It takes about a minute.
    grazing place: Take your pigs to the oaks, where the acorns are.
  fat pig:
    about: A pig is fat after about a minute of acorns. Then it is ready for the butcher.
    food: anything it can reach
    source: Buy a thin pig at the sty, and stand with it under the oaks for a minute.
    kind: animal
    aliases: [fattened pig]
  herding:
    aliases: [fattening, grazing, pig herding]
    about: Lead your pigs to the oaks, at the edge of the forest, and stand by while they eat. Take ham for the wolves.
    location: oaks
    profit: You make 5 coins a pig by herding, so a full herd of six clears 30 coins a trip.
  acorn:
    about: Nothing puts weight on a pig like acorns, and they cost nothing.
    location: oaks
    aliases: [pig feed, pig food]
    source: You need not gather or buy acorns. Stand under the oaks, and your pigs find their own.
    price: Acorns are free.
  wolf:
    about: Wolves come out of the forest to catch pigs, but any wolf would rather have ham. Drop one and see.
    location: forest
    food: [ham, pigs]
    weakness: ham
    kind: animal
    danger: Wolves kill pigs, but they never attack people.
    deterrent: Drop a ham near your pigs, or hire a guard, and the wolves will keep off.
    fighting: You cannot fight or kill a wolf yourself. Drop a ham for it, or let a guard drive it off.
    reward: There is no bounty on wolves.
    taming: Wolves cannot be tamed, only bribed with ham.
    quantity: There are two wolves in the forest, and the nearer one raids the oaks.
  skeleton:
    aliases: [undead, ghost, zombie]
    about: People say that the dead walk around the old mausoleum. They never stray far from it, so keep your pigs away.
    location: mausoleum
    weakness: a hired guard
    kind: monster
    danger: Skeletons kill pigs that come near the mausoleum, but they ignore people.
    fighting: You cannot fight a skeleton yourself, but a hired guard will.
    origin: Nobody knows why the skeletons are there, or where they came from.
    quantity: There are two skeletons, both at the mausoleum.
  work:
    aliases: [job, employment, hiring, chore]
    about: The work here is herding. Buy pigs at the sty, fatten them at the oaks and sell them to the butcher.
    pay: You make 5 coins for each pig that you fatten.
  runt:
    aliases: [free pig, broke, no money, out of money, out of coins, no coins, penniless]
    about: If you have no pigs and fewer than 5 coins, go to the sty and you will be given a runt for nothing.
    said_as: a free runt
  quest:
    aliases: [task, mission, errand, adventure]
    about: There is one quest in Moraf. Make 50 coins by herding pigs, and show them to the steward for a plot of land.
    source: The steward gives the only quest, as soon as you meet him. Type quests to see it.
    reward: The reward is the deed to a plot of land, and you keep your 50 coins.
  land:
    aliases: [plot, farm, property]
    about: The steward grants a plot of land to anybody who shows him 50 coins.
    source: Herd pigs until you have 50 coins, then show them to the steward.
    price: Land is not sold. Show the steward 50 coins, and you keep both the coins and the plot.
    location: south field
    use: A plot makes you a citizen of Moraf. You cannot build or plant on it, but it is yours.
    size: Each plot is big enough to stand in and feel proud.
    afterwards: After you get your land there are no more quests. You can go on herding, play cards, or hunt down the sexton's secret.
  deed:
    about: A deed is the paper that makes a plot of land yours. It cannot be sold, dropped or given away.
    source: Show the steward 50 coins, and he signs you a deed.
  citizen:
    aliases: [citizenship]
    about: You become a citizen by earning a plot of land. Show the steward 50 coins.

predicates:
  protection:
    asked_as: [protect, defend, keep safe]
  grazing place:
    asked_as: [where take X, where bring X, where X graze, where fatten X]
  profit:
    asked_as: [profitable]
  capacity:
    asked_as: [limit, maximum, max, how many X can I have, how many X can I buy, how many X can I own, how many X can I herd]
  fattening time:
    asked_as: [how long, how long fatten, how long get fat]
  fighting:
    asked_as: [kill, hunt, attack]
  readiness:
    asked_as: [ready, how do I know X fat, how can I tell X fat, X fat yet]
  loss:
    asked_as: [lose, X die, X dead, what happens if X die, X killed]
  following:
    asked_as: [follow, lead, move, run away]
  breeding:
    asked_as: [breed, ride]
  care:
    asked_as: [fatten, herd, raise, look after]
    answer: "{value}"
  food:
    asked_as: [eat, feed]
    answer: "A {subject} eats {value}."
