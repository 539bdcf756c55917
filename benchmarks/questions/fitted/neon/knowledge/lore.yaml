facts:
  Zik:
    job: "info broker"
    home_loc: "pod 88"
    fav_food: "eel skewers"
  Mama Volt:
    job: "fixer"
    loc: "back of the arcade"
    cut_pct: "20"
    hates: "cops"
  Doc Suture:
    job: "implant surgeon"
    loc: "sublevel 2"
    hrs: "midnight-5"
    fee: "400cr"
  Doc Sable:
    job: "vet"
    loc: "roof"
    owes_to: "Red Koi"
  Glitch:
    job: "hacker"
    real_name: "Ana Petrov"
    last_seen: "metro, tuesday"
    bounty: "9k"
  Kenzo:
    job: "bouncer"
    works_for: "Club Static"
    weak_pt: "left knee"
    sibling: "Rin"
  Rin:
    job: "courier"
    drives: "yellow hoverbike"
    contact: "ch 41"
  Lt Marsh:
    desc: "bent cop. plastic jaw. collects jazz vinyl"
    bribe_amt: "250cr"
    patrol_time: "2am"
  Red Koi:
    boss: "Auntie Fen"
    turf: "docks"
    num_members: "60"
    join_req: "steal a cop badge"
  Blue Koi:
    boss: "Little Wu"
    turf: "canal st"
    enemy: "Wire Rats"
  Wire Rats:
    desc: "tunnel kids. strip copper. scared of dogs"
    hq: "old pump station"
    colors: "grey/green"
  Omnidyne:
    ceo: "Hal Strand"
    makes: [drones, optics]
    hq: "spire 1"
    founded_yr: "2061"
  noodle bar:
    loc: "row a"
    owner: "Pak"
    menu: [ramen, dumplings]
    hrs: "24/7"
  Club Static:
    loc: "under the overpass"
    entry_fee: "30cr"
    pw: "moth"
    dress_code: "no corp logos"
    music: "darkwave"
  pawn shop:
    loc: "row c"
    buys: [scrap, used chrome]
    owner: "Gil"
    closes_at: "4am"
  gun stall:
    loc: "row f"
    sells: [pistols, ammo]
    pay_method: "cash only"
  capsule hotel:
    loc: "above laundry"
    nightly_rate: "15cr"
    checkout: "10am"
    wifi_pw: "sleep123"
  arcade:
    desc: "loud. front for laundering. cabinet 9 hides a trapdoor"
    hi_score: "Rin, 880k"
    loc: "row b"
  north gate:
    status: "locked down"
    guard: "2 mechs"
    req_item: "corp pass"
  south gate:
    status: "open"
    leads_to: "slums"
    toll: "5cr"
  metro:
    fare: "3cr"
    last_train: "1:40"
    dest: [spire, docks]
  charging booth:
    loc: "by the fountain"
    use: "recharges batteries"
    cost: "1cr/min"
  cyberarm:
    price: "2200cr"
    mfr: "Tetsu"
    max_lift: "300kg"
    install_time: "3h"
  cybereye:
    price: "900cr"
    mfr: "Omnidyne"
    side_fx: "migraines"
    warranty: "30d"
  mk1 deck:
    price: "300cr"
    ram: "8tb"
    known_bug: "overheats"
  mk2 deck:
    price: "1400cr"
    ram: "64tb"
    batt_life: "9h"
    sold_by: "Gil"
  shock baton:
    dmg: "18"
    wt: "1kg"
    legal: "yes"
  rail pistol:
    dmg: "55"
    mag_size: "6"
    rng: "80m"
    legal: "no"
  stim:
    effect: "keeps you awake"
    dur: "6h"
    price: "12cr"
    side_fx: "shakes"
  medgel:
    effect: "stops bleeding"
    price: "25cr"
    qty_left: "4"
  fake id:
    made_by: "Glitch"
    price: "600cr"
    wait_time: "2 days"
  scrubber:
    use: "removes malware"
    sold_by: "Mama Volt"
  patrol drone:
    spd: "70kph"
    weak_to: "emp"
    drops: [lens, battery]
    hp: "120"
  vault job:
    payout: "12k"
    client: "Mama Volt"
    min_crew: "3"
    deadline: "friday"
  drone race:
    start_time: "11pm"
    prize: "mk2 deck"
    champ: "Little Wu"
  blackout:
    desc: "last june. 3 days dark. 40 dead. started at substation kilo"
    blamed_on: "Wire Rats"
