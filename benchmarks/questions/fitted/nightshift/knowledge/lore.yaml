facts:
  Des Malloy:
    about: "Des Malloy, night security at Halden Labs."
    age: "Fifty-four"
    shift: "Ten at night to six."
    years in the job: "Seven"
    alibi: "I was at the front desk, bar my rounds."
    sleeping: "All right, I nodded off. Half one till the alarm. Never happened before."
    pay: "Eleven quid an hour"
    former job: "Drove a bus."
    home: "A flat on Canal Street."
    record: "One caution, for a scrap in 1994."
    weapon: "They give me a torch."
    injury: "Not a scratch, just a thumping head."
    suspicion: "Ask me, it's Kerr. He never bought me a coffee before."
    opinion of the boss: "Seven years and she calls me Dennis."
  getting started:
    about: "Look at the loading bay first, then get the badge log off Priya."
  death:
    about: "Nobody died, thank God."
  money:
    aliases: [debts]
    about: "I'm two months behind on the rent. That doesn't make me a thief."
  news:
    about: "The firm's being sold. It was in Monday's paper."
  rumour:
    aliases: [gossip]
    about: "Word is the prototype never worked."
  my daughter:
    aliases: [Katie]
    about: "Katie's training to be a nurse in Leeds."
  weather:
    about: "Poured all night."
  insurance:
    about: "They doubled the cover last month."
  lawyer:
    about: "I don't need one. I've done nothing."
  dog:
    about: "We had an Alsatian till the cuts."
  press:
    about: "One reporter rang. I hung up."
  roof:
    about: "One hatch, rusted shut."
  toilets:
    about: "Past the lift, on the left."
  break-in:
    aliases: [burglary]
    about: "Somebody got into Lab Three last night and emptied the safe."
    time: "About ten past two."
    way in: "Through the loading bay."
    damage: "One window, nothing else."
    earlier cases: "First we've ever had."
  prototype:
    about: "A new sort of battery. It's the only thing they took."
    value: "Two million, they say."
    size: "Like a lunchbox"
    inventor: "Dr Sato"
    danger: "Drop it and it burns."
  intruder:
    aliases: [thief]
    about: "I saw just the one, from behind, running."
    height: "Six foot or so"
    clothes: "Grey hoodie, white trainers."
    face: "Never saw it."
    gait: "Limped on the left."
    direction: "Across the car park to the canal gate."
  van:
    about: "A white Transit, waiting with its lights off."
    plate: "Started KX. That's all I got."
    driver: "Somebody small, in a cap."
    direction: "Off toward the ring road."
  cameras:
    aliases: [CCTV, footage]
    about: "Twelve of them, all feeding my desk."
    gap: "They're blank from two till twenty past."
    access: "Only Priya and Mr Kerr have the login."
    retention: "Thirty days"
  alarm:
    about: "It's on every outside door and window."
    time: "Went off at 2.17."
    trigger: "The window breaking."
    who reset it: "Me, once the police came."
  window:
    about: "It's in the loading bay. Funny thing, the glass is all on the outside."
    size: "Two foot square"
    blood: "A smear on the frame."
  loading bay:
    about: "Where deliveries come. Roller shutter and a side door."
    location: "Round the back, ground floor."
    lock: "Badge reader. I checked it at one and it was shut."
  safe:
    about: "It wasn't forced. Somebody had the number."
    who knows the code: ["Dr Sato", "Mr Kerr", "Ms Halden"]
    last changed: "March"
  Lab Three:
    about: "The battery lab. I'm not allowed in."
    location: "Second floor, end of the corridor."
  badge log:
    about: "Records every door. Priya can print it."
    last entry: "Tom Reece's badge, at 2.04."
  coffee:
    about: "Mr Kerr brought me one on his way out."
    taste: "Bitter. I thought it was the machine."
    cup: "Still in my bin."
    time: "Just after one"
  Kerr:
    about: "Finance director. Flash suit."
    left at: "Quarter past one"
    car: "Black Audi"
    address: "Marina Heights"
    injury: "Did his knee at squash last week."
    troubles: "Divorce, and the casino."
  Dr Sato:
    about: "Head of research. Practically lives here."
    alibi: "At a conference in Berlin."
    quarrel: "Had a row with Kerr on Friday, about test results."
  Tom Reece:
    about: "Lab technician, sacked last month."
    why sacked: "Copying files."
    badge: "He handed it in to Kerr. I watched him."
    whereabouts: "At his mum's, over the chip shop."
  Priya:
    about: "Does the computers."
    hours: "In at eight"
    office: "Basement"
  Ms Halden:
    aliases: [boss]
    about: "Owns the place."
    reaction: "Asked about the insurance before she asked about me."
    phone: "Extension 100"
  cleaner:
    aliases: [Rosa]
    about: "Rosa. Been here longer than me."
    left at: "Midnight"
    what she saw: "A light on in the finance office."
  rounds:
    aliases: [patrol]
    about: "Every hour, on the hour. I missed the two o'clock."
    duration: "Twenty minutes"
    route: "Top floor down, then the yard."
  police:
    about: "I rang them at 2.20."
    arrival: "2.35"
    officer: "Sergeant Boyd"
  keys:
    about: "One master set, on my belt all night."
    spares: "In Ms Halden's desk."
  glove:
    about: "I found one by the canal gate. Black leather, expensive."
    whereabouts: "In my drawer, bagged."
  canal gate:
    about: "Back of the car park. Hardly used."
    padlock: "Hanging open, not cut."
  visitors:
    about: "Just one yesterday, a man from Voltex, to see Kerr."
    book: "On the desk. Help yourself."
  Voltex:
    about: "The competition."
    location: "Across the river"
  other guard:
    aliases: [Gary]
    about: "Gary should've been on with me."
    absence: "Got a text cancelling his shift."
