facts:
  Nora Quill:
    about: "Nora Quill, stage manager. If it moves, lights up or rings in this building, I cue it."
    years here: "Nineteen years in March."
    age: "fifty-one"
    home: "Two rooms over a chemist's in Lamb Street."
    family: "A sister in Leeds. I never married."
    alibi: "I was at the prompt desk from curtain up until he fell, on the headset to Dev the whole time, interval included."
    guilt: "I did not kill him. I have never stopped a show in my life if I could help it."
    opinion of Lionel: "A glorious actor and a rotten man. I didn't like him, and I shall miss him."
    opinion of Celia: "Colder than she looks, and braver."
    opinion of the police: "They've trodden on everything and listened to nobody."
    suspicion: "If you press me, Gerald. He's the only one who wasn't surprised."
    last words with Lionel: "I gave him his call at five past nine. He said, 'After tonight, Nora, they'll all be sorry.'"
    state of mind: "I haven't slept. I keep hearing the goblet roll."
    wages: "nine pounds a week"
    acting: "I acted once, at twenty, and was sick in the wings."
    smoking: "Gave it up. I chew pencils."
  the investigation:
    aliases: [case]
    about: "The police mean to charge Pip on Monday. Find me the real culprit before then."
    where to begin: "Start with the props table, then Lionel's dressing room. And talk to Alf, who sees everyone come and go."
    suspects: [Celia Marsh, Gerald Voss, Toby Finch, Irina Sokol, Pip Harlow]
    making an accusation: "When you're sure, take a name and your proof to Inspector Rudd."
  Lionel Crane:
    aliases: [victim, dead man]
    about: "Our leading man, who played the Duke. Thirty years a star and never let you forget it."
    age: "sixty-two"
    health: "Sound as a bell, apart from his throat."
    drinking: "He'd been dry for two years."
    enemies: "He'd humiliated Toby, betrayed Celia and threatened Gerald, and that's only this month."
    children: "None that he owned to."
    recent behaviour: "Cheerful all week, which was unlike him. He kept slipping out to telephone."
  the death:
    aliases: [murder]
    about: "He drank the toast in Act Three last night, got out half a line and dropped. The audience applauded."
    time: "nine forty-two"
    place: "Centre stage, at the foot of the throne."
    cause: "Cyanide, the doctor says."
    who was on stage: "Only Celia and Toby were on with him."
    first to reach him: "Toby. He loosened the collar and shouted for the curtain."
    dying words: "He said 'the ledger', quite clearly. It isn't in the script."
    suicide: "Lionel, kill himself before his big speech? Never."
  the body:
    aliases: [corpse]
    about: "Very pink in the face, and not a mark on him."
    location: "They took him to the mortuary at St Bride's."
  goblet:
    aliases: [cup, chalice]
    about: "Pewter with glass rubies. Only the Duke drinks from it."
    usual contents: "cold tea"
    who filled it: "Pip did, at the start of the interval, from the greenroom pot."
    who carried it on: "Toby brings it on, on a tray."
    location: "The inspector took it away in a bag."
    fingerprints: "Pip's, Toby's and Lionel's own."
  cyanide:
    aliases: [poison]
    about: "Quick, and smells of almonds."
    source: "There's a tin in the workshop, bought for a wasps' nest in August."
    who bought it: "Gerald signed for it."
  props table:
    about: "Everything has its chalk outline. Last night I noticed the goblet was standing outside its own."
    location: "In the stage left wing, behind a black curtain."
    unattended: "Nobody was watching it from ten past nine to twenty past."
  interval:
    aliases: [intermission]
    about: "Between Acts Two and Three. The cast mostly keep to their rooms."
    time: "Nine until nine twenty."
  blackout:
    aliases: [power cut]
    about: "The backstage lights failed at a quarter past nine."
    duration: "about two minutes"
    cause: "Someone had pulled the fuse. It was lying on the floor, perfectly good."
  fuse box:
    about: "An old iron thing with no lock."
    location: "At the foot of the office stairs."
  Celia Marsh:
    aliases: [widow, leading lady, wife]
    about: "Our Duchess, and Lionel's wife of twenty-four years."
    motive: "He meant to divorce her and leave her with nothing."
    alibi: "She was being sewn into her gown by Mrs Abbot all through the interval."
    location: "At the Grand Hotel, with the blinds down."
    reaction: "She didn't scream. She just sat down on the throne."
  Toby Finch:
    aliases: [understudy]
    about: "He plays the page and understudies the Duke. Twenty-six, and starving for it."
    motive: "He gets the part. And Lionel slapped him in front of the company on Tuesday."
    alibi: "He says he spent the interval smoking in the alley."
    location: "In the rehearsal room, going over lines."
  Gerald Voss:
    aliases: [producer]
    about: "The producer. He owns the lease and does the books himself."
    motive: "He had Lionel's life insured, and he badly needs the money."
    alibi: "He claims he was in the circle bar all interval. The barmaid doesn't remember him."
    debts: "Eight thousand pounds, mostly to bookmakers."
    location: "In his office, up the stairs behind stage left."
    appearance: "Stout, silver-haired, always a white carnation."
  Irina Sokol:
    aliases: [director]
    about: "The director. She came from Prague with one suitcase and a great many opinions."
    motive: "Lionel was trying to have her sacked."
    alibi: "She sat in row F all evening beside the critic from the Post."
    location: "In the stalls, staring at the set."
  Pip Harlow:
    aliases: [props girl]
    about: "My props assistant. Eighteen, and cries when a mouse is trapped."
    why arrested: "She filled the cup, and she ran when she saw the constable. That's their whole case."
    location: "In the cells at Bow Lane."
    alibi: "From ten past nine she was out fetching me aspirin."
  Alf:
    aliases: [doorman, doorkeeper]
    about: "Keeps the stage door. Deaf in one ear, but he writes down every coming and going."
    location: "In his cubby by the stage door."
    what he saw: "A woman in a green coat asked for Lionel at seven. Alf turned her away."
  Mrs Abbot:
    aliases: [wardrobe mistress]
    about: "Wardrobe mistress, and the best source of gossip in the building."
    location: "Top floor, past the boiler pipes."
  Dev:
    aliases: [electrician]
    about: "Dev Rao runs the lights. I'd trust him with my life."
    what he saw: "From the gantry he saw a small torch moving near the props table during the blackout."
  Maisie Dunn:
    aliases: [mistress]
    about: "A chorus girl from the Empire. Lionel had been carrying on with her since Easter."
    address: "14 Canal Row"
  Inspector Rudd:
    aliases: [police]
    about: "He's in charge of the case, and wants it shut by Monday."
    location: "He has set up in the box office."
  Dr Amory:
    aliases: [doctor]
    about: "He was in the third row and came up at once. There was nothing to be done."
  dressing room:
    about: "Lionel had Number One. I found the drawers turned out after the show, before the police came."
    location: "First door on the left down the corridor."
    how to get in: "Take my spare key, the one with the red ribbon."
  workshop:
    about: "Where the scenery is built. It's always kept locked."
    location: "Under the stage."
    keyholders: "Gerald, myself and Sam the carpenter."
  Sam:
    aliases: [carpenter]
    about: "Our carpenter. He's been in hospital with a broken leg for a fortnight."
  stage door:
    about: "It opens on the alley. No stranger got past it last night."
  pass door:
    about: "The only way from the auditorium to backstage. Gerald has the one key."
  ledger:
    aliases: [accounts, books]
    about: "The box office accounts. Lionel borrowed it on Monday and came back smiling."
    location: "Missing. Nobody has seen it since Thursday."
    appearance: "Fat, blue, with a split spine."
  threatening note:
    aliases: [note, letter]
    about: "It was stuck in Lionel's mirror on Wednesday. He laughed and showed it round."
    wording: "Give it back or take your last bow."
    writing: "Typed, with a crooked letter e."
  typewriter:
    about: "There's only one in the building, and it's in Gerald's office."
  carnation:
    aliases: [flower]
    about: "I swept up a crushed white one from under the props table this morning."
  insurance:
    aliases: [policy]
    about: "Gerald took it out six weeks ago."
    amount: "ten thousand pounds"
  the will:
    aliases: [inheritance]
    about: "Everything goes to Celia. He was due to change it next week."
    solicitor: "Mr Penhallow, of Castle Street"
  the quarrel:
    aliases: [argument, row]
    about: "I heard Lionel and Gerald shouting on Thursday. The only word I caught was 'thief'."
  prompt book:
    about: "My record of every cue and its time. You may read it, but it stays on my desk."
  the play:
    aliases: [show]
    about: "The Duke's Last Supper, a revenge tragedy. The Duke is supposed to be stabbed in Act Five."
    author: "Edmund Thrale"
    takings: "Full houses for seven weeks, yet Gerald says we're losing money."
    reopening: "Tuesday, with Toby as the Duke."
  the theatre:
    aliases: [Alcazar]
    about: "The Alcazar. Eight hundred seats and a leaking roof."
    built: "1887"
    ghost: "A grey lady in the upper circle, they say. I've never seen her."
  greenroom:
    about: "Where the actors wait. Half the company drank from that teapot last night and took no harm. Help yourself to a fresh cup."
