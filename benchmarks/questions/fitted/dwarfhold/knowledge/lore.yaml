facts:
  slag golem:
    weakness: "frost damage, which cracks its shell"
    drops: [slag core, iron scrap]
    depth: "level 12"
    respawn: "every 20 minutes"
  crystal golem:
    weakness: "blunt weapons"
    drops: [prism shard]
    depth: "level 25"
    health: "48,000"
  cave troll:
    weakness: "fire"
    drops: [troll hide, knucklebone]
    depth: "level 8"
    health: "9,500"
  magma wyrm:
    aliases: [Old Cinder]
    about: "The last boss of the Crucible. It enrages after six minutes, and its tail sweep throws anyone standing behind it into the lava."
    weakness: "lightning"
    drops: [wyrm scale, ember heart]
    depth: "level 40"
    respawn: "once a week, on Tuesday"
    health: "2 million"
  gloom spider:
    weakness: "holy light"
    drops: [gloom silk, venom sac]
    depth: "level 15"
  brood mother:
    about: "A bloated queen who hatches eight adds at half health. Burning the eggs before the pull stops them."
    drops: [fang of the deep]
    depth: "level 18"
    respawn: "every 4 hours"
  rust beetle:
    weakness: "acid"
    drops: [chitin plate]
    depth: "level 3"
  blind bat:
    weakness: "sonic attacks"
    depth: "level 2"
  Lich Foreman:
    weakness: "silvered blades"
    drops: [foreman's key, cursed lantern]
    health: "310,000"
    immune to: [poison, stun]
  kobold sapper:
    drops: [blasting powder, fuse]
    depth: "level 6"
    immune to: [knockback]
  Stonebreaker:
    forged from: [4 mithril bars, 1 slag core]
    damage: "180 to 240"
    required level: "35"
    bonus: "ignores a fifth of enemy armour"
  frost axe:
    forged from: [3 steel bars, 2 prism shards]
    damage: "95 to 130"
    required level: "20"
    bonus: "slows the target for 3 seconds"
  ember axe:
    forged from: [3 adamant bars, 1 ember heart]
    damage: "260 to 310"
    required level: "50"
  repeater crossbow:
    damage: "40 a bolt"
    price: "850 gold"
    range: "30 yards"
  tower shield:
    forged from: [6 steel bars, 2 troll hides]
    armour: "420"
    weight: "38 pounds"
  wyrmscale helm:
    forged from: [5 wyrm scales]
    armour: "260"
    bonus: "40 fire resistance"
  mithril boots:
    armour: "110"
    bonus: "12 percent run speed"
    price: "2,400 gold"
  shadow cloak:
    forged from: [10 gloom silk]
    bonus: "monsters notice you at half the distance"
    required level: "28"
  runed pickaxe:
    price: "300 gold"
    bonus: "a chance of double ore"
    durability: "500 swings"
  mithril ore:
    depth: "levels 22 to 30"
    price: "45 gold a lump"
    mining skill: "175"
  adamant ore:
    depth: "level 36 and below"
    mining skill: "275"
  silver ore:
    depth: "level 10"
    price: "6 gold a lump"
  Great Forge:
    about: "Lit by King Durgan nine hundred years ago and never let out. Only guild members may use the master anvil."
    location: "the middle of the Third Hall"
    fee: "15 gold a craft"
  upper lift:
    location: "behind the market"
    goes to: "levels 1 to 15"
    fee: "free"
  lower lift:
    location: "the east end of level 15"
    goes to: "levels 16 to 40"
    fee: "5 gold a head"
  vault:
    location: "under the throne room"
    capacity: "120 slots"
    hours: "always open"
  auction house:
    location: "the north side of the First Hall"
    fee: "5 percent of each sale"
  Tipsy Anvil:
    location: "by the main gate"
    sells: [black stout, mushroom stew]
    owner: "Helga Redbraid"
  Thrain Ironhand:
    location: "the smithing school"
    teaches: "weaponsmithing"
  Dorin Ironhand:
    location: "the barracks yard"
    teaches: "armoursmithing"
  Nali:
    location: "a stall on Rune Row"
    sells: [runes, socket gems]
    hours: "dusk to midnight"
  repair bench:
    location: "beside the upper lift"
    fee: "1 gold for every ten points mended"
  Crucible:
    about: "A raid in the old smelting pits. Groups are locked to it for seven days after the first kill, and dying there costs no experience."
    party size: "ten"
    required level: "48"
  Flooded Gallery:
    party size: "five"
    required level: "22"
    location: "through the sluice door on level 20"
  black stout:
    effect: "15 extra strength"
    duration: "half an hour"
    price: "8 gold"
  antidote:
    effect: "cures poison"
    cooldown: "90 seconds"
  recall stone:
    effect: "takes you straight back to the city"
    cooldown: "one hour"
  Miners Guild:
    leader: "Guildmaster Orla"
    fee: "100 gold to join"
  Warden Brokka:
    job: "I keep the shaft gate and count who comes back"
    age: "212"
  ash hound:
    weakness: "water magic"
    drops: [cinder pelt]
    depth: "level 33"
    respawn: "every 5 minutes"
  ring of haste:
    forged from: [2 silver bars, 1 fang of the deep]
    bonus: "8 percent faster casting"
    required level: "30"
