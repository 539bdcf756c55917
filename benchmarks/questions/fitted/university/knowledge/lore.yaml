facts:
  Mr Tibbs:
    about: "Head Porter of St Osyth's, and before that a sergeant in the Coldstream Guards. His bowler hat was his father's."
    years of service: "thirty-one"
    goes off duty: "at ten in the evening"
    hobby: "growing dahlias"
  St Osyth's:
    aliases: [the college]
    about: "The smallest college in the university. Its arms show a stag and three keys."
    founded: "1487"
    founder: "Lady Margery Thorne, a wool merchant's widow"
    motto: "Slowly, but surely"
    rival: "Gaveston Hall"
  Front Gate:
    locked at: "midnight"
    faces: "Sheep Street"
    late fine: "five pounds"
  Back Gate:
    about: "A low iron wicket by the bins. A future bishop once spent a night stuck on its spikes."
    combination: "1908"
    leads to: "the towpath"
  Old Library:
    about: "Its books are still chained to the desks. Only pencils may be used inside."
    admission: "by written note from the Librarian"
    treasure: "the Thorne Psalter"
    haunted by: "a weeping sub-librarian"
  New Library:
    opening hours: "eight in the morning until two at night"
    loan limit: "twelve books"
    overdue charge: "twenty pence a day"
    architect: "Ingrid Solberg"
  Hall:
    about: "A hammer-beamed room lit only by candles. The portrait of the third Master hangs upside down because of a wager."
    dinner served: "at a quarter past seven"
    dress code: "gowns over jacket or dress"
    seats: "one hundred and sixty"
  Chapel:
    evensong: "Thursdays and Sundays at six"
    organist: "Miss Okonedo"
    wedding fee: "six hundred pounds"
  Buttery:
    sells: [ale, port, toasted sandwiches]
    last orders: "ten to eleven"
    payment: "college card only"
  laundry:
    location: "the basement of Staircase 4"
    cost: "two pounds a wash"
    faults go to: "the Clerk of Works"
  boathouse:
    about: "Rebuilt in 1962 after a victory bonfire got out of hand."
    distance: "a mile and a half"
    keyholder: "the Captain of Boats"
  punts:
    hire rate: "eight pounds an hour"
    season: "April to October"
    moored at: "Friar's Steps"
    maximum party: "six"
  Fellows' Garden:
    about: "Walled on all sides. Its mulberry tree was planted by James I."
    open to students: "on Sunday afternoons"
    tended by: "Mr Lubbock"
  Great Lawn:
    may be walked on by: [Fellows, ducks]
    penalty: "a bottle of port"
    mown: "every Wednesday"
  the Master:
    aliases: [Dame Harriet]
    about: "Formerly ambassador to Peru. She swims in the river every dawn."
    resides: "in the Lodgings, Cloister Court"
    appointments through: "her secretary, Mrs Gale"
    addressed as: "Master, never Mistress"
  the Dean:
    responsible for: "discipline and permission for parties"
    office hours: "Mondays, nine to eleven"
    pet hate: "bagpipes"
  the Bursar:
    about: "Came to us from a merchant bank. He is said to count the teaspoons."
    office: "above the archway"
    extension: "214"
    drives: "a green Morris Minor"
  Professor Lindqvist:
    teaches: "Old Norse"
    rooms: "Staircase 2, top floor"
    away until: "the fifth of May"
  Dr Anil Rao:
    about: "The elder of the Rao brothers. He once blew out the windows of the science block."
    teaches: "chemistry"
    tutorials: "Tuesday afternoons"
  Dr Vikram Rao:
    teaches: "law"
    rooms: "Staircase 7, ground floor"
    author of: "Trespass and Its Pleasures"
  Nurse Pym:
    surgery: "weekdays, eight to ten"
    location: "behind the Chapel"
    dispenses: [plasters, aspirin, sick notes]
  Aristotle:
    about: "The college tortoise, won from another college at cards. He has escaped four times."
    age: "eighty-seven"
    eats: [dandelions, strawberries]
    hibernates in: "the Chaplain's refrigerator"
  pigeonholes:
    arranged by: "surname"
    filled: "at nine and at three"
  parcels:
    about: "Stacked in the back room of the lodge. Anything that smells is opened by the porters."
    held for: "a fortnight"
    to collect: "show your college card and sign the book"
    size limit: "nothing over twenty kilos"
  spare room key:
    deposit: "ten pounds"
    return within: "two hours"
  college card:
    replacement fee: "fifteen pounds"
    issued by: "the Tutorial Office"
    valid for: "four years"
  guest room:
    about: "A twin room overlooking the kitchens. Tennyson slept there and complained."
    nightly rate: "forty-five pounds"
    check out: "by ten"
    longest stay: "three nights"
  bicycle shed:
    location: "beside the Back Gate"
    spaces: "ninety"
    cleared: "each August"
  lost property:
    about: "A tea chest under the counter. The oddest thing ever handed in was a wooden leg."
    unclaimed items go to: "the hospice shop"
  May Ball:
    about: "Held every second year. The survivors are photographed at six in the morning."
    date: "the nineteenth of June"
    ticket price: "one hundred and forty pounds"
    theme: "Venice"
    headliner: "the Velvet Herons"
  Founder's Feast:
    date: "the seventh of October"
    invited: [Fellows, scholars]
    main dish: "roast goose"
  matriculation:
    about: "The ceremony that makes you a member of the university. It is entirely in Latin and lasts eleven minutes."
    venue: "the Senate House"
    attire: "dark suit, white tie and cap"
  undergraduate gown:
    bought from: "Pettifer and Sons"
    colour: "black with blue facings"
  Thorne Scholarship:
    about: "Endowed from the rent of a marsh in Essex. Holders must read the grace at dinner."
    worth: "three thousand a year"
    eligibility: "a first in the first-year examinations"
    closing date: "the first of July"
  choir:
    rehearses: "Wednesdays at five"
    audition piece: "any hymn, unaccompanied"
    short of: "tenors"
  Owl Club:
    about: "A secret dining society. Its members wear one yellow sock."
    banned for: "putting a car on the Chapel roof"
    president: "Rupert Vane"
  clock tower:
    about: "Its bell is called Old Susan. Jackdaws nest behind the dial."
    height: "ninety-four feet"
    wound by: "the night porter"
    runs: "five minutes slow"
  music room:
    booked via: "the red diary in the lodge"
    instruments: [grand piano, harpsichord]
    quiet after: "nine at night"
  wifi:
    password: "stag3keys"
    best signal: "in the cloister"
  Gaveston Hall:
    about: "The large, rich place across the river. They stole our boat's rudder in 1974 and have never given it back."
    nickname: "the Wedding Cake"
    student numbers: "seven hundred"
