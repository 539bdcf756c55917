facts:
  Auntie Thrum:
    aliases: [Thrum]
    age: "thirty-eight days"
    chore: "greeting the newly hatched"
    favouriteFlower: "borage"
    regret: "never saw the sea"
  Queen Melissa:
    aliases: [Melissa]
    eggsPerDay: "fifteen hundred"
    reignLength: "three summers"
    chamber: "middle of the fifth frame"
    marking: "a dot of blue paint"
    worry: "her scent is fading"
  Princess Amber:
    aliases: [Amber]
    hatchesOn: "Thursday"
    backedBy: "the nurses"
    temper: "gentle"
  Princess Umber:
    aliases: [Umber]
    hatchesOn: "Friday"
    backedBy: "the guards"
    scheme: "to sting her sister in the cell"
  Captain Barb:
    aliases: [Barb]
    commands: "two hundred guards"
    post: "the left of the entrance"
    oldWound: "half an antenna gone"
    motto: "Sniff first, sting second"
  Zip:
    occupation: "scout"
    topSpeed: "nineteen miles an hour"
    latestFind: "a field of buckwheat"
    flaw: "exaggerates"
  Bartholomew:
    occupation: "drone"
    dream: "to wed a queen"
    napsIn: "the warm corner of frame two"
    talent: "humming baritone"
  Nurse Posy:
    aliases: [Posy]
    looksAfter: "three hundred grubs"
    lullaby: "Hush, Little Larva"
    dislikes: "muddy feet"
  Hexa:
    occupation: "master builder"
    currentProject: "a new pollen gallery"
    rival: "Old Waxwing"
    shortOf: "young workers"
  Mortimer:
    species: "bumblebee"
    livesIn: "an old mouse hole"
    owesUs: "six thimbles of nectar"
  the Keeper:
    visitsEvery: "ninth day"
    wears: "a white suit and veil"
    takes: "a third of our honey"
    leavesBehind: "sugar syrup"
    trueName: "Margaret"
  Linden Hive:
    aliases: [the hive]
    about: "Our foremothers arrived in a hatbox. The roof blew off once, in the great gale, and was mended with a road sign."
    population: "fifty thousand"
    founded: "seven springs ago"
    madeOf: "cedar"
  Chimney Hive:
    ruler: "Queen Sootia"
    distance: "two miles"
    grudge: "we took their lime tree"
  nursery:
    location: "bottom box, centre"
    temperature: "thirty-five degrees"
    rule: "no buzzing above a whisper"
  honey stores:
    location: "top box"
    amount: "forty pounds"
    lastsUntil: "March"
    guardedBy: "Sister Tally"
  landing board:
    busiestAt: "noon"
    password: "linden and thyme"
    hazard: "a toad underneath"
  royal jelly:
    reservedFor: "future queens"
    taste: "sour"
    producedBy: "nurses' head glands"
    spoilsAfter: "two days"
  bee bread:
    ingredients: [pollen, honey, spit]
    ration: "three mouthfuls a day"
  propolis:
    source: "poplar buds"
    usedFor: "sealing cracks"
    removedBy: "chewing on a cold morning"
  wax:
    source: "glands under the belly"
    meltsAt: "sixty-three degrees"
    cost: "eight drops of honey a flake"
  waggle dance:
    meaning: "food far away"
    taughtBy: "Madame Shimmy"
    commonMistake: "forgetting the sun moves"
  round dance:
    meaning: "food close by"
    duration: "half a minute"
  clover meadow:
    direction: "south, over the stile"
    bloomsIn: "June"
    hazard: "the mowing machine"
    yield: "two pounds a day"
  lavender bed:
    direction: "east, by the cottage door"
    bestHour: "mid-morning"
    sharedWith: "butterflies"
  rapeseed field:
    forbiddenBecause: "it has been sprayed"
    owner: "Farmer Gault"
    casualties: "nine hundred sisters"
  birdbath:
    direction: "west, past the shed"
    safePerch: "the mossy stone"
    refilled: "every evening"
  hornets:
    nestSite: "the barn eaves"
    leader: "Duchess Vespa"
    weakness: "heat"
    attackSeason: "late August"
  wasps:
    nestSite: "under the compost heap"
    craving: "jam"
    truceTerms: "they keep the windfalls, we keep the flowers"
  mites:
    symptom: "crumpled wings"
    remedy: "a roll in powdered sugar"
    cameFrom: "a visiting drone"
  wax moth:
    activeAt: "night"
    damages: "old comb"
    repelledBy: "mint"
  Grubble:
    species: "badger"
    lastRaid: "the new moon"
    softSpot: "his nose"
    size: "as long as the hive is tall"
  smoke:
    effect: "makes us drowsy and greedy"
    wearsOffIn: "twenty minutes"
    madeFrom: "burning sacking"
  swarm:
    departure: "the first warm day of May"
    destination: "the hollow oak"
    whoGoes: "the old queen and half the workers"
    luggage: "a bellyful of honey"
  winter cluster:
    beginsAt: "first frost"
    warmedBy: "shivering"
    turnLength: "an hour on the outside"
  Blossom Ball:
    about: "It began as an apology to a slighted drone. Last year a moth got in wearing false stripes."
    venue: "the apple tree"
    dressCode: "pollen on both knees"
    prize: "a sip of first nectar"
  flight school:
    minimumAge: "eighteen days"
    instructor: "Sergeant Loop"
    finalExam: "round the pear tree and home"
