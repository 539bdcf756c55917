facts:
  Hattie Boone:
    about: "Pours the drinks and hears everything. She came west as a mail-order bride and found the groom already buried."
    came_from: "Missouri"
    keeps_under_bar: "a sawn-off shotgun"
    saving_for: "a hotel in San Francisco"
  Perdition:
    aliases: [this town]
    about: "Sprang up where a wagon broke its axle. It has burned down twice."
    population: "three hundred and twelve"
    mayor: "Horace Pruitt"
    gun_ordinance: "all firearms to be handed in at the jail"
  Sheriff Coyle:
    about: "A slow talker with a glass eye. He once rode with the men he now hunts."
    salary: "sixty dollars a month"
    sidearm: "a Remington army revolver"
    term_ends: "in November"
  Deputy Finch:
    sweet_on: "Miss Abernathy"
    rounds: "dusk and midnight"
    failing: "he falls asleep anywhere"
  Cole Rafferty:
    about: "The elder Rafferty. He quotes scripture while he robs you."
    wanted_for: "train robbery"
    reward: "2,000 dollars"
    last_sighted: "Buzzard Mesa"
    rides: "a blue roan"
  Jesse Rafferty:
    wanted_for: "horse theft"
    distinguishing_mark: "half an ear missing"
    age: "nineteen"
  Black Annie:
    about: "A lone road agent who works in widow's weeds. She never robs a poor man."
    reward: "750 dollars"
    alias_used: "Mrs Whitlock"
    preys_on: "mine payrolls"
  Dry Gulch Gang:
    strength: "eleven men"
    led_by: "One-Thumb Ortega"
    camp: "a box canyon past the salt flats"
  Lucky Strike:
    about: "The first claim staked in these hills. A mule kicked up the vein."
    ore: "silver"
    held_by: "Swede Larsen"
    yield: "forty ounces to the ton"
  Lucky Penny:
    asking_price: "300 dollars"
    trouble: "the lower shaft floods"
    acreage: "twenty"
  Widow's Claim:
    about: "Three husbands died working it. Miners take off their hats going by."
    disputed_by: [Widow Tate, Colonel Barlow]
    hearing_date: "the ninth of June"
    boundary: "from the split pine to the creek"
  land office:
    filing_fee: "five dollars"
    registrar: "Mr Ives"
    forfeiture_rule: "a claim lapses after thirty days unworked"
  assay office:
    about: "Run by a Cornishman with acid-stained fingers."
    turnaround: "two days"
    minimum_sample: "one pound of rock"
  Stockmen's Bank:
    interest_rate: "twelve percent"
    collateral: [land deeds, cattle]
    hours: "nine to three"
    last_robbed: "two summers back"
  Swede Larsen:
    about: "Rich on paper and ragged in person. He is really a Norwegian."
    debt: "400 dollars"
    creditor: "Faro Jack"
    due_date: "the first snow"
  Widow Tate:
    mortgage: "850 dollars"
    children: "five"
    raises: "goats"
  Faro Jack:
    about: "A gambler off the riverboats. He was tarred and feathered in Natchez."
    cheats_by: "a mirror in his ring"
    collector: "a brute named Ox"
    lodges_at: "room 4 of the hotel"
  Colonel Barlow:
    about: "The biggest cattleman in the territory. He was never in any army."
    brand: "a B inside a circle"
    herd: "six thousand head"
    pays_hands: "a dollar a day and beans"
  Doc Mercer:
    charges: "two dollars a bullet"
    office: "over the barber's"
    sober: "before noon"
  Judge Whitcomb:
    about: "Rides the circuit in a buggy. He uses a pistol butt for a gavel."
    next_visit: "a week from Monday"
    usual_sentence: "ninety days on the road crew"
  Miss Abernathy:
    occupation: "schoolteacher"
    pupils: "seventeen"
    secret: "she writes dime novels"
  Reverend Pike:
    about: "A reformed prizefighter. He built the church with his own hands."
    denomination: "Methodist"
    preaches_against: "dancing"
  Brass Rail:
    aliases: [the saloon]
    house_rule: "no spurs on the stairs"
    entertainment: "a one-armed piano player"
    credit_limit: "three dollars"
  Coffin Varnish:
    about: "The house whiskey. It will take the rust off a plough."
    price: "two bits a shot"
    ingredients: [corn liquor, tobacco, red pepper]
  general store:
    stocks: [flour, rope, lamp oil, cartridges]
    out_of: "coffee"
    storekeeper: "Mr Ling"
  livery:
    boarding_rate: "fifty cents a night"
    for_sale: "a grey mare"
    location: "the south end of Main Street"
  stagecoach:
    about: "A red Concord with bullet holes in the door. Passengers push on the hills."
    leaves: "Tuesdays and Fridays"
    destination: "Tucson"
    fare: "eleven dollars"
    baggage_allowance: "twenty-five pounds"
  railroad:
    completion: "next spring"
    held_up_by: "a tunnel collapse"
    financed_by: "Boston money"
  telegraph:
    about: "The wire goes down whenever buffalo scratch on the poles."
    rate: "ten cents a word"
    operator: "Sparky Dunn"
  jail:
    cells: "three"
    current_prisoner: "a drunk called Pete"
    bail: "ten dollars"
  Boot Hill:
    about: "The graveyard. Only two of its tenants died in bed."
    burial_cost: "eight dollars with a box"
    gravedigger: "Silent Tom"
  Sweetwater Creek:
    water_rights: "Colonel Barlow"
    ford: "below the cottonwoods"
    runs_dry: "in August"
  Bitter Creek:
    tainted_with: "arsenic"
    source: "the old stamp mill"
  Buzzard Mesa:
    about: "A flat red rock you can see from fifty miles. Old handprints cover its caves."
    ride_time: "two days"
    only_trail: "up the north face"
  Fort Clay:
    garrison: "two troops of cavalry"
    commanded_by: "Major Hollis"
    buying: "remounts and hay"
  dynamite:
    about: "It sweats in hot weather, and then a sneeze will set it off."
    kept_in: "a dugout behind the livery"
    fuse_burns: "a foot a minute"
  Winchester:
    caliber: ".44"
    rounds_held: "fifteen"
    price: "forty dollars"
  rattlesnake:
    about: "They lie up under ledges in the heat of the day."
    bite_treatment: "keep still and send for Doc"
    skin_fetches: "thirty cents"
  Founders Day:
    contests: [steer roping, pie eating, rock drilling]
    grand_prize: "a silver saddle"
    held_on: "the second Saturday in May"
  Clementine:
    about: "A prospector's mule that wandered home without her prospector."
    temperament: "mean as sin"
    favorite_treat: "peppermints"
