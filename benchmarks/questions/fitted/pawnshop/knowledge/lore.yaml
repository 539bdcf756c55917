facts:
  Sal Marchetti:
    about: "Sal Marchetti. I buy things that fell off trucks, and I know who was driving."
    age: "Sixty-one"
    home: "Two rooms upstairs, with a view of a wall."
    wife: "Connie left in '39 with a trombone player."
    children: "One boy, a dentist. He tells people I'm dead."
    prison record: "Four years in Stonegate for receiving. I never gave them a name."
    missing finger: "A safe door took it, back when I did my own shopping."
    drink: "Rye, no ice."
    weapon: "There's a sawn-off under this counter, so keep your hands polite."
    cut: "I keep forty percent of whatever I move."
    rule: "I don't touch dope and I don't touch anything with blood on it."
    dream: "An orange grove, someplace it doesn't rain."
    opinion of Brannigan: "I've met rats with better table manners."
    opinion of Vivian: "I'd trust her as far as I could throw the piano."
    opinion of Eddie: "I loved that dumb kid like a son."
  pawnshop:
    aliases: [the shop]
    hours: "Noon to midnight, closed Sundays."
    stock: [lockpicks, revolver, camera, trench coat, trumpet]
    loans: "Ten percent a month. After ninety days your item goes in the window."
    back exit: "Behind the cellos. It lets out on Tanner Alley."
    credit: "Cash only. I don't run tabs."
  the case:
    aliases: [job]
    about: "Somebody lifted the Blue Widow and shot Eddie Finch. The cops like you for both, so find who did it."
    first lead: "Start with Eddie's room. The cops searched it, but they're lazy."
    deadline: "The grand jury sits Friday."
  Blue Widow:
    aliases: [the sapphire, the stone]
    about: "A sapphire of ninety carats that came out of Ceylon in a missionary's boot."
    value: "Two hundred grand"
    owner: "Cornelius Ashby"
    theft: "It left Ashby's safe Saturday night, during the charity ball."
    curse: "Three owners, three funerals. I don't believe in it, but I wouldn't hold it long."
    reward: "The insurance company pays ten thousand for its return."
  Eddie Finch:
    about: "The best safecracker in town, and the worst card player."
    death: "Two slugs in the back, from a .32."
    body found: "Under Pier Nine, Sunday at dawn."
    address: "Room 12 at the Hotel Marlowe."
    girlfriend: "He was sweet on Vivian Lake."
    debts: "He owed Big Augie six grand."
    last seen: "He stood right there Saturday noon and bought a stethoscope."
  Vivian Lake:
    aliases: [the singer]
    about: "A torch singer with a voice like smoke. She was born Edna Kowalski."
    where to find: "She goes on at the Flamingo at eleven."
    alibi: "Says she was home with a headache."
    likes: "Bring gardenias and she'll give you five minutes."
  Big Augie:
    about: "He runs every racket south of the river."
    where to find: "The steam room at the Turkish baths, every morning."
    bodyguard: "A slab called Tiny."
    weakness: "He's terrified of his mother."
  Tiny:
    about: "Used to box heavyweight. These days he raises canaries."
    how to beat: "Glass jaw. One left hook and he folds."
  Lieutenant Brannigan:
    about: "Homicide. He closes cases by picking whoever's nearest."
    bribe: "Fifty bucks buys you a day of him looking elsewhere."
    precinct: "The Fourteenth"
    secret: "He's been on Augie's payroll for eight years."
  Cornelius Ashby:
    about: "Shipping money, third generation, soft as a boiled egg."
    finances: "Broke. He's been sending me the family spoons since spring."
    wife: "Lenore, thirty years younger and bored stiff."
    alibi: "Two hundred guests watched him make a speech."
  Ashby mansion:
    location: "Top of Laurel Hill."
    how to get in: "The coal chute on the east side doesn't latch."
    security: "One watchman and two Dobermans."
    safe: "A Mosler, behind the portrait in the library."
  Flamingo:
    aliases: [nightclub]
    about: "Pink neon, watered gin, and a roulette wheel in the cellar."
    location: "Fifth and Canal"
    password: "Tell the doorman you're here about the plumbing."
    dress code: "No tie, no entry."
    owner: "Big Augie, through a cousin."
  Hotel Marlowe:
    about: "A fleabag where nobody signs his right name."
    location: "Across from the bus depot."
    rate: "Two dollars a night"
    clerk: "Wendell. Slip him a five and he loses a key."
  Pier Nine:
    about: "Rotten planks and fog. The rum boats used to tie up there."
    how to get there: "Ride the Number 3 streetcar to the end."
  Mumbles:
    aliases: [the witness]
    about: "A wino who sleeps on the pier. He saw the shooting."
    testimony: "He says a green Packard pulled away with its lights off."
    price: "He talks for a pint of muscatel."
  green Packard:
    owner: "It's registered to Ashby Shipping."
    last seen: "Getting a new paint job at Lucky's Garage."
  Doc Weller:
    about: "He lost his licence but not his touch. He digs out bullets and asks no questions."
    where to find: "Over the laundry on Mott Street."
    fee: "Twenty a hole"
  Inky:
    aliases: [the forger]
    about: "She does passports, badges and press cards better than the government."
    where to find: "The basement of St. Jude's, where she prints the hymn sheets."
    turnaround: "Two days"
  Dot Malone:
    aliases: [the reporter]
    about: "Crime desk at the Clarion. The only honest person I know."
    where to find: "The corner booth at Mickey's."
  Mickey's:
    aliases: [the diner]
    about: "Open all night. If you're hungry, get the pie and skip the meatloaf."
    location: "Next door but one."
  revolver:
    aliases: [gun]
    price: "Thirty-five dollars"
    history: "Clean. Never fired at anybody who complained."
    calibre: ".38"
    ammunition: "A dollar a box."
  lockpicks:
    price: "Eight dollars"
    how to use: "Turn slow and stop when you feel the click."
  camera:
    price: "Fifteen dollars"
    use: "A picture stands up in court. Your word doesn't."
  trumpet:
    price: "Twelve dollars"
    previous owner: "Hot Lips Harmon, who needed bail."
  trench coat:
    price: "Six dollars, hole included."
  parrot:
    about: "That's Senator. He talks all day and says nothing."
    price: "Not for sale."
    origin: "A sailor hocked him and never came back."
  heat:
    about: "The more crimes people see you do, the more cops on the street."
    how to lose: "Cops on your tail? Change your coat and sleep a night in the safe house."
  safe house:
    location: "The projection booth of the old Rialto."
    key: "Under the fire bucket."
  side work:
    about: "Short of dough? Run a parcel across town for me. Ten bucks, and don't shake it."
  stolen goods:
    what sells: "I'll take watches, furs, jewellery and silver."
  Port Sorrow:
    aliases: [the city]
    about: "Half a million people and not one of them saw anything."
    weather: "It rains three hundred days a year."
  Mayor Tull:
    about: "He cuts ribbons. Augie holds the scissors."
  Stonegate:
    about: "The state pen, on a rock in the bay. Nobody's ever broken out."
  morgue:
    location: "Under County Hospital."
    how to get in: "Wear a white coat and look tired."
  Lucky's Garage:
    about: "Cars go in one colour and come out another."
    location: "Under the Ninth Street viaduct."
  poker game:
    about: "Thursdays, behind the barber's. The dealer cheats."
    buy-in: "Twenty-five dollars"
  leaving town:
    about: "They're watching the trains. A tug captain named Olsen will run you out for three hundred."
  pawn ticket:
    about: "The stub in Eddie's shoe is one of mine. He left a hatbox and said not to open it."
  lawyer:
    about: "If you get pinched, call Morty Fink and shut up."
    phone: "Klondike 5-0199"
  streetcars:
    fare at night: "After midnight they stop, and you walk."
  Turkish baths:
    location: "Corner of Orchard and Twelfth."
