# What anybody can tell a newcomer: how things are done, and what Moraf does not have.
facts:
  getting started:
    aliases: [advice, first step, new here, tip, beginner, newcomer, tutorial, hint, get started]
    about: To start, buy a pig at the sty and a ham at the butchery. Drop the ham at the oaks, wait a minute while the pig fattens, then sell it to the butcher.
    said_as: getting started
    location: Go first to the sty, and buy a pig there. Then take it to the oaks.
  goal:
    aliases: [point of the game, winning, game, objective, aim]
    about: Your goal here is to turn 10 coins into 50 by herding pigs, and so win a plot of land.
  things to do:
    aliases: [fun, entertainment, pastime, activity]
    about: For things to do, you can herd pigs, play cards at the inn or the jetty, explore the forest, or coax a secret out of the sexton.
    said_as: things to do
  walking:
    aliases: [move, walk, getting around, movement, controls]
    about: To move, type "go to" and a place that you have seen or been told of, or "go north 20". After directions, "go there" will do.
    said_as: getting around
  map:
    aliases: [lost, directions]
    about: Nobody sells a map. Type look to see what is near, or ask anybody where a place is and type "go there".
    said_as: finding your way
  buy things:
    aliases: [trading, buy stuff]
    about: To buy something, stand near whoever sells it and type "buy pig" or "buy 2 hams".
    said_as: buying things
  sell things:
    about: To sell, stand near the butcher and type "sell pigs". Pigs are the only thing that anybody here buys.
    aliases: [sell stuff]
    said_as: selling things
  giving:
    aliases: [gift, give things, give items]
    about: To give something to a villager or another player, type "give ale to Elric" or "give 3 coins to" and a name.
    said_as: giving
  dropping:
    aliases: [pick up, drop things, drop items]
    about: Type "drop ham" to put a thing down, and "take ham" to pick it up. It lies there for five minutes.
    said_as: dropping things
  inventory:
    aliases: [bag, belongings, stuff, purse, backpack]
    about: Type inventory to see what you are carrying, and how many coins and pigs you have.
  saving:
    aliases: [save, save game, progress, account, register, password]
    about: Type /register and choose a password, and your progress is saved from then on. A guest is forgotten on leaving.
    said_as: saving
  quitting:
    aliases: [quit, log out, logout, log off]
    about: Type quit to leave the game. If you have registered, your coins and pigs will be waiting.
    said_as: quitting
  commands:
    aliases: [instructions]
    about: Type help for the list of commands. Anything else that you type is said aloud.
  talking:
    aliases: [talk to people, talk to someone, speaking]
    said_as: talking
    about: Walk up to anybody and type what you want to say, in your own words. Start with a name to ask one person only.
  other players:
    aliases: [player, multiplayer, chat, whispering]
    about: Type who to see the other players. Those nearby hear what you say, unless you whisper to one by name.
    said_as: other players
    trading: You can trade with another player by typing "give 3 coins to" and their name.
    fighting: You cannot fight other players, and they cannot hurt you.

  cards:
    aliases: [card game, duel, poker, dice]
    about: Maud Tolliver and Nessa Weir both keep a deck. Tell either of them "let's play cards".
    location: inn
    rules: You each start with 12 life, and spend mana on creatures and spells. Bring the other to 0 life to win. Type /rules at the table for the rest.
    how to play: You say "let's play cards" at the inn or the jetty, and then type the number of each move.
    price: A game of cards is free, unless you choose to bet.
    best player: Maud Tolliver is the best at cards. Play Nessa Weir first, since she is easier to beat.
    duration: about five minutes
    strategy: Practise cards at the jetty for no stake. Spend all your mana each turn, and keep a blocker at home.
    said_as: the card game
    losing: If you lose at cards or give up, you lose your stake and nothing else.
  betting:
    aliases: [bet, gamble, gambling, stake, wager]
    said_as: betting
    about: You can bet up to 20 coins on cards at the inn, or 3 at the jetty, and win as much again. Say "let's play cards for 3 coins".
  deck:
    about: You need no deck of your own, and none is sold. Your opponent lends you a copy of hers.
  mana:
    about: Mana pays for cards in a duel. You have 1 in your first turn, and one more each turn, up to 6.

  weapon:
    aliases: [sword, armour, bow, axe, dagger, knife, shield, equipment, gear]
    about: Nobody in Moraf sells weapons or armour, and you need none. Hire a guard to do your fighting.
    said_as: weapons
  blacksmith:
    aliases: [smith, forge, smithy]
    about: &blacksmith There is no blacksmith in Moraf. Our ironwork comes by barge.
    location: *blacksmith
  combat:
    aliases: [fight, battle, pvp]
    about: You cannot fight anybody in Moraf, except at cards. A hired guard deals with wolves and skeletons.
    said_as: combat
  magic:
    aliases: [spell, wizard, mage, witch, scroll]
    about: &magic There is no magic to learn in Moraf, and no wizard. The only spells are in the card game.
    location: *magic
  healer:
    aliases: [doctor, medicine, healing, heal, health]
    about: &healer There is no healer in Moraf. You will need none, since nothing here can hurt you.
    location: *healer
  potion:
    aliases: [elixir, herb]
    about: Nobody sells potions in Moraf. You will need none, since nothing here can hurt you.
  death:
    aliases: [dying, die]
    about: You cannot die or be hurt in Moraf. Only your pigs can.
    said_as: death
  bank:
    aliases: [loan, credit, storage, moneylender]
    about: &bank There is no bank in Moraf, and nobody lends money. Your coins are safe in your purse.
    location: *bank
  horse:
    aliases: [mount, stable, cart]
    about: There are no horses in Moraf. Everything is a short walk away.
    said_as: horses
  livestock:
    aliases: [cow, sheep, chicken, goat, dog, cat, pet]
    about: Pigs are the only animals that you can buy or keep in Moraf.
    said_as: other animals
  priest:
    aliases: [god, religion, prayer, blessing]
    about: &priest Moraf has no priest. Anybody may pray in the chapel, to whichever god they brought with them.
    location: *priest
  guild:
    aliases: [faction, clan]
    about: &guild There are no guilds to join in Moraf, and the watch is not recruiting.
    location: *guild
  levels:
    aliases: [experience, skill, training, xp, class, level up, trainer, stats]
    about: &levels There are no levels, classes or skills to train in Moraf. You get on by earning coins, and then land.
    location: *levels
  crafting:
    aliases: [mining, cooking, farming, crops, tool, mine, woodcutting]
    about: There is no crafting, mining, cooking or growing of crops for you here. Herding pigs is the only trade.
    said_as: crafting
  fishing:
    aliases: [fishing rod, rod, bait]
    about: &fishing You cannot go fishing, for nobody has a rod to spare. You can buy a fish at the jetty.
    location: *fishing
    said_as: fishing
  dungeon:
    aliases: [cave, dragon, boss, goblin]
    about: &dungeon There are no dungeons, caves or dragons near Moraf. The mausoleum is the strangest thing that we have.
    location: *dungeon
  stealing:
    aliases: [steal, thief, bandit, theft, robber]
    about: There are no thieves in Moraf. You cannot steal, and nobody can take what you carry.
    said_as: stealing
  house:
    about: No house is for sale or rent in Moraf. You can earn a plot of land, though.
    said_as: houses
  clothes:
    aliases: [tailor, torch, lantern, rope, supplies]
    about: Nobody sells clothes, lights or rope in Moraf. All that a herder needs is a pig and a ham.

predicates:
  best player:
    asked_as: [best, easiest, who should I play, opponent]
  how to play:
    asked_as: [how do I play]
  strategy:
    asked_as: [how do I win, tips]

# Ways in which newcomers bring up a subject.
english:
  predicates:
    about:
      asked:
        - (is|are) there (any|) X
        - any X
        - (do you have|have you got|got|heard) any X
        - what is X like
        - how (do|can) i X
        - how does X work
        - how (do|can) i (check|see|open) X
        - can i (learn|do) X
        - how much can i X
        - can i X
