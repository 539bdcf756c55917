# What anybody can tell a newcomer: how things are done, and what Moraf does not have.
facts:
  getting started:
    aliases: [advice, tip, new here, beginner, newcomer, tutorial, hint]
    about: To start, buy a pig at the sty and a ham at the butchery. Drop the ham at the oaks, wait a minute while the pig fattens, then sell it to the butcher.
  goal:
    aliases: [point of the game, winning, game, objective, aim]
    about: Your goal here is to turn 10 coins into 50 by herding pigs, and so win a plot of land.
  things to do:
    aliases: [fun, entertainment, pastime, activity]
    about: For things to do, you can herd pigs, play cards at the inn or the jetty, explore the forest, or coax a secret out of the sexton.
  walking:
    aliases: [moving, getting around, movement, controls]
    about: To move, type "go to" and a place that you have seen or been told of, or "go north 20". After directions, "go there" will do.
  map:
    aliases: [lost, directions]
    about: Nobody sells a map. Type look to see what is near, or ask anybody where a place is and type "go there".
  buying:
    aliases: [trading]
    about: To buy something, stand near whoever sells it and type "buy pig" or "buy 2 hams".
  selling:
    about: To sell, stand near the butcher and type "sell pigs". Pigs are the only thing that anybody here buys.
  giving:
    aliases: [gift]
    about: To give something to a villager or another player, type "give ale to Elric" or "give 3 coins to" and a name.
  dropping:
    aliases: [picking up]
    about: Type "drop ham" to put a thing down, and "take ham" to pick it up. It lies there for five minutes.
  inventory:
    aliases: [bag, belongings, purse, backpack]
    about: Type inventory to see what you are carrying, and how many coins and pigs you have.
  saving:
    aliases: [save, progress, account, register, password]
    about: Type /register and choose a password, and your progress is saved from then on. A guest is forgotten on leaving.
  quitting:
    aliases: [log out, logout, log off]
    about: Type quit to leave the game. If you have registered, your coins and pigs will be waiting.
  commands:
    aliases: [instructions]
    about: Type help for the list of commands. Anything else that you type is said aloud.
  other players:
    aliases: [multiplayer, chat, whispering]
    about: Type who to see the other players. Those nearby hear what you say, unless you whisper to one by name.

  cards:
    aliases: [card game, duel, gambling, betting]
    about: Maud Tolliver and Nessa Weir both keep a deck. Tell either of them "let's play cards".
    location: inn
    rules: You each start with 12 life, and spend mana on creatures and spells. Bring the other to 0 life to win. Type /rules at the table for the rest.
    how to play: Say "let's play cards" at the inn or the jetty, then type the number of each move.
    stakes: You can bet up to 20 coins at the inn and 3 at the jetty. Say "let's play cards for 3 coins".
    prize: Win at cards and your stake comes back doubled. Lose or give up, and it is gone.
    price: A game of cards is free, unless you choose to bet.
    best player: Maud Tolliver
    easiest opponent: Nessa Weir
    duration: A game of cards takes about five minutes.
    strategy: Practise cards at the jetty for no stake. Spend all your mana each turn, and keep a blocker at home.
  deck:
    about: You need no deck of your own, and none is sold. Your opponent lends you a copy of hers.
  mana:
    about: Mana pays for cards in a duel. You have 1 in your first turn, and one more each turn, up to 6.

  weapon:
    aliases: [sword, armour, bow, axe, dagger, knife, shield, equipment, gear]
    about: Nobody in Moraf sells weapons or armour, and you need none. Hire a guard to do your fighting.
  blacksmith:
    aliases: [smith, forge, smithy]
    about: There is no blacksmith in Moraf. Our ironwork comes by barge.
  combat:
    aliases: [fight, battle, pvp]
    about: You cannot fight anybody in Moraf, except at cards. A hired guard deals with wolves and skeletons.
  magic:
    aliases: [spell, wizard, mage, witch, scroll]
    about: There is no magic to learn in Moraf, and no wizard. The only spells are in the card game.
  healer:
    aliases: [doctor, potion, medicine, healing, health]
    about: There is no healer in Moraf, and no potions. You will need neither, since nothing here can hurt you.
  death:
    aliases: [dying, die]
    about: You cannot die or be hurt in Moraf. Only your pigs can.
  bank:
    aliases: [loan, credit, storage, moneylender]
    about: There is no bank in Moraf, and nobody lends money. Your coins are safe in your purse.
  horse:
    aliases: [mount, stable, cart]
    about: There are no horses in Moraf. Everything is a short walk away.
  livestock:
    aliases: [cow, sheep, chicken, goat, dog, cat, pet]
    about: Pigs are the only animals that you can buy or keep in Moraf.
  priest:
    aliases: [god, religion, prayer, blessing]
    about: Moraf has no priest. Anybody may pray in the chapel, to whichever god they brought with them.
  guild:
    aliases: [faction, clan]
    about: There are no guilds to join in Moraf, and the watch is not recruiting.
  levels:
    aliases: [experience, skill, training, xp, class, level up, trainer, stats]
    about: There are no levels, classes or skills to train in Moraf. You get on by earning coins, and then land.
  crafting:
    aliases: [mining, cooking, farming, crops, tool, mine, woodcutting]
    about: There is no crafting, mining, cooking or growing of crops for you here. Herding pigs is the only trade.
  fishing:
    aliases: [fishing rod, rod, bait]
    about: You cannot go fishing, for nobody has a rod to spare. You can buy a fish at the jetty.
  dungeon:
    aliases: [cave, dragon, boss, goblin]
    about: There are no dungeons, caves or dragons near Moraf. The mausoleum is the strangest thing that we have.
  stealing:
    aliases: [thief, bandit, theft, robber]
    about: There are no thieves in Moraf. You cannot steal, and nobody can take what you carry.
  house:
    about: No house is for sale or rent in Moraf. You can earn a plot of land, though.
  clothes:
    aliases: [tailor, torch, lantern, rope, supplies]
    about: Nobody sells clothes, lights or rope in Moraf. All that a herder needs is a pig and a ham.

predicates:
  stakes:
    asked_as: [bet, wager, how much bet, maximum bet]
  how to play:
    asked_as: [how do I play]
  strategy:
    asked_as: [how do I win, tips]
