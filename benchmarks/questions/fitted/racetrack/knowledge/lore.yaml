facts:
  Tic-Tac Charlie:
    nap: "Night Mail, in the Gold Cup"
    biggest win: "900 pounds on a 66-1 shot"
    works for: "Honest Sid"
  Marlow Downs:
    aliases: [the course, the track]
    going: "Good to soft"
    circuit: "Left-handed, a mile and a half round"
    history: "Laid out in 1788 by a duke to settle a wager. It was an airfield in the war, and the old stand burned down in 1964."
  Night Mail:
    odds: "5-2"
    ridden by: "Danny Rourke"
    trained by: "Sue Hartley"
    form: "1-2-1-1"
    going: "Wants it soft"
    owned by: "Lady Ashcombe"
  Night Owl:
    odds: "14-1"
    ridden by: "Pat Rourke"
    form: "6-0-4-5"
    age: "Nine"
  Red Sails:
    odds: "7-2"
    ridden by: "Mia Chen"
    trained by: "Tom Wray"
    going: "Best on firm"
    silks: "Scarlet with white hoops"
  Bold Heir:
    odds: "6-1"
    trained by: "Sue Hartley"
    sire: "Bold Baron"
    weight: "9st 7lb"
    draw: "Stall 3"
  Sea Fret:
    odds: "10-1"
    form: "3-3-2-3"
    owned by: "A syndicate of dentists"
    running style: "Held up, comes late"
  Plain Jane:
    odds: "33-1"
    ridden by: "Ollie Binns"
    about: "Bought for three hundred pounds off a milkman. She will not travel without her goat, Kevin, and she loves a mint."
  Two Bob:
    odds: "8-1"
    trained by: "Tom Wray"
    headgear: "Blinkers"
    temperament: "Bites, and plays up in the stalls"
  Fair Weather:
    withdrawn because: "A bruised foot"
    owned by: "Major Blythe"
    next run: "York, in August"
  Grey Friar:
    odds: "4-1"
    ridden by: "Mia Chen"
    form: "F-1-P-2"
    age: "Eleven"
    runs in: "The Downs Chase"
  High Tide:
    odds: "Evens"
    runs in: "The Maiden Stakes"
    sire: "Moon River"
    bought for: "400,000 guineas"
  Iron Duke:
    about: "The bronze horse by the gate. He won three Gold Cups running in the fifties, and is buried under the winning post. Punters rub his nose for luck."
  Danny Rourke:
    aliases: [Danny]
    wins this season: "84"
    weight: "8st 9lb"
    born in: "Kildare"
  Pat Rourke:
    aliases: [Pat]
    wins this season: "12"
    suspended for: "Overuse of the whip; four days from Monday"
  Mia Chen:
    aliases: [Mia]
    wins this season: "61"
    about: "Began as a show jumper and gave up vet school to race. She broke her collarbone in March, and always puts her left boot on first."
  Ollie Binns:
    aliases: [Ollie]
    age: "Seventeen"
    claims: "7lb"
  Sue Hartley:
    aliases: [Hartley]
    based at: "Lambourn"
    strike rate: "22 per cent"
    horses in yard: "Sixty"
  Tom Wray:
    aliases: [Wray]
    based at: "Malton"
    known for: "Sprinters"
  Lady Ashcombe:
    silks: "Navy with a gold star"
    about: "Ninety years old, and rich from biscuits. She has never placed a bet, and names all her horses after trains."
  Honest Sid:
    aliases: [Sid]
    pitch: "On the rails, under the green umbrella"
    minimum stake: "Five pounds"
    takes: "Cash only"
  Gold Cup:
    off time: "3.40"
    distance: "Two miles"
    prize money: "150,000 pounds"
    runners: "Twelve"
    last won by: "Sea Fret"
  Silver Plate:
    off time: "2.30"
    distance: "Six furlongs"
    sponsored by: "Dobson's Brewery"
  Maiden Stakes:
    off time: "1.55"
    open to: "Two-year-olds that have never won"
    prize money: "8,000 pounds"
  Downs Chase:
    off time: "4.50"
    fences: "Eighteen"
    distance: "Three miles"
  Tote:
    location: "Under the main stand"
    minimum stake: "Two pounds"
    pays out: "At any window, once the jockeys have weighed in"
  parade ring:
    location: "Behind the weighing room"
    opens: "Twenty minutes before each race"
  grandstand:
    admission: "25 pounds"
    capacity: "4,000"
  members enclosure:
    admission: "60 pounds"
    dress code: "Jacket and tie, no trainers or denim"
  Furlong Bar:
    location: "First floor of the grandstand"
    serves: [stout, champagne, pork pies]
    closes: "An hour after the last"
  car park:
    charge: "Six pounds"
    location: "Across the London road"
  shuttle bus:
    leaves from: "The north gate"
    frequency: "Every fifteen minutes"
    fare: "Three pounds"
  lost property:
    location: "The hut beside the turnstiles"
  each way:
    meaning: "Two bets: one to win, one to be placed."
    terms: "A quarter the odds, first three"
  forecast:
    meaning: "Name the first two home, in the right order."
  stewards enquiry:
    meaning: "The officials are reviewing the race; keep your ticket."
    usually takes: "Ten minutes"
  Ladies Day:
    date: "Thursday"
    best hat prize: "A weekend in Paris"
