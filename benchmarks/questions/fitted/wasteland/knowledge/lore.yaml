facts:
  Scab:
    job: "gate lookout"
    from: "bunker 9, got kicked out"
    likes: "canned peaches"
  Rustville:
    desc: "scrap town built in a dead mall"
    boss: "Ma Ketch"
    pop: "300ish"
    rules: "no guns drawn, no stealing water"
  Ma Ketch:
    aliases: [Ketch]
    where: "old cinema, upstairs"
    wants: "Gristles head in a bag"
    notes: "blind in one eye. used to be a bus driver. hates being called maam"
  Doc Staples:
    aliases: [doc, Staples]
    location: "pharmacy, ground floor"
    fee: "40 tabs a patch up"
    warning: "drunk after dark, dont let him operate"
  Big Lou:
    sells: [guns, ammo, grenades]
    loc: "parking deck level 2"
    hours: "noon til midnite"
    tip: "mention his dog for 10% off"
  Little Lou:
    stock: [food, filters, bandages]
    found at: "the dry fountain"
    buys: "rat tails and batteries"
  Wrench:
    does: "fixes guns and vehicles"
    where: "tire shop"
    Price: "25 tabs per repair"
  Gristle:
    info: "raider warlord. ate his own brother. scared of dogs"
    hp: "2400"
    weak to: "fire"
    bounty: "1000 tabs"
    drops: "the dam keycard"
  Jackals:
    leader: "Gristle"
    base: "the stadium"
    numbers: "about 60"
  Glow Church:
    aliases: [glowies]
    believes: "the bomb was god"
    run by: "Sister Ash"
    how to join: "drink a cup of crater water"
  Bunker 9:
    location: "under the school"
    code: "7731"
    loot: [hazmat suit, seeds]
    warning: "turrets still live"
  Bunker 12:
    where: "behind the quarry"
    status: "flooded"
    notes: "everyone inside died of a gas leak. radio still plays jazz"
  the crater:
    rads: "90 a sec"
    directions: "follow the highway east 2 days"
    tip: "go when its raining, less dust"
  the dam:
    owner: "the Engineers"
    toll: "15 tabs"
    needs: "keycard to get inside"
  subway:
    entrance: "manhole by the bank"
    enemies: [ghouls, rats]
    TIP: "bring a flashlight, stay left"
  hospital:
    loot: [radflush, stims]
    danger: "floor 3 collapses"
    lvl: "15+"
  gas station:
    loc: "5 miles north"
    safe?: "yes, you can sleep there"
  pipe rifle:
    cost: "60 tabs"
    dmg: "14"
    ammo: ".22"
    warning: "jams when wet"
  hunting rifle:
    price: "350 tabs"
    damage: "48"
    uses: ".308 rounds"
    range: "300m"
  shotgun:
    aliases: [shotty]
    Cost: "220 tabs"
    dmg: "70 up close"
    holds: "2 shells"
  flamer:
    found in: "fire station basement"
    weight: "14 kg"
    fuel: "moonshine"
  machete:
    value: "20 tabs"
    upgrade: "add a car battery for shock dmg"
  molotov:
    recipe: "bottle + rag + moonshine"
    radius: "4m"
  stim:
    price: "30 tabs"
    heals: "50 hp"
    side fx: "shaky aim for a min"
  radflush:
    cost: "80 tabs"
    effect: "removes 200 rads"
    warning: "you will puke. eat AFTER"
  dirty water:
    effect: "gives you the runs"
    fix: "boil it or use a filter"
  moonshine:
    made from: "corn and antifreeze"
    goes for: "12 tabs"
  gas mask:
    price: "90 tabs"
    lasts: "20 min per filter"
  hazmat suit:
    protection: "blocks 80% of rads"
    downside: "zero armor"
  tire armor:
    craft: "4 tires, 2 duct tape"
    def: "22"
    wt: "18 kg"
  ghoul:
    hp: "80"
    weakness: "headshots"
    spawns: "underground, and anywhere at night"
  radbear:
    health: "900"
    drops: [hide, claws]
    tip: "cant climb, get on a roof"
    habitat: "pine woods"
  giant rat:
    loot: "tail, meat"
    notes: "packs of 6. bite gives plague. they follow the smell of blood"
  scorpion:
    weak spot: "belly"
    lives: "salt flats"
    antidote: "cactus juice"
  buggy:
    cost: "1500 tabs"
    speed: "80 kph"
    runs on: "diesel"
    seats: "2"
  dust storm:
    how often: "every 3 days or so"
    what to do: "get indoors and shut the vents"
  tabs:
    desc: "soda can pull tabs. its money"
    how to get: "sell scrap or do bounties"
  the war:
    date: "61 yrs ago"
    lore: "lasted 40 minutes. nobody knows who shot first. winter went on for 6 years after"
  Tick:
    what: "stray dog, can be a companion"
    recruit: "feed him jerky 3 times"
    carry: "10 kg"
