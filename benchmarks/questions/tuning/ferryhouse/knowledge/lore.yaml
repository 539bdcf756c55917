facts:
  Mother Tansy:
    about: "Tansy, dear. I keep the ferryhouse and point newcomers at honest work."
    age: "Sixty-eight come harvest."
    home: "I sleep in the loft, right over your head."
    birthplace: "Highmarket"
    husband: "My Aldous drowned at the weir eleven years ago."
    children: "One son, Corin. He went for a soldier and never writes."
    past: "I was a ranger once, until a boar took the spring out of my knee."
    favourite food: "smoked eel"
    fear: "Deep water. A fine joke, in a ferryhouse."
    hobby: "I knit socks, badly."
    pet: "A ginger cat called Admiral."
    joining the party: "No, dear, my walking days are done. You'll go without me."
    trade: "I neither buy nor sell. Pell's shop does both."
    opinion of the reeve: "Maddock counts his coins twice and his friends never."
    opinion of Pell: "Honest enough while you watch the scales."
  errands:
    aliases: [quests, jobs, work, tasks]
    about: "I have three errands going: clear my cellar of rats, carry a parcel to the mill, and pick marshmint for the healer."
  advice:
    aliases: [tips, hints, getting started]
    about: "Start with the rats in my cellar, and spend what you earn on armour. Never fight anything whose name shows red."
  dying:
    aliases: [death, respawn]
    about: "Die and you wake at the shrine, with half your coin gone. Your gear stays on your corpse for one hour."
  saving:
    aliases: [save, progress]
    about: "Your progress is saved by itself every minute, and whenever you leave."
  rumours:
    aliases: [gossip, news]
    about: "They say green lights walk on the barrow at night, and that the miller has been paying goblins to leave him be."
  quitting:
    aliases: [logging out, logout]
    about: "Type QUIT anywhere outside a fight."
  fighting:
    aliases: [combat, attacking]
    about: "Type KILL and the creature's name. The blows go on by themselves until one of you drops."
  fleeing:
    aliases: [running away, retreat]
    about: "Type FLEE to break off a fight. It fails one time in three, so do it early."
  resting:
    aliases: [healing, health, hp]
    about: "Type REST somewhere quiet and your wounds will close. It goes twice as fast beside a fire."
  levels:
    aliases: [experience, xp, levelling]
    about: "Kills and errands both earn experience. When you have enough, go to Sergeant Brill to be raised a level."
  inventory:
    aliases: [bag, pack]
    about: "Type I to see what you carry. Twenty things is the limit."
  equipment:
    aliases: [gear, equipping]
    about: "WIELD a weapon and WEAR armour. They do nothing lying in your bag."
  moving:
    aliases: [walking, directions]
    about: "Type N, S, E or W to walk, and U or D for stairs."
  getting lost:
    aliases: [recall]
    about: "Type RECALL and you'll be back at my door, wherever you have strayed."
  other players:
    aliases: [groups, party, chat]
    about: "SAY speaks to the room and TELL to one person. GROUP and a name lets you hunt together."
  duels:
    aliases: [pvp]
    about: "No player can harm you on this side of the river."
  money:
    aliases: [coins, gold]
    about: "Rat tails and wolf pelts are the quick way to coin. Pell buys both."
  classes:
    aliases: [guilds]
    about: "At level five you choose warrior, ranger, mage or priest, at the guildhall in Highmarket."
  magic:
    aliases: [spells, mana]
    about: "Nobody casts a spell before joining a guild, dear."
  hunger:
    aliases: [food, eating]
    about: "Hunger won't kill you, but it stops you mending. Help yourself to the stew on my hearth, it's free."
  Withy End:
    aliases: [village]
    about: "This is Withy End, forty souls and a ferry. The well is in the square, the shrine north of it, and the bank beside the shrine."
    ruler: "Reeve Maddock"
    name origin: "It's where the willow beds stop. Withies are willow rods."
  cellar rats:
    aliases: [rats, rat errand]
    about: "They've been in my flour since spring. Kill them and bring me the tails."
    location: "Down the trapdoor behind my counter."
    number to kill: "six"
    reward: "Ten coppers and a leather cap."
    danger: "They only nip. Leave the big white one alone, his bite is poisonous."
    handing in: "Type GIVE TAILS TO TANSY."
  parcel:
    aliases: [package, delivery]
    about: "It's on the shelf by the door. Take it to Hob the miller, and don't get it wet."
    contents: "A brass cog for the millwheel."
    reward: "fifteen coppers"
    deadline: "No hurry. Any day will do."
    if lost: "Drop it and it finds its way back to my shelf. Just take it again."
  marshmint:
    aliases: [herbs, mint]
    about: "A fever herb. Sister Ione wants five sprigs."
    location: "It grows along the boardwalk in Sallow Marsh."
    appearance: "Purple flowers on a square stem."
    how to pick: "Stand by it and type GATHER. You need no tool."
    reward: "two healing potions"
  ferry:
    aliases: [boat]
    about: "The only way over the river to Highmarket. Old Wick works the rope."
    fare: "five coppers"
    schedule: "It leaves every ten minutes, day and night."
    requirement: "Wick takes nobody without a ferry token."
    return trip: "You can come back whenever you like, and that way is free."
  ferry token:
    aliases: [token]
    about: "A tin disc that says you're fit for the wider world."
    how to get: "Finish all three of my errands and I'll hand you one."
  river:
    aliases: [the Lode]
    about: "The Lode, cold and quick, out of the northern hills."
    swimming: "Don't. The current drowns everyone who tries."
    fishing: "Borrow a rod from the jetty and type FISH."
  Pell:
    aliases: [shopkeeper, shop, store]
    about: "Pell keeps the village shop. He came here owing money and now half of us owe him."
    location: "East side of the square."
    stock: [swords, jerkins, torches, rope, potions]
    hours: "He never shuts."
    how to trade: "LIST shows his wares. Then BUY or SELL and the thing's name."
  sword:
    aliases: [weapon]
    about: "A short sword hits twice as hard as a cudgel."
    price: "thirty coppers"
    free weapon: "Take a cudgel from the barrel by my door. No charge."
  armour:
    aliases: [jerkin, armor]
    about: "A leather jerkin turns a third of every blow."
    price: "twenty coppers"
  torch:
    aliases: [light]
    about: "Without one you'll see nothing underground. Type LIGHT TORCH."
    price: "one copper"
    duration: "half an hour"
  healing potion:
    aliases: [potion]
    about: "Red, bitter, and gives back half your health."
    how to use: "Type QUAFF POTION. It works in mid-fight too."
    price: "twelve coppers"
  Sister Ione:
    aliases: [healer]
    about: "Our healer. She cures poison for nothing, and hasn't spoken above a whisper since the fever year."
    location: "At the shrine, north of the square."
  Sergeant Brill:
    aliases: [trainer]
    about: "She trains the newcomers. Lost an eye at the siege of Karn and misses nothing with the other."
    location: "In the yard behind the smithy."
    fee: "Training is free up to level five."
  Dorran:
    aliases: [smith, blacksmith]
    about: "The smith. He mends broken gear at two coppers a piece."
    location: "South of the square. Follow the hammering."
  Hob:
    aliases: [miller]
    about: "The miller, a jumpy man with five daughters."
    location: "At the mill: out of my door, three west, then one north."
  Sallow Marsh:
    aliases: [marsh, swamp]
    about: "Reeds and black mud. Keep to the boardwalk or you'll sink."
    location: "South, past the smithy and over the stile."
    creatures: [leeches, giant frogs]
    suggested level: "two"
  wolves:
    about: "Grey and hungry, and they come in pairs. Wait for level three."
    location: "In the birch wood beyond the mill."
    weakness: "They shy from fire."
    pelt price: "four coppers"
  goblins:
    about: "Thieving little brutes who turned up last winter. Their chief, Snagtooth, stole the shrine bell."
    location: "They camp in the old quarry, north-west of here."
    number: "about a dozen"
    bounty: "The reeve pays fifty coppers for the chief's head."
  barrow:
    aliases: [tomb, dungeon]
    about: "The grave of King Orrec, who doesn't lie quiet in it."
    location: "On the bare hill north of the shrine."
    how to get in: "The door opens to a bone key, and the goblin chief wears that round his neck."
    suggested level: "Five, and bring two friends."
    treasure: "A silver axe, if the song is true."
  Highmarket:
    aliases: [city]
    about: "The great town over the water, with guilds, horse dealers and pickpockets."
    ruler: "Duchess Averil"
  Admiral:
    aliases: [cat]
    about: "My cat. He's frightened of the rats, which is why I need you."
