facts:
  Pennock:
    role: "Butler at Thornleigh."
    alibi: "Polishing silver in the pantry from ten until midnight."
    years of service: "Thirty-one."
    inherits: "Five hundred pounds."
  Sir Edmund:
    aliases: [the victim, Sir Edmund Carrow]
    about: "He made his fortune in Malayan rubber and was knighted in 1919. He bred orchids, and had lately been terrified of the telephone."
    cause of death: "Cyanide poisoning."
    time of death: "Between eleven and half past."
    last seen: "Crossing the hall at a quarter to eleven."
    found by: "Elsie, when she came to lay the fire."
    last words: "Tell her I know."
    age: "Sixty-eight."
  Lady Carrow:
    aliases: [Vivian, her ladyship]
    relation: "Sir Edmund's second wife."
    alibi: "In bed with a headache."
    motive: "He meant to divorce her."
    opinion: "A finer actress now than she ever was on the stage."
    wore: "Green silk."
    inherits: "The London flat."
  Rupert:
    aliases: [Rupert Carrow]
    relation: "The elder son."
    alibi: "Playing billiards with the Colonel."
    motive: "He was about to be cut off."
    debts: "Four thousand pounds, to a bookmaker."
    opinion: "Charming, and not to be trusted with a shilling."
  Julian:
    aliases: [Julian Carrow]
    relation: "The younger son."
    alibi: "Walking alone by the lake."
    occupation: "Poet."
    last seen: "On the terrace at dawn, with a suitcase."
    secret: "He is married to Elsie."
  Cecily:
    aliases: [Miss Cecily]
    relation: "Sir Edmund's niece and ward."
    alibi: "At the piano in the drawing room."
    motive: "He had forbidden her engagement."
    engaged to: "Dr Lisle."
    age: "Twenty."
  Colonel Brack:
    aliases: [the Colonel]
    about: "An old India hand who lost two fingers to a tiger. He sleepwalks, and he once saved Sir Edmund from drowning at Penang."
    alibi: "Claims he was asleep in the library."
    smokes: "Burma cheroots."
    room: "The Blue Room."
    opinion: "A bore, but an honest one."
  Dr Lisle:
    aliases: [the doctor]
    alibi: "Delivering a baby in the village."
    arrived: "Friday, at teatime."
    drives: "A grey Morris."
    secret: "He was struck off in Scotland."
  Madame Orlova:
    occupation: "Spirit medium."
    real name: "Doris Platt."
    motive: "Sir Edmund was going to expose her as a fraud."
    smokes: "Violet-tipped Turkish cigarettes."
    room: "The Chinese Room."
    arrived: "A fortnight ago."
  Miss Thorne:
    role: "Private secretary."
    alibi: "Typing letters in the morning room."
    handedness: "Left."
    salary: "Two hundred a year."
    opinion: "She listens at doors."
  Mr Grice:
    occupation: "The family solicitor."
    motive: "He had been robbing the trust fund."
    last seen: "Leaving for the station at nine."
    address: "12 Gray's Inn Square."
  Elsie:
    role: "Housemaid."
    overheard: "A woman shouting in the study at half past ten."
    years of service: "Two."
    afraid of: "The cellar."
  Mrs Dunn:
    role: "Cook."
    alibi: "At her sister's for the night."
    witnessed: "A figure in a long coat on the drive at six in the morning."
    opinion: "A treasure, when sober."
  Hobbs:
    role: "Gardener."
    alibi: "At the Plough until closing time."
    criminal record: "Six months for poaching."
    shoe size: "Eleven."
  Dobbs:
    role: "Chauffeur."
    motive: "Dismissed on Thursday without a character."
    lodgings: "Over the garage."
  Inspector Vane:
    aliases: [the inspector]
    suspects: "Julian."
    staying at: "The Plough."
  Nero:
    breed: "Mastiff."
    barks at: "Strangers only."
    sleeps: "At the foot of the main stairs."
  study:
    about: "The door was bolted on the inside and had to be broken down. A chair lay overturned, and the mantel clock had stopped at eleven twelve."
    location: "Ground floor, end of the west corridor."
    keyholders: [Sir Edmund, Miss Thorne]
  library:
    location: "Opposite the dining room."
    conceals: "A passage behind the sermons."
  conservatory:
    location: "Off the south terrace."
    damage: "One pane smashed from within."
  boathouse:
    location: "The far side of the lake."
    contents: [a punt, a camp bed, two glasses]
  wine cellar:
    keyholders: [Pennock]
    missing: "Two bottles of the '96 port."
  front door:
    locked at: "Eleven."
  garden door:
    locked at: "Dusk."
    damage: "Scratches round the keyhole."
  safe:
    location: "Behind the portrait in the study."
    combination: "18-4-62."
    missing: "A bundle of bearer bonds."
  old will:
    dated: "March 1921."
    beneficiary: "Rupert."
    kept: "At Mr Grice's office."
  new will:
    dated: "Last Wednesday."
    beneficiary: "A Miss Ada Finch, of Brighton."
    witnesses: [Hobbs, Mrs Dunn]
  decanter:
    contents: "Brandy, smelling of almonds."
    fingerprints: "Miss Thorne's."
    filled by: "Pennock, at seven."
  revolver:
    owner: "Colonel Brack."
    found in: "The umbrella stand."
    calibre: ".455."
    shots fired: "One."
  burnt letter:
    about: "Only a corner survives. It demands nine hundred pounds by Sunday and is signed Magpie. The postmark is Brighton."
    found in: "The study grate."
  footprints:
    found in: "The rose bed."
    size: "Seven."
    lead to: "The boathouse."
  pearl earring:
    owner: "Lady Carrow."
    found in: "The dead man's hand."
    value: "Sixty guineas."
  cyanide:
    kept: "In the potting shed."
    bought by: "Hobbs."
    purpose: "Destroying wasps' nests."
  dinner:
    about: "A wretched meal. Rupert threw a glass, Cecily left in tears before the pudding, and the lights failed for five minutes."
    served at: "Eight."
    menu: [oxtail soup, pheasant, trifle]
  telephone:
    location: "The cloakroom."
    last call: "To Brighton, at ten past ten."
  smelling salts:
    purpose: "Reviving anyone who has fainted."
    kept: "In the hall table drawer."
  Thornleigh:
    aliases: [the house]
    built: "1740."
    nearest station: "Market Ashby, four miles off."
