facts:
  Sal the Barman:
    secret: "I did three years in Joliet under another name, and I'd thank you to forget it."
    owes: "I'm into Big Augie for four hundred, on account of a slow horse."
    grudge: "I'll never forgive Sergeant Doyle for breaking my brother's hands."
    alibi: "I was behind this bar till four, with sixty drunks for witnesses."
    past: "I boxed middleweight until my knees quit on me."
  Vera Lane:
    aliases: [the Canary]
    rumour: "They say she's bought a one-way ticket to Havana."
    opinion: "Voice like warm honey, and I wouldn't trust her with a wet match."
    secret: "She's got a little girl boarded with the nuns upstate."
    alibi: "She was on stage from eleven till one."
    lives: "She keeps a suite at the Hotel Marquette."
  Dolly Lane:
    opinion: "Sweet kid, and twice as smart as she lets on."
    grudge: "She's hated her sister ever since Vera took her top billing."
    job: "She checks hats and coats out front."
    owes: "She's two months behind with her landlady."
  Big Augie:
    aliases: [August Moretti]
    rumour: "Word is his ticker's bad and he won't see spring."
    opinion: "He tips like a prince and he scares me to death."
    grudge: "He wants Red Flanagan's hide for hijacking two of his trucks."
    hangout: "You'll find him in the back of Russo's barbershop."
    racket: "He runs every drop of liquor south of the river."
  Little Augie:
    opinion: "All his father's temper and none of the brains."
    owes: "He dropped six grand to Madame Zora and hasn't paid a dime."
    secret: "He faints at the sight of blood."
    drives: "He tears around in a yellow Stutz."
  Red Flanagan:
    rumour: "I hear he's bringing in gunmen from Detroit."
    racket: "He shakes down the dock unions."
    hangout: "He holds court at the Shamrock pool room."
    grudge: "He blames Alderman Pruitt for sending his kid brother to the chair."
  Eddie Marsh:
    about: "Eddie kept the club's books. The milkman found him in the alley on Tuesday at dawn, with two slugs in him and one shoe missing. He had a pawn ticket in his hatband."
    secret: "He was talking to the Treasury boys every Thursday."
    owes: "He died owing Benny the Shark nine hundred dollars."
    last seen: "He went out the kitchen door at a quarter past midnight."
    opinion: "A quiet little man who deserved better."
  Mrs Marsh:
    rumour: "They say she doubled his life insurance in June."
    alibi: "She claims she was at her mother's in Cicero."
    lives: "She's got a walk-up at 40 Alder Street."
  Sergeant Doyle:
    opinion: "Crooked as a corkscrew and not half as useful."
    bribe: "Fifty a week keeps him looking the other way."
    secret: "He keeps a second wife across the state line."
    drinks: "Rye, neat, and he never pays."
  Lieutenant Kerr:
    opinion: "The one honest cop in town, poor sap."
    rumour: "I hear they're shipping him out to the sticks."
    drinks: "Black coffee and nothing else."
  Alderman Pruitt:
    secret: "He owns half this club through a cousin."
    bribe: "A thousand buys you any permit in the city."
    rumour: "Talk is he's running for mayor."
    alibi: "He says he was making a speech at the Elks."
  Judge Hollis:
    owes: "He owes his seat on the bench to Big Augie."
    secret: "He's on the morphine."
    drinks: "Gin rickeys, five at a sitting."
  Fats Delacroix:
    job: "He plays the piano and leads the band."
    opinion: "Best left hand north of New Orleans, and my only real friend."
    grudge: "He's sore at Lucky Tate for stealing his tune."
  Lucky Tate:
    job: "He blows the trumpet, when he shows up."
    owes: "He's into me for thirty bucks of bar tab."
    last seen: "He was running for the streetcar Monday night without his horn."
    rumour: "They say he saw the whole shooting."
  Benny the Shark:
    racket: "He lends money at six for five a week."
    hangout: "He takes the corner booth at the Automat."
    alibi: "He spent that night in the drunk tank."
  Madame Zora:
    racket: "She runs a roulette wheel behind a fortune-telling parlour."
    secret: "She's plain Edna Kowalski from Milwaukee."
    opinion: "I like her; she robs you with manners."
  Tiny:
    job: "He minds the door and throws out the trash."
    past: "He was a circus strongman."
    secret: "He can't read a word."
  Mr Ashcroft:
    job: "His name's on the lease, so he's the boss."
    owes: "The bank has him for twelve thousand."
    alibi: "He says he was upstairs counting the take, alone."
    drives: "A grey Packard with a dented fender."
  Constance Vane:
    rumour: "They whisper that her pearls are paste."
    past: "She danced in burlesque before she married the railroad money."
    drinks: "Champagne with a sugar cube."
  Scoop Malloy:
    job: "He covers crime for the Tribune."
    bribe: "A bottle of real Scotch will kill any story."
    grudge: "He's had it in for Judge Hollis since thirty days for contempt."
  Doc Weller:
    racket: "He digs out bullets and asks no questions."
    lives: "He's got rooms over the fish market."
    past: "He was an army surgeon until he lost his licence."
  Mickey Two-Times:
    job: "He sells papers on the corner, and tips on the side."
    bribe: "Two bits loosens his tongue."
  Agent Stroud:
    job: "He's a Prohibition man from Washington."
    rumour: "I hear he's planning a raid for Saturday."
  Blue Heron:
    aliases: [the club]
    about: "This joint was a funeral parlour until 1921. The booze still comes in by hearse. When the red lamp blinks, you drink up and leave through the coal chute."
    password: "Tell the door that Aunt Mabel sent you."
    hours: "We open at nine and shut when the sun objects."
  Gilded Cage:
    opinion: "Watered gin and a band that plays like plumbers."
    password: "Ask for a dozen white roses."
    location: "It's under the florist on Ninth."
  back room:
    secret: "There's a peephole behind the moose head."
    stakes: "It takes a hundred dollars to sit down at that poker table."
  Pier 9:
    rumour: "They say Canadian boats tie up there on moonless nights."
    location: "It's at the foot of Canal Street."
  Pier 11:
    rumour: "I hear there's a sedan on the bottom with the driver still in it."
    owner: "It belongs to the Lakeside Ice Company."
  ledger:
    about: "It's a little green book with every payoff in town in it. Eddie wrote it in a code out of the Psalms. Three pages were torn out."
    last seen: "It was in the office safe on Sunday."
    rumour: "Word is there's five grand on offer for it."
  revolver:
    about: "It's a nickel thirty-two with a pearl grip. A kid fished it out of the storm drain. The number's been filed off."
    owner: "It used to ride in Constance Vane's purse."
  pawnshop:
    location: "It's on Fourth, under the elevated."
    owner: "Old man Lefkowitz runs it."
    rumour: "They say hot jewellery goes in the back way."
  Hotel Marquette:
    location: "It's across from Union Station."
    secret: "The switchboard girl listens in on every call."
  house gin:
    price: "Fifty cents a glass, friend."
    secret: "I make it in the tub upstairs."
    opinion: "It won't blind you, and that's the best I can say."
  Canadian whisky:
    price: "Two dollars a shot, and worth it."
  warehouse fire:
    about: "It went up last March and took the night watchman, Olsen, with it. The firemen smelled kerosene."
    rumour: "They say Ashcroft lit it for the insurance."
  Frankie the Wheel:
    job: "He drives for whoever's paying."
    rumour: "They say he came into money the morning after Eddie died."
    grudge: "He's never forgiven Little Augie for stealing his girl."
    owes: "He still owes Doc Weller for two bullets' worth of work."
