facts:
  Coordinator Dee:
    extension: "4100"
    reports to: "Miriam Katz"
    radio channel: "2"
  Iron Harbor:
    budget: "$88 million"
    director: "Paolo Renzi"
    shoots on: "Stage 4"
    wrap date: "November 14"
    logline: "A crane operator takes on the smugglers who own her city."
    aspect ratio: "2.39:1"
  Iron Harbor Origins:
    aliases: [Origins]
    budget: "$30 million"
    status: "in development, not greenlit"
    writer: "Tess Okafor"
  Paper Moons:
    budget: "$6.5 million"
    director: "June Hale"
    shoots on: "Stage 7"
    release date: "February 12"
    genre: "romantic comedy"
  Night Ward:
    budget: "$2 million an episode"
    shoots on: "Stage 9"
    episodes: "ten"
    showrunner: "Carl Dietz"
    genre: "hospital drama"
  Dust Devils:
    shoots on: "the Western Street"
    director: "Ana Brandt"
    status: "four days behind schedule"
    wrap date: "October 30"
  Vera Lang:
    call time: "5:30 am"
    stunt double: "Kit Moreno"
    dietary needs: "vegan, no soy"
    trailer: "T1, by the water tower"
    agent: "Sol Brenner at Apex"
    role: "Captain Rourke in Iron Harbor"
  Jack Dunne:
    call time: "7:15 am"
    stunt double: "Big Lou"
    dietary needs: "severe peanut allergy"
    day rate: "$40,000"
    hard out: "6 pm, for a flight"
  Rory Dunne:
    call time: "11 am"
    role: "the deputy in Dust Devils"
    dietary needs: "gluten free"
    agent: "Pia Novak"
  Mina Cho:
    call time: "8 am"
    role: "the florist in Paper Moons"
    trailer: "T5, behind the mill"
    contract terms: "no nudity, and approval of all stills"
  Toby Wells:
    age: "nine"
    call time: "9:30 am"
    max hours: "five a day on set"
    guardian: "his aunt Carol"
  Kit Moreno:
    specialty: [high falls, wire work]
    day rate: "$1,900"
    call time: "6 am"
  Big Lou:
    specialty: [car hits, fire burns]
    injury: "cracked rib, cleared to return Monday"
  Paolo Renzi:
    dietary needs: "no dairy"
    office: "Bungalow 3"
    about: "Renzi came up through perfume commercials. He bans phones from his set and rarely prints before take twenty."
  June Hale:
    office: "Bungalow 8"
    about: "Hale was an editor for twelve years. She won at Sundance with a film shot in her mother's garage."
  Miriam Katz:
    job: "head of physical production"
    extension: "4001"
    signs off on: [overtime, purchases over $5000]
  Owen Pryce:
    job: "director of photography on Iron Harbor"
    camera: "Alexa 65 with anamorphic lenses"
    radio channel: "6"
  extras:
    call time: "6:45 am"
    day rate: "$210"
    report to: "the holding tent on Avenue C"
  second unit:
    shoots on: "the water tank"
    director: "Hank Sorley"
    call time: "4 pm"
  Stage 4:
    size: "32,000 square feet"
    location: "north end of Avenue A"
    power: "9,600 amps"
    rental: "$9,000 a day"
  Stage 7:
    size: "14,000 square feet"
    location: "opposite the commissary"
    about: "Built in 1931 for musicals, it still has a swimming pool under the floor. Sound hates it because the roof ticks in the afternoon heat."
  Stage 9:
    location: "beside the south gate"
    ceiling height: "28 feet to the grid"
    rental: "$4,500 a day"
  Western Street:
    location: "the far side of the backlot"
    curfew: "no gunfire after 10 pm"
    about: "Only the saloon has a real interior; the rest are facades. It burned in 1974 and was rebuilt from production stills."
  water tank:
    depth: "18 feet"
    temperature: "84 F"
    safety rules: "two rescue divers present whenever anyone is in"
  commissary:
    hours: "6 am to 3 pm"
    location: "Avenue B"
    special: "short rib tacos"
  craft services:
    location: "the truck outside Stage 4"
    run by: "Benny"
  wardrobe:
    location: "Building 12, second floor"
    run by: "Colette Marsh"
    hours: "5 am to 8 pm"
  prop house:
    location: "Building 20"
    deposit: "20% of replacement value"
    extension: "4420"
  armory:
    run by: "Sgt. Pruitt"
    safety rules: "blanks only, and the armorer hands over every weapon"
  screening room:
    seats: "48"
    booking: "email Nadia in post a day ahead"
  dailies:
    shown at: "7 pm"
    access: "department heads and producers only"
  main gate:
    hours: "24 hours"
    needs: "photo ID and a drive-on pass"
  south gate:
    hours: "5 am to 7 pm"
    access: "trucks and deliveries only"
  crew parking:
    location: "Structure B, levels 3 to 6"
    cost: "free with a badge"
  payroll:
    deadline: "timecards in by noon Friday"
    pays on: "Thursdays"
    extension: "4250"
  overtime:
    rate: "time and a half after 8 hours, double after 12"
  meal penalty:
    starts after: "six hours without a break"
    cost: "$25 a head per half hour"
  petty cash:
    limit: "$300"
    how to claim: "tape receipts to a green envelope and take it to accounting"
  set medic:
    location: "the white van on Avenue A"
    radio channel: "9"
  golf carts:
    speed limit: "8 mph"
    booking: "sign one out at transportation"
  drone:
    permit: "48 hours' notice to lot security"
    operator: "Yuki Tan"
