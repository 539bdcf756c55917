facts:
  "Chief Mags":
    aliases: ["Mags"]
    role: "crew chief"
    hometown: "Carlisle"
    experience: "22 seasons"
  "Kestrel R5":
    aliases: ["Kestrel", "car 7"]
    power: "290 bhp"
    weight: "1,230 kg"
    top speed: "118 mph"
    driver: "Aino Rautio"
    livery: "orange and white"
  "Kestrel R2":
    aliases: ["junior car"]
    power: "180 bhp"
    driver: "Danny Pryce"
    fault: "slipping clutch"
    value: "48,000 pounds"
  "Old Badger":
    aliases: ["Badger"]
    about: "Our first rally car, rolled twice in Wales and kept for luck. Mice nest in the glovebox."
    built: "1979"
    location: "under the tarp out back"
  "recce car":
    mileage: "140,000 miles"
    colour: "silver"
    key location: "hook by the kettle"
  "service van":
    fuel: "diesel"
    payload: "1,400 kg"
    driver: "Big Stu"
    fault: "side door jams"
  "trailer":
    length: "5.5 metres"
    location: "side yard"
    lock code: "4471"
  "Aino Rautio":
    aliases: ["Aino"]
    role: "lead driver"
    nationality: "Finnish"
    age: "29"
    wins: "eleven"
    superstition: "left glove on first"
  "Danny Pryce":
    aliases: ["Danny"]
    role: "junior driver"
    age: "20"
    hometown: "Bala"
    injury: "cracked rib"
  "Gwen Pryce":
    aliases: ["Gwen"]
    role: "co-driver"
    experience: "nine seasons"
    allergy: "peanuts"
  "Big Stu":
    aliases: ["Stu"]
    role: "truckie"
    shift: "6 am to 2 pm"
    favourite food: "steak pie"
  "Priya Nair":
    aliases: ["Priya"]
    role: "data engineer"
    education: "Loughborough, mechanical engineering"
    extension: "204"
  "Lord Fenwick":
    aliases: ["Fenwick"]
    role: "team owner"
    residence: "Monaco"
    wealth source: "biscuit factories"
  "Tomasz":
    role: "welder"
    shift: "2 pm to 10 pm"
    languages: ["Polish", "English", "German"]
  "gravel tyres":
    pressure: "26 psi"
    price: "210 pounds each"
    stock: "sixteen"
    location: "rack A"
  "tarmac tyres":
    pressure: "31 psi"
    lifespan: "60 stage miles"
    supplier: "Corsa Rubber"
  "snow tyres":
    stud count: "384"
    location: "the mezzanine"
    stock: "eight"
  "gearbox":
    gears: "five, sequential"
    oil: "75W-140"
    swap time: "twelve minutes"
    manufacturer: "Sadler"
  "turbocharger":
    aliases: ["turbo"]
    boost: "2.5 bar"
    price: "3,800 pounds"
    lifespan: "three rallies"
  "dampers":
    travel: "290 mm"
    manufacturer: "Nordvik"
    service interval: "every 400 miles"
  "brake pads":
    material: "carbon ceramic"
    stock: "six sets"
    minimum thickness: "4 mm"
  "wheel nuts":
    torque: "130 Nm"
    socket size: "19 mm"
  "roll cage":
    material: "chromoly steel"
    certificate expiry: "March 2029"
    installer: "Tomasz"
  "sump guard":
    material: "aluminium"
    thickness: "8 mm"
    weight: "14 kg"
  "windscreen":
    price: "340 pounds"
    supplier: "Border Glass"
  "battery":
    voltage: "12 V"
    location: "behind the co-driver's seat"
  "race fuel":
    octane: "102"
    price: "4 pounds a litre"
    location: "red bunker in the yard"
  "engine oil":
    grade: "10W-60"
    capacity: "4.5 litres"
    change interval: "after every event"
  "two-post lift":
    capacity: "3 tonnes"
    last inspection: "January"
    location: "bay 1"
  "impact wrench":
    location: "top drawer of the red chest"
    owner: "Big Stu"
    fault: "sticky trigger"
  "trolley jack":
    capacity: "2 tonnes"
    location: "under the bench"
  "air compressor":
    pressure: "120 psi"
    switch location: "behind the office door"
  "dyno":
    hourly rate: "90 pounds"
    operator: "Priya Nair"
    safety rule: "ear defenders on, doors shut"
  "first aid kit":
    location: "wall by the sink"
    contents: ["plasters", "burn gel", "eyewash"]
  "fire extinguisher":
    location: "left of the roller door"
    type: "foam"
  "coffee machine":
    price: "50p a cup"
    fault: "leaks when full"
  "helmets":
    price: "900 pounds"
    location: "locker 3"
    standard: "FIA 8860"
  "pace notes":
    about: "Six is nearly flat and one is a hairpin. Gwen writes them in pencil because ink runs in the wet."
    location: "Gwen's blue satchel"
  "Rally Kielder":
    aliases: ["Kielder"]
    date: "14 June"
    surface: "gravel"
    distance: "96 miles"
    entry fee: "1,100 pounds"
    last winner: "Apex Works"
  "Rally Mull":
    aliases: ["Mull"]
    date: "11 October"
    surface: "tarmac"
    stages: "seventeen"
    hazard: "sheep on the road"
  "Arctic Sprint":
    date: "2 February"
    start town: "Rovaniemi"
    prize: "15,000 euros"
  "Apex Works":
    aliases: ["Apex"]
    base: "Banbury"
    boss: "Clive Sark"
    budget: "four million a year"
  "Fizzo Cola":
    aliases: ["Fizzo"]
    role: "title sponsor"
    payment: "250,000 pounds a season"
    contract end: "next December"
  "scrutineering":
    time: "Friday 4 pm"
    documents: ["logbook", "licences", "insurance"]
  "the workshop":
    opening hours: "6 am to 10 pm"
    wifi password: "flatout7"
    rent: "2,000 pounds a month"
  "Sprocket":
    species: "cat"
    sleeping place: "on the warm tyre blankets"
    diet: "tinned tuna"
