facts:
  Brannoch the Smith:
    about: "Brannoch. I make it, you break it, I mend it."
    age: "Sixty-one"
    hometown: "Karrow Deep, before it flooded."
    teacher: "Old Hesk taught me, mostly with the flat of his hand."
    missing eye: "A spark took it. That's what comes of chatting at the anvil."
    temper: "You'd be sour too, with forty years of heroes dripping on your floor."
    drink: "Black stout"
    hours: "The forge never shuts. I nap between fools."
    best work: "Dawnbiter, the queen's own sword. Took me a year."
    wife: "Marta. She does the books, and she's the one to fear."
    opinion of elves: "Pretty blades. Lovely for buttering toast."
    opinion of Vessa: "She charges a fortune to make my steel glow. Thief in a nice robe."
    retirement: "When I drop, and not before lunch."
    stock: ["iron sword", "greataxe", "dagger", "tower shield", "chainmail", "plate armour", "pickaxe", "whetstone"]
  getting started:
    aliases: [first quest]
    about: "Buy a sword and bring me ten iron ore. Then we'll talk about real work."
  death:
    aliases: [dying, respawn]
    about: "You wake at the last shrine you touched, with a quarter of the wear knocked off everything you had on."
  money:
    aliases: [gold]
    about: "Short of gold? The bounty board by the gate pays fifty a bandit."
  news:
    about: "The north pass is shut by an avalanche, so no caravans this week."
  rumour:
    aliases: [gossip]
    about: "They say the mayor sells arrows to the bandits."
  my brother:
    aliases: [Dunn]
    about: "Dunn went after the wyrm in a helmet I made. The helmet came back."
  discounts:
    aliases: [haggling]
    about: "Ten percent off for those Honoured with the town. Everyone else pays what's on the tag."
  refunds:
    about: "Full price back within the hour, if it hasn't a scratch."
  credit:
    about: "No tabs. Your sort die owing."
  fast travel:
    aliases: [waystone]
    about: "The waystone in the square sends you to any other you've touched."
  storage:
    aliases: [bank, stash]
    about: "There's a chest at the inn that holds sixty things."
  potions:
    about: "Try Ilsa, two doors down. I don't do soup."
  bows:
    about: "Sticks and string. See the fletcher at the east gate."
  dyes:
    aliases: [appearance]
    about: "I'll black, blue or gild any piece for twenty gold. It won't stop one blow more."
  weight:
    aliases: [encumbrance]
    about: "Carry more than ten times your strength and you'll neither run nor roll."
  repairs:
    about: "Put it on the bench. I mend anything metal."
    cost: "A gold for each point of wear."
    time: "Done while you stand there."
    broken gear: "At nought it stops working but it isn't lost. I charge double to bring it back."
    in the field: "A repair kit restores half, out on the road. Thirty gold each."
  upgrades:
    aliases: [tempering]
    about: "Each tempering adds a tenth to a weapon's bite."
    limit: "Plus ten"
    materials: "Two ingots and a hundred gold a step."
    risk: "Safe to plus five. After that one in three fails and drops a step."
  selling:
    about: "I buy arms and armour at a third of new. No pelts, no teeth, nothing stolen."
    buyback: "Whatever you sell me sits under the counter till midnight, same price."
  salvage:
    aliases: [scrapping]
    about: "Throw unwanted gear in the crucible and you get half the metal back."
    gems: "Set stones burn up, so pull them first."
  iron sword:
    about: "Plain, straight and hard to get wrong. The thing for a beginner."
    price: "80 gold"
    damage: "14"
  greataxe:
    about: "The hardest hitter I sell. Slow, and it takes both hands."
    price: "320 gold"
    damage: "38"
    requirement: "Eighteen strength"
  dagger:
    about: "Quick and quiet. Does triple from behind."
    price: "45 gold"
    damage: "7"
  tower shield:
    about: "A door with a handle. Stops arrows and flame from the front."
    price: "200 gold"
    drawback: "You can't parry with it."
  chainmail:
    about: "Good against cuts, poor against clubs, and light enough to roll in."
    price: "250 gold"
    armour rating: "30"
  plate armour:
    about: "The best protection in town, if you like being hit."
    price: "900 gold"
    armour rating: "65"
    requirement: "Level twenty"
    set bonus: "Wear all five pieces and nothing can knock you down."
  whetstone:
    about: "Adds five damage to an edge."
    price: "10 gold"
    duration: "Thirty minutes"
    stacking: "A second does nothing but wear out the stone."
  pickaxe:
    about: "No pick, no ore. It only needs to be in your pack."
    price: "25 gold"
  iron ore:
    about: "Three lumps smelt to one ingot."
    where to find: "Red veins all through Gullet Mine."
    regrowth: "A vein fills again in ten minutes."
  star metal:
    about: "Blue, cold and the only thing that holds a frost edge."
    where to find: "The crater on Widow's Peak, at night."
    rarity: "One rock in twenty has any."
  Gullet Mine:
    about: "Three floors of kobolds, with a foreman at the bottom called Grik."
    location: "Out the west gate, left at the dead tree."
    level: "Five to ten"
  Cinder Wyrm:
    aliases: [dragon]
    about: "The beast that's burning our farms. Kill it and I might smile."
    lair: "Ashmouth Cave, south past the burnt mill."
    weakness: "Frost, under the jaw."
    loot: "Six scales and a heart of fire."
    party size: "Take four friends, one of them a healer."
    level: "Thirty"
  Frostbrand:
    about: "A sword made to kill wyrms. I'll forge it once my hammer's back."
    materials: ["5 star metal", "1 troll heart", "2000 gold"]
    damage: "55, and 20 frost"
    trading: "It binds to the first hand that holds it."
  stolen hammer:
    about: "Bandits took my master's hammer. Fetch it back, if you want to be useful."
    location: "Red Nell has it, at the camp under the falls."
    reward: "Three hundred gold and free repairs for a week."
  Red Nell:
    about: "Bandit chief. Two knives, both poisoned."
    tactic: "She whistles before she lunges. Step left."
  trolls:
    about: "They heal as fast as you cut, unless you burn them."
    where to find: "Under the marsh bridges."
  Vessa:
    aliases: [enchanter]
    about: "She does enchantments and lifts curses. I don't touch either."
    location: "The purple tower behind the temple."
  Pip:
    aliases: [apprentice]
    about: "My apprentice. Fourteen, and he's set fire to himself twice today."
    wage: "Bed, board and advice"
  sockets:
    about: "I'll drill a weapon to take a gem, for 150 gold."
    limit: "Two to a weapon"
    removal: "Prising a stone out is free, and doesn't harm it."
  smithing:
    aliases: [crafting]
    about: "Fifty gold and I'll teach you. Use the small anvil, never mine."
    fastest practice: "Make nails. Hundreds of nails."
  arena:
    aliases: [duels]
    about: "Where you lot dent each other for sport. Good for trade."
    location: "Behind the barracks."
    entry fee: "20 gold"
    prize: "A champion's belt for ten wins running."
  warhammer:
    about: "Cracks skeletons and anything in a shell."
    price: "280 gold, made to order"
    damage: "29"
  daily order:
    aliases: [dailies]
    about: "Bring me six sacks of coal, any day you like."
    reward: "Forty gold and a little standing with me."
    reset: "At dawn"
  naming:
    aliases: [engraving]
    about: "Five gold and I'll cut a name in your blade. Nothing filthy."
  cat:
    aliases: [Clinker]
    about: "That's Clinker. She was white once."
