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
    fattening time: A pig takes about a minute under the oaks to get fat.
    predator: [wolves, skeletons]
    how to protect: Drop a ham where your pigs graze to keep wolves off. A hired guard stops both wolves and skeletons.
    how to name: You cannot give a pig a name. It only makes the butcher's harder.
    as a pet: You can keep a pig as a pet for as long as you like. It costs nothing to feed, and never grows old or thin.
    opinion: We are all fond of pigs here. They pay for everything.
  fat pig:
    about: A pig is fat after about a minute of acorns. Then it is ready for the butcher.
    source: Buy a thin pig at the sty, and stand with it under the oaks for a minute.
    kind: animal
    aliases: [fattened pig]
    size: A fat pig gets no fatter, however long it eats. All fat pigs sell for the same.
  herding:
    aliases: [grazing, pig herding]
    about: Lead your pigs to the oaks, at the edge of the forest, and stand by while they eat. Take ham for the wolves.
    location: oaks
    profit: You make 5 coins a pig by herding, so a full herd of six clears 30 coins a trip.
  acorn:
    about: Nothing puts weight on a pig like acorns, and they cost nothing.
    location: oaks
    aliases: [pig feed, pig food]
    source: You need not gather or buy acorns. Stand under the oaks, and your pigs find their own.
    price: Acorns are free.
    said_as: acorns
  wolf:
    about: Wolves come out of the forest to catch pigs, but any wolf would rather have ham. Drop one and see.
    location: forest
    food: [ham, pigs]
    weakness: Wolves cannot resist ham, and they run from a guard. No other food works on them.
    kind: animal
    danger: Wolves kill pigs, but they never attack people.
    quantity: There are two wolves in the forest, and the nearer one raids the oaks.
    how to stop: Drop a ham near your pigs, or hire a guard, and the wolves will keep off.
    how to kill: You cannot kill a wolf yourself. A hired guard will drive it off, though it always comes back.
    size: The wolves are lean grey beasts, about as long as a fat pig. They hunt alone, never in a pack.
  skeleton:
    aliases: [undead, zombie]
    about: People say that the dead walk around the old mausoleum. They never stray far from it, so keep your pigs away.
    location: mausoleum
    weakness: Only a hired guard stops a skeleton, for they care nothing for ham.
    kind: monster
    danger: Skeletons kill pigs that come near the mausoleum, but they ignore people.
    existence: The skeletons are real enough. Anybody may walk out to the mausoleum and see them.
    origin: Nobody knows why the skeletons are there, or where they came from.
    quantity: There are two skeletons, both at the mausoleum.
    how to stop: Keep your pigs well away from the mausoleum, or hire a guard. Ham does not work on skeletons.
    how to kill: You cannot fight or kill a skeleton yourself, but a hired guard will drive it off.
  runt pig:
    about: A runt fattens at the oaks like any pig, and wolves think it too bony to chase. You cannot sell it thin, drop it or give it away.
  small fat pig:
    about: A runt grows into a small fat pig, and the butcher pays 5 coins for it.
    aliases: [fat runt, fattened runt]
    said_as: a small fat pig
  runt:
    aliases: [free runt, free pig]
    about: If you have no pigs and fewer than 5 coins, go to the sty and you will be given a runt for nothing. Fattened at the oaks, it sells for 5 coins, which buys a proper pig.
    said_as: a free runt
  quest:
    aliases: [task, mission, adventure, other quests]
    about: There is one quest in Moraf. Fatten five pigs, make 50 coins by selling them, and show those to the steward for a plot of land.
    source: The steward gives the only quest, as soon as you meet him. Type quests to see it.
    reward: The reward is the deed to a plot of land, and you keep your 50 coins.
    duration: Five or six trips to the oaks will make you 50 coins, in about a quarter of an hour.
    difficulty: It is not hard. Keep the wolves off your pigs, and your coins nearly double on every trip.
  land:
    aliases: [plot, plot of land, farm, property]
    about: The steward grants a plot of land to anybody who shows him 50 coins made by herding.
    source: Herd pigs until you have 50 coins, then show them to the steward.
    price: Land is not sold. Show the steward 50 coins made by herding, and you keep both the coins and the plot.
    location: south field
    use: A plot makes you a citizen of Moraf. You cannot build on it, farm it or sell it, but it is yours.
    size: Each plot is big enough to stand in and feel proud.
    how to sell: You cannot sell your plot or give it away.
  deed:
    about: A deed is the paper that makes a plot of land yours. It cannot be sold, dropped or given away.
    source: Show the steward 50 coins made by herding, and he signs you a deed.
  citizen:
    aliases: [citizenship]
    about: You become a citizen by earning a plot of land. Show the steward 50 coins made by herding.
  rope:
    aliases: [leash]
    about: You need no rope, and none is sold. Your pigs follow you wherever you walk.
  ghost:
    aliases: [spirit]
    about: Nobody has seen a ghost in Moraf. The skeletons at the mausoleum are real enough.
    said_as: ghosts
  other ways to earn:
    aliases: [besides herding, besides pigs, winnings, card winnings, other way to earn, other way to make money]
    about:
      - when: {all: [{started: land}, {not: {flag: herding is counted}}]}
        value: The only other way to earn coins is to bet at cards. You were promised land for any 50 coins, and that stands.
      - The only other way to earn coins is to bet at cards. Winnings and gifts alone win no land, since the steward wants five pigs of your own fattening sold.
    said_as: other ways to earn
  time limit:
    aliases: [deadline]
    about: There is no time limit on anything here. Take as long as you like.
  finding work:
    aliases: [need work, need a job, any work, some work, any jobs, a job for me, work for me, employment]
    about: The work here is herding, and it pays 5 coins a pig. Buy pigs at the sty, fatten them at the oaks and sell them to the butcher.
    said_as: finding work
  errand:
    aliases: [need help, need any help, need a hand, favour]
    about: I have no errands for you. Herding pigs is the best help that you can give.
    said_as: errands

predicates:
  dinner:
    asked_as: [how much X eat]
    answer: "{value}"
  existence:
    asked_as: [is X real, X really exist]
  profit:
    asked_as: [profitable]
  fattening time:
    asked_as: [how long, how long fatten, how long get fat, how long till X fat, how long until X fat]
  care:
    asked_as: [fatten, herd, look after]
    answer: "{value}"
  food:
    asked_as: [eat, feed]
    answer: "A {subject} eats {value}."
  how to protect:
    asked_as: [protect, defend, keep safe, protection]
  how to stop:
    asked_as: [stop, avoid, keep off, keep away, scare, get rid of, deal with]
  how to kill:
    asked_as: [kill, attack X, beat]
  how to name:
    asked_as: [can I name X, can I call X, give X a name, rename]
  as a pet:
    asked_as: [can I keep X, keep as pet]
    answer: "{value}"
  fate:
    asked_as: [feel bad for, feel sorry for, miss]
