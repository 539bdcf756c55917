facts:
  Pops Delgado:
    aliases: [Pops]
    old ring name: "the Tijuana Tornado"
    quit because: "broken neck in '94"
    duties: "keeping the running order"
    proudest moment: "selling out the Coliseum"
  Rex Havoc:
    aliases: [Rex]
    finisher: "the Extinction Bomb"
    real name: "Kevin Pruss"
    weight: "290 pounds"
    catchphrase: "Run while you can!"
    earns: "four grand a night"
  Johnny Sunshine:
    aliases: [Johnny]
    finisher: "the Sunset Splash"
    hometown: "Tampa"
    entrance music: "Walking on Air"
    injury: "torn shoulder"
    dating: "Valkyrie"
  El Fantasma:
    aliases: [Fantasma]
    mask color: "silver"
    trained by: "his uncle, in Monterrey"
    superstition: "left boot first, always"
    debut: "2009"
  El Fantasma Junior:
    aliases: [Junior]
    mask color: "green"
    age: "nineteen"
    weakness: "rushes everything"
  Valkyrie:
    finisher: "the Valhalla Lock"
    height: "six foot one"
    feuding with: "Candy Crusher"
    undefeated for: "forty matches"
    former career: "shot putter"
  Candy Crusher:
    aliases: [Candy]
    gimmick: "evil beauty queen"
    cheats by: "hairspray in the eyes"
    contract ends: "December"
    allergic to: "latex"
  Moose:
    weight: "440 pounds"
    diet: "three chickens a day"
    afraid of: "flying"
    hobby: "watercolors"
  The Mortician:
    gimmick: "undead funeral director"
    day job: "kindergarten teacher"
    entrance music: "a pipe organ dirge"
    retiring: "after Brawl for It All"
  Bulldog Brothers:
    aliases: [Bulldogs]
    members: [Buck, Butch]
    managed by: "Slick Vinnie"
    secret: "not related at all"
    banned from: "every motel in Ohio"
  Neon Express:
    members: [Zap, Flash Freddy]
    splitting up over: "a T-shirt deal"
    costume: "pink tassels"
  Slick Vinnie:
    aliases: [Vinnie]
    carries: "a loaded cane"
    commission: "fifteen percent"
    owes money to: "Moose"
  Mrs. Calloway:
    aliases: [Calloway]
    role: "promoter"
    office: "the trailer by the loading dock"
    hates: "lateness"
    favorite wrestler: "Johnny Sunshine"
  Earl:
    role: "referee"
    blind spot: "his left side"
    distress signal: "crossed arms overhead"
    experience: "thirty years"
  Doc Amato:
    role: "physician"
    stationed at: "room 12"
    refuses to: "hand out painkillers"
  Loud Larry:
    aliases: [Larry]
    role: "ring announcer"
    mispronounces: "Fantasma"
    drinks: "hot honey and lemon"
  Stitch:
    role: "seamstress"
    charges: "$200 for tights"
    turnaround: "a week"
  world title:
    holder: "Rex Havoc"
    made of: "gold plate on ostrich leather"
    insured for: "$30,000"
    next challenger: "Johnny Sunshine"
  tag titles:
    holder: "the Bulldog Brothers"
    last changed hands: "March, in Dayton"
  main event:
    starts at: "10:15"
    planned winner: "Johnny, by roll-up"
    duration: "twenty-five minutes"
    stipulation: "loser leaves town"
  battle royal:
    entrants: "twenty"
    elimination rule: "over the top rope, both feet down"
    prize: "a pickup truck"
  ladder match:
    competitors: [El Fantasma, Zap]
    hazard pay: "$500 extra"
    objective: "unhook the briefcase"
  steel cage:
    height: "fifteen feet"
    assembly time: "twelve minutes"
    defect: "door hinge is loose"
  ring:
    dimensions: "eighteen feet square"
    hidden underneath: [tables, a fire extinguisher]
    padding: "one inch of foam"
  folding chairs:
    supplier: "a church in Akron"
    safe technique: "flat, across the back"
    stored in: "the cage by the freight lift"
  fake blood:
    recipe: [corn syrup, red dye, cocoa]
    removed with: "shaving cream"
    kept in: "the blue cooler"
  locker room:
    location: "second door past the curtain"
    etiquette: "shake every hand"
    door code: "3160"
  catering:
    location: "hall C"
    menu: [grilled chicken, rice]
    closes at: "nine"
  merch table:
    best seller: "Fantasma masks"
    run by: "Earl's wife"
    payment methods: "cash only"
  pyro:
    operator: "Three-Finger Dave"
    safe distance: "twenty feet"
    budget: "$800 a show"
  tour bus:
    departs at: "midnight"
    next stop: "Toledo"
    driver: "Big Wanda"
  Armory Arena:
    aliases: [the arena]
    about: "Built as a drill hall. The roof leaks over section F, and a bat lives in the scoreboard."
    capacity: "3,200"
    rent: "$5,000 a night"
  Brawl for It All:
    date: "August 17"
    ticket price: "$45"
    broadcast on: "Channel 58"
  tryouts:
    held on: "first Saturday of the month"
    bring: [kneepads, a doctor's note]
    pass rate: "one in ten"
  drug test:
    frequency: "every six weeks"
    penalty: "thirty days' suspension"
    screens for: [steroids, opiates]
  piledriver:
    about: "Invented by a Kansas farmhand. The last man who used one here was fired on the spot."
    banned since: "1994"
