# What anybody can tell a newcomer: how things are done, and what Moraf does not have.
facts:
  getting started:
    aliases: [advice, beginner, tip, first step, tutorial, hint, get started]
    about: To start, first go and buy a pig at the sty and a ham at the butchery. Drop the ham at the oaks, wait a minute while the pig fattens, then sell it to the butcher.
    said_as: getting started
  goal:
    aliases: [point of the game, objective, win the game]
    about: Your goal here is to turn 10 coins into 50 by herding pigs, and so win a plot of land.
  walking:
    aliases: [movement, controls, move around]
    about: To move, type "go to" and a place that you have seen or been told of, or "go north 20". After directions, "go there" will do.
    said_as: how to walk
  map:
    aliases: [directions, am lost, get lost]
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
  dropping:
    aliases: [pick up, drop things, drop items]
    about: Type "drop ham" to put a thing down, and "take ham" to pick it up. It lies there for five minutes.
    said_as: dropping things
  inventory:
    aliases: [backpack]
    about: Type inventory to see what you are carrying, and how many coins and pigs you have.
  saving:
    aliases: [save game, save the game, save my progress, register, password]
    about: Type /register and choose a password, and your progress is saved from then on. A guest is forgotten on leaving.
    said_as: saving
  quitting:
    aliases: [quit, log out, logout, log off]
    about: Type quit to leave the game. If you have registered, your coins and pigs will be waiting.
    said_as: quitting
  commands:
    aliases: [instructions]
    about: The commands are listed when you type /help. Anything else that you type is said aloud.
  other players:
    aliases: [multiplayer, whispering, another player]
    about: Type who to see the other players. You can talk to them, whisper and give them things, but not fight them.
    said_as: other players

  weapon:
    aliases: [sword, armour, bow, axe, dagger, knife, shield, equipment, gear]
    about: &weapon Nobody in Moraf sells weapons or armour, and you need none. Hire a guard to do your fighting.
    price: *weapon
    source: *weapon
    said_as: weapons
  blacksmith:
    aliases: [smith, forge, smithy]
    about: &blacksmith There is no blacksmith in Moraf. Our ironwork comes by barge.
    location: *blacksmith
  magic:
    aliases: [spell, wizard, mage, witch, scroll]
    about: There is no magic to learn in Moraf, and no wizard. The only spells are in the card game.
  healer:
    aliases: [doctor, medicine, healing, heal]
    about: &healer There is no healer in Moraf. You will need none, since nothing here can hurt you.
    location: *healer
  potion:
    aliases: [elixir, herb]
    about: Nobody sells potions in Moraf. You will need none, since nothing here can hurt you.
  bank:
    aliases: [storage, moneylender]
    about: &bank There is no bank in Moraf. Your coins are safe in your purse.
    location: *bank
  horse:
    aliases: [mount, stable, cart]
    about: &horse There are no horses in Moraf. Everything is a short walk away.
    source: *horse
    said_as: horses
  livestock:
    aliases: [other animals, cow, sheep, chicken, goat, dog, cat]
    about: Pigs are the only animals that you can buy or keep in Moraf.
    said_as: other animals
  priest:
    aliases: [vicar]
    about: &priest Moraf has no priest, though anybody may pray in the chapel.
    location: *priest
  guild:
    aliases: [faction, clan]
    about: &guild There are no guilds to join in Moraf, and the watch is not recruiting.
    location: *guild
  levels:
    aliases: [level up, xp, trainer, stats]
    about: There are no levels, classes or skills to train in Moraf. You get on by earning coins, and then land.
  crafting:
    aliases: [mining, woodcutting, chop wood]
    about: There is no crafting, mining, cooking or woodcutting for you here. Herding pigs is the only trade.
    said_as: crafting
  fishing:
    aliases: [fishing rod, rod, go fishing, catch fish, learn to fish, teach me to fish]
    about: You cannot go fishing, for nobody has a rod to spare. You can buy a fish at the jetty.
    said_as: fishing
  dungeon:
    aliases: [cave, dragon, boss, goblin]
    about: &dungeon There are no dungeons, caves or dragons near Moraf. The mausoleum is the strangest thing that we have.
    location: *dungeon
  house:
    about: You cannot buy, rent or build a house in Moraf, even on your own plot.
    said_as: houses
    aliases: [build a house, buy a house]
  clothes:
    aliases: [tailor, torch, lantern]
    about: Nobody sells clothes or lights in Moraf. All that a herder needs is a pig and a ham.
  farming:
    aliases: [crops, plant, vegetables, seeds, garden]
    about: You cannot farm or grow crops, even on your own plot. Herding pigs is the only trade.
    said_as: farming
  praying:
    aliases: [pray, prayer, worship]
    about: You can pray here in the chapel at any hour, to whichever god you brought with you.
    said_as: praying
  hunting:
    aliases: [go hunting, deer, bear]
    about: There is no hunting or trapping here. The only wild things are the wolves and the skeletons.
    said_as: hunting

# Ways in which newcomers bring up a subject.
english:
  predicates:
    about:
      asked:
        - (do you have|have you got) (any|) X
        - any other|more X
        - can i (get|go) X
        - how (do|can) i X
