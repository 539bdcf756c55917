facts:
  Marlowe:
    about: "Plans jobs and never carries a gun. Taught high school geometry until the pension fund vanished."
    cut: "25 percent"
    time served: "six years in Folsom"
    motive: "Castellan ruined his brother"
  Golden Mirage:
    aliases: [the casino]
    about: "Thirty floors of gilt and bad carpet. It was built on top of a drive-in cinema."
    address: "900 Palm Boulevard"
    owner: "Victor Castellan"
    busiest night: "Saturday"
  Victor Castellan:
    about: "Started out as a parking valet. He will not shake hands."
    net worth: "two billion"
    superstition: "never enters a room with thirteen people"
    routine: "walks the floor at nine, dines at ten"
  Nadia Castellan:
    relation: "Victor's ex-wife"
    asking for: "her mother's ring back"
    reachable at: "the tennis club"
  main vault:
    about: "Swiss made, and never yet cracked. The air is pumped out of it overnight."
    holds: "sixty million in cash"
    level: "sub-basement 3"
    door thickness: "four feet"
    unlocked by: "two keys and Castellan's palm"
  penthouse safe:
    combination: "12-31-58"
    concealed behind: "a painting of a matador"
    holds: [the black ledger, the Star of Macau]
  Star of Macau:
    about: "A pink diamond. Its last three owners all drowned."
    carats: "fifty-nine"
    appraised at: "eleven million"
    buyer: "a collector in Dubai"
  black ledger:
    records: "bribes to the gaming board"
    cipher: "racehorse names"
  count room:
    staffed by: "five clerks"
    emptied at: "4 a.m."
    floor area: "twenty feet by thirty"
  cameras:
    about: "Installed by the lowest bidder. They record no sound."
    quantity: "four hundred and twelve"
    blind spot: "behind the fountain"
    footage kept: "thirty days"
  laser grid:
    covers: "the vault corridor"
    reboot time: "forty seconds"
    revealed by: "hairspray"
  silent alarm:
    alerts: "the Ninth Precinct"
    response time: "six minutes"
    button location: "under the cashier's counter"
  service elevator:
    about: "Smells of shrimp. It has a hatch in the ceiling."
    weight limit: "2,500 pounds"
    access: "blue keycard"
  VIP elevator:
    stops at: [lobby, spa, penthouse]
    attendant: "Maurice"
  blue keycard:
    carried by: "shift supervisors"
    expires: "every midnight"
  red keycard:
    about: "Only three exist. It has a chip that cannot be copied."
    opens: "the surveillance room"
    carried by: "Brandt"
  Brandt:
    about: "Head of security, once a Berlin riot cop. Keeps canaries."
    weapon: "a SIG in a shoulder holster"
    day off: "Wednesday"
    weak spot: "karaoke"
  night guards:
    headcount: "eighteen"
    shift change: "2 a.m."
    patrol route: "cage, kitchens, dock, and back"
    radio channel: "seven"
  Dobermans:
    names: [Salt, Pepper]
    distracted by: "liverwurst"
    kennel: "by the loading dock"
  Lola:
    about: "Our safecracker. She works barefoot, to feel the floor."
    cut: "20 percent"
    phobia: "tight spaces"
    last job: "the Antwerp exchange"
  Pixel:
    specialty: "hacking"
    real name: "Dennis Park"
    needs: "ten minutes alone with the server rack"
  Big Sal:
    about: "The muscle. He cries at weddings."
    cover story: "a Texas cattle baron"
    owes: "eighty grand to a bookie"
  Little Sal:
    specialty: "driving"
    waits at: "the alley off Fremont"
    criminal record: "two counts of car theft"
  June:
    about: "Our inside woman. She turned when Castellan cancelled the staff health plan."
    works as: "a blackjack dealer"
    signal: "she moves her pen to her left ear"
    table: "fourteen"
  Uncle Moe:
    about: "Our fence, and uncle to nobody. He chews a cigar he never lights."
    commission: "thirty cents on the dollar"
    front: "a carpet showroom"
    will not touch: [paintings, guns]
  Detective Ruiz:
    about: "Has chased Marlowe for nine years. She cannot be bought."
    drives: "a grey Crown Victoria"
    suspects: "a job at the racetrack"
    partner: "Officer Doyle"
  white van:
    plates: "7KD 442"
    disguised as: "a florist's delivery"
    top speed: "ninety"
  armored truck:
    arrives: "Mondays at 6 a.m."
    company: "Sentinel Transit"
    crew size: "three"
  thermal drill:
    about: "Borrowed from a mining museum. The crew call it Bertha."
    weight: "140 pounds"
    noise: "like a blender full of nails"
    power source: "a 220 volt outlet"
  EMP:
    about: "A pulse device that knocks out electronics. It makes your fillings ache."
    radius: "two blocks"
    charge time: "fifteen minutes"
    stolen from: "a university lab"
  sleeping gas:
    lasts: "half an hour"
    side effects: [headache, hiccups]
    supplier: "a struck-off dentist"
  waiter uniforms:
    color: "burgundy"
    sizes: [medium, large]
    stashed in: "locker 31"
  earpieces:
    battery life: "five hours"
    dead zone: "the parking garage"
  blueprints:
    about: "Lifted from city hall. They leave out the east wing."
    drawn in: "1998"
    cost us: "four thousand"
  storm drain:
    comes out at: "the golf course"
    width: "three feet"
    blocked by: "a padlocked grate"
  safehouse:
    about: "A shuttered bowling alley. Lane six still works."
    address: "41 Cactus Road"
    knock: "two slow, three fast"
    rent: "900 a month"
  title fight:
    about: "Our cover for the job. The champion has been paid to stay up until round nine."
    starts at: "11 p.m."
    contenders: [Okafor, Delgado]
    attendance: "twelve thousand"
  high roller room:
    buy-in: "fifty thousand"
    dress code: "black tie"
    game: "baccarat"
  Plan B:
    about: "Nobody likes it. Lola thought of it in the bath."
    code word: "pineapple"
    rendezvous: "the airstrip at Dry Lake"
  dye packs:
    spotted by: "a stiff band on the bundle"
    set off by: "passing the front doors"
