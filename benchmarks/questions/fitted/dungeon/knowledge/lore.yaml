facts:
  Grizzle:
    about: "Retired delver who minds the campfire. A mimic took her left leg."
    class: "rogue"
    deepestFloor: "seven"
    buys: [monster teeth, old maps]
  Hollowdeep:
    aliases: [the dungeon]
    about: "Once a dwarven salt mine. Its corridors rearrange themselves under a full moon."
    floors: "nine"
    entryFee: "10 gold"
    partyCap: "five"
    resets: "Tuesdays at dawn"
  Bone King:
    about: "A crowned skeleton, poisoned in life by his own daughter."
    floor: "3"
    weakness: "maces and hammers"
    drops: [Grave Crown, iron key]
    hitPoints: "12,000"
  Bone Queen:
    floor: "6"
    immunity: "frost"
    summons: "four skeletal handmaids"
    enrageTimer: "five minutes"
  Mother Silk:
    about: "A spider as big as a hay wagon. She is blind and hunts by vibration."
    weakness: "fire"
    drops: [Whisper Cloak]
    respawn: "two hours"
  Vorrax:
    about: "The dragon at the very bottom. One scale is missing under his left wing."
    recommendedLevel: "40"
    phases: "three"
    breath: "acid"
    firstKill: "the Gilded Fools"
  Slag Golem:
    guards: "the forge"
    telegraph: "its chest glows white before the slam"
    strategy: "lure it under the waterfall, then hit it while it cools"
  cave goblins:
    about: "Cowardly scavengers who worship a rusty kettle."
    packSize: "six to eight"
    xp: "35 each"
    chief: "Nub the Loud"
  mimic:
    giveaway: "it has no keyhole"
    bounty: "80 gold"
  green slime:
    about: "Splits in two when cut. It smells of pears."
    corrodes: "metal armour"
    habitat: "the cisterns"
  spike pit:
    damage: "300"
    marker: "a cracked tile with a chalk cross"
    bypass: "hug the left wall"
  dart trap:
    trigger: "a tripwire at ankle height"
    disarm: "plug the holes with candle wax"
    inflicts: "Gloomrot"
  rolling boulder:
    about: "Built by the dwarves to crush ore."
    interval: "every 45 seconds"
    safeSpot: "the alcove with the statue"
  flame jets:
    shutoff: "the lever behind the tapestry"
    pattern: "left, left, right, middle"
  iron key:
    opens: "the prison block"
    uses: "three"
  silver key:
    about: "Cold to the touch. It hums near the undead."
    opens: "the Sunken Vault"
    source: "the bottom of the wishing well"
  jade key:
    opens: "the shortcut to floor 5"
    holder: "a goblin jailer"
    sellValue: "250 gold"
  Sunken Vault:
    contents: [Dawnblade, 3000 gold]
    floodsAfter: "ninety seconds"
    location: "under the floor 4 chapel"
  riddle door:
    about: "A stone face that speaks in rhyme. It sulks if you are rude."
    answer: "a shadow"
    attempts: "two a day"
    punishment: "you are teleported to the entrance"
  Dawnblade:
    about: "A longsword forged by a blind nun. It cannot be drawn by a liar."
    damage: "90 to 120"
    requires: "30 strength"
    rarity: "legendary"
  Whisper Cloak:
    bonus: "+15 stealth"
    dropRate: "4 percent"
    binds: "on pickup"
  Grave Crown:
    curse: "healing is halved"
    removal: "bathe in the shrine's font"
    sellValue: "900 gold"
  oak shield:
    price: "45 gold"
    durability: "120"
    blockChance: "18 percent"
  red potion:
    about: "Tastes like cough syrup. It curdles if frozen."
    restores: "400 health"
    price: "25 gold"
    cooldown: "30 seconds"
  blue potion:
    restores: "250 mana"
    ingredients: [glowcap, spring water]
    stackSize: "twenty"
  recall scroll:
    castTime: "eight seconds"
    destination: "the campfire"
    vendor: "Pell"
  torch:
    burnTime: "twenty minutes"
    radius: "six paces"
  glowcap:
    about: "A luminous mushroom. Eaten raw, it gives you hiccups for a day."
    growsAt: "the damp stairs on floor 2"
    harvestTool: "a bone knife"
  Gloomrot:
    symptoms: [grey skin, blurred sight]
    cure: "charcoal tea"
    duration: "one hour"
  Hilda:
    about: "The camp blacksmith. She has not spoken to her twin Hulda since a quarrel over an anvil."
    repairCost: "2 gold per point"
    wants: "five lumps of star ore"
    tent: "by the creek"
  Hulda:
    profession: "enchanter"
    availability: "only after dark"
    failChance: "one in ten"
  Pell:
    about: "A halfling pedlar, wanted in three towns for selling fake relics."
    restocks: "every morning"
    discount: "a tenth off for guild members"
  Brother Odo:
    about: "A stout priest who keeps bees behind his tent."
    resurrectionFee: "100 gold"
    deity: "the Lantern Mother"
    teaches: [Mend, Turn Undead]
  Tam:
    about: "A boy who carries bags for coin. He runs at the first sight of bats."
    wage: "5 gold a floor"
    carryLimit: "sixty pounds"
  Gilded Fools:
    about: "The loudest guild in camp. They sew bells to their helmets."
    leader: "Sir Bastien"
    recruiting: "healers"
    dues: "50 gold a week"
  stash:
    slots: "forty"
    upgradeCost: "500 gold"
    location: "the covered wagon"
  campfire:
    about: "It has not gone out in sixty years."
    buff: "+10 percent experience for an hour"
    fuel: "bog pine"
  wishing well:
    offering: "one pearl"
    depth: "eighty feet"
  Lady Maren:
    about: "A paladin who went down alone to find her brother."
    lastSeen: "the floor 5 bridge"
    rescueReward: "a warhorse"
    missingSince: "midwinter"
  lockpick:
    skillNeeded: "Thievery 10"
    craftedFrom: "two nails"
