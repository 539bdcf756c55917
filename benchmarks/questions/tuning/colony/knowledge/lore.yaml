facts:
  Dispatch:
    boss: "Okoro"
    age: "6"
  reactor:
    loc: "crater"
    boss: "Ivanov"
    risk: "meltdown"
    fix: "coolant"
    output: "400kW"
    fuel: "thorium"
  solar array:
    loc: "ridge"
    fix: "brush"
    output: "60kW"
    cost: "300"
  scrubber:
    use: "CO2"
    fix: "filter"
    loc: "hub"
    risk: "suffocation"
  oxygenator:
    req: "water"
    fix: "membrane"
    risk: "fire"
  recycler:
    use: "water"
    fix: "gasket"
    boss: "Patel"
  greenhouse:
    boss: "Lindqvist"
    crop: [potatoes, beans]
    temp: "24"
    risk: "blight"
    loc: "south"
  algae vat:
    use: "protein"
    req: "light"
    temp: "30"
  dome a:
    cap: "40"
    boss: "Okoro"
    use: "housing"
  dome b:
    cap: "25"
    status: "leaking"
    fix: "sealant"
  north airlock:
    code: "4471"
    status: "ok"
    req: "suit"
  south airlock:
    code: "9020"
    status: "jammed"
    fix: "crowbar"
  rover:
    range: "80km"
    speed: "25"
    seats: "4"
    req: "license"
    fix: "wrench"
  hauler:
    load: "6t"
    speed: "10"
    fuel: "methane"
  hopper:
    range: "500km"
    risk: "crash"
    cost: "9000"
  suit:
    air: "8h"
    fix: "tape"
    loc: "lockers"
    weight: "22kg"
  drill:
    use: "ice"
    req: "battery"
    cost: "150"
  printer:
    use: "parts"
    req: "pellets"
    loc: "workshop"
  scanner:
    use: "ore"
    range: "200m"
    cost: "90"
  antenna:
    fix: "reboot"
    lag: "14min"
    loc: "roof"
  ice mine:
    boss: "Chen"
    risk: "collapse"
    pay: "40"
    depth: "120m"
  iron mine:
    boss: "Duarte"
    pay: "28"
    loc: "east"
    req: "helmet"
  medbay:
    boss: "Amari"
    beds: "6"
    loc: "hub"
  mess:
    hours: "6-20"
    food: "stew"
    cost: "3"
  lab:
    req: "badge"
    boss: "Novak"
    use: "samples"
  bunker:
    use: "flares"
    cap: "90"
    loc: "basement"
  lava tube:
    risk: "falls"
    loot: "crystals"
    req: "rope"
    loc: "west"
  old lander:
    loot: "circuits"
    dist: "31km"
  dust storm:
    lasts: "3d"
    risk: "blindness"
    next: "Tuesday"
  solar flare:
    risk: "radiation"
    warning: "20min"
  rad sickness:
    fix: "radpills"
    sign: "nausea"
  frostbite:
    fix: "heatpack"
    sign: "numbness"
  supply ship:
    eta: "44d"
    cargo: [seeds, medicine]
    boss: "Reyes"
  ticket home:
    cost: "50000"
    req: "medical"
  Okoro:
    job: "governor"
    from: "Lagos"
    likes: "chess"
  Ivanov:
    job: "engineer"
    shift: "night"
    hates: "Chen"
  Chen:
    job: "foreman"
    likes: "coffee"
    age: "51"
  Amari:
    job: "doctor"
    shift: "day"
  battery:
    life: "5h"
    cost: "20"
  sealant:
    req: [resin, sulfur]
    dries: "90s"
  moonshine:
    src: "Duarte"
    fine: "200"
