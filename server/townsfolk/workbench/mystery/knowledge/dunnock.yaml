# yaml-language-server: $schema=../schema/knowledge.json
# The cook sat up with the port. She says so to somebody she trusts, or who has the bottle.

facts:
  Professor Garrod: {about: &master "Twenty-two years I fed that man, and he never once said what he thought of it. I shall miss him dreadful."}
  Mrs Dunnock: {about: &self "Cook and housekeeper, twenty-two years. There's not much goes on here that I don't carry a tray past."}
  Cicely Ansell: {about: "My lamb. She's been coming to table with engine oil on her collar, and I say nothing."}
  Canon Lisle:
    about:
      - {when: chair_empty, value: "He wasn't in his chair at ten, whatever he says. And he used to tip a pound, but this year it's been a blessing."}
      - "A lovely gentleman, and always has seconds. He used to tip a pound. This year it's been a blessing."
  Mr Pellow: {about: "That boy's out in all weathers, he says, and I've never had a wet sock off him."}
  Tam Rennick: {about: "A good lad, with a temper. He's been washing his neck lately, so there's somebody."}
  quarrel:
    aliases: [argument, row, shouting]
    about: {value: &row The Professor was shouting at somebody in the study at teatime about nine hundred pounds., spreads: true}
  dismissal:
    aliases: [sacking]
    about: {value: Tam Rennick was given his notice yesterday., spreads: true}
  hall: {about: I do those flags on my knees. There was a puddle by the terrace door this morning.}
  terrace: {about: I only go out to put the milk to cool. I'll keep it indoors from now on.}
  study: {about: I dust round things. I'm not to touch the barometer.}
  office: {about: "Like a dormouse's nest, and as many crumbs."}
  library:
    about:
      - {when: chair_empty, value: "Dark and empty, when I looked in at ten. Nobody in that chair."}
      - "I've not done the grate. The Canon said not to trouble, which was thoughtful."
  parlour: {about: Those cushions are never how I left them.}
  kitchen: {about: You could eat off that floor. I'm less proud of the pantry.}
  engine room: {about: I leave his tea on the step.}
  pantry: {about: [{when: cook_confessed, value: That's where I have my sit down.}, "Flour and jam, my duck. Nothing for the police."]}
  key: {about: [{when: {has: key}, value: You have it there. It's for the desk in the study.}, "I've the spare to his desk, my duck. Ask me for it nicely."]}
  headache: {about: [{when: cook_confessed, value: That'll be the port.}, It's the shock. It's nothing that I've taken.]}
  cake: {aliases: [seed cake, tea], about: "Seed cake. It was his favourite, and somebody ought to eat it."}
  puddle: {about: "Melted snow, off somebody's boots. So whoever went out came in again."}
  lights:
    about:
      - {when: cook_confessed, value: &dark "Out they went, just before ten, and stayed out a good twenty minutes."}
      - {when: cook_wavered, value: "Promise to keep it out of the notebook, my duck, and I'll tell you."}
      - &asleep I wouldn't know about the lights, being asleep. Nasty sudden way to go off, though.
  watch: {about: &watch "Oh, his poor watch. He timed my eggs by it."}
  note: {about: &note "That's the good paper, from the library. But anybody might help themselves."}
  logbook: {about: &logbook "Mr Pellow does it over his cocoa. At about six, generally."}
  chart: {about: &chart "I can't read those, my duck. Ask Tam."}
  cap: {about: &cap "That's Tam's. In the parlour, was it? Well, I'm not surprised."}
  bottle: {about: [{when: cook_confessed, value: Just a drop for my nerves. Most nights.}, I only use the port for gravy.]}
  letter: {about: &letter "It was from the bank. He had it by him at teatime, when the shouting was. I've not seen it since."}
  ledger: {about: &ledger He'd had the accounts out every night this week. They're locked in his desk.}
  body: {about: "I found him at six, when I went to put the milk out. All over snow he was, and I touched nothing."}
  wireless:
    about:
      - {when: chair_empty, value: "Dead as a doornail it was, when I looked in at ten."}
      - That's the Canon's treat. It goes off with the lights.
  dinner: {about: "Seven o'clock, and you could have cut the air. The Professor and the Canon both left their pudding."}
  money: {about: All I know is he was shouting about nine hundred pounds at teatime.}
  coats: {about: They'd dried on the pipe by morning. But there was a puddle by the terrace door.}

replies:
  confession:
    shown: bottle
    say: &owns_up
      - when: cook_confessed
        say: ["In the pantry with the port, my duck, like I said, until I went for matches.", "Don't make me say it twice. The pantry, and then the matches."]
      - when: cook_cornered
        journal: &wavered {subject: Mrs Dunnock, predicate: admission}
        say: Oh, my duck. I wasn't in bed. If I tell you, will you keep it out of the sergeant's notebook?
        answers: &promise
          yes:
            say: &truth I was in the pantry with his port. The lights went out just before ten, and I had to feel my way along the passage to beg some matches. Not that I got any.
            do: {set: cook confessed}
            journal: &alibi {subject: Mrs Dunnock, predicate: alibi}
          no: Then my lips are sealed, and you may ask me again when you've a heart.
      - I don't know what you mean. Nobody has so much as asked how I am, after the shock I've had.
  caught:
    hears: [you were drinking the port, have you been drinking, you were not in bed,
      were you in the pantry, were you really in bed, whose glass is that in the pantry,
      you said you weren't in bed, "you said you were not in bed, so where were you really",
      you have been at the professor's port, is that headache a hangover,
      I know you were up last night, "if you were not in bed, where were you",
      "you were awake, weren't you", you were not asleep at all]
    say: *owns_up
  her slip:
    hears: [how do you know if you were asleep, how do you know that they went off,
      what do you mean by sudden, how do you know it was sudden,
      "you said that you were asleep, so how would you know", "sudden, you say"]
    when: {told: {subject: lights, by: dunnock}}
    say:
      - {when: cook_confessed, say: *dark}
      - {say: "Oh, my tongue! If I tell you, will you keep it out of the sergeant's notebook?", answers: *promise, journal: *wavered}
  lying: {say: *owns_up}
  told on: {say: *owns_up}
  anything else: {say: *owns_up}
  sympathy:
    say: Bless you. You're the first that's thought of it. Will you take a bit of seed cake?
    answers: &cake
      yes:
        say: &fed There. I do like to see a person eat. Ask me again about last night, and I might remember better.
        do: {add: {counter: trust, amount: 2}}
      no: {say: Later on then. You've a kind face., do: {add: trust}}
  praise:
    hears: [how are you, that cake smells wonderful, you are a fine cook, what a lovely kitchen, I am hungry]
    say: Well, there's a kind soul! Will you take a bit of seed cake?
    answers: *cake
  comfort:
    say:
      - {when: cook_cornered, say: *owns_up}
      - {say: "I believe you mean it. Will you take a bit of seed cake?", answers: *cake}
  threat:
    say: In my own kitchen! The whole house shall hear of this.
    do: [{add: {counter: trust, amount: -1}}, {rumour: {name: bully, text: "{name} has been bullying the cook."}}]
  apology:
    hears: [I apologise, forgive me, I should not have said that]
    say: Least said, soonest mended. Will you take a bit of seed cake?
    answers: *cake
  keys:
    say: &keys
      - {when: {has: key}, say: You have it there. It's for the desk in the study.}
      - when: {any: [cook_confessed, {counter: trust}, {told: {subject: cake, predicate: eaten}}]}
        say: I've the spare to his desk, and I'd trust you with it. Do you want it?
        answers:
          yes: {say: There you are. Don't disarrange him., do: {give: key}}
          no: It'll be in my apron.
      - I've the spare to his desk, but I don't hand it to people who haven't a kind word for me. He hid his own in the study.
  alibi:
    say:
      - {when: {any: [cook_confessed, cook_cornered]}, say: *owns_up}
      - {say: In bed by nine with my head. I never stirred until six., journal: *alibi}
  lights:
    say:
      - {when: [cook_confessed, {not: dark_noted}], say: *dark, journal: {subject: lights, predicate: at ten}}
      - {when: [cook_wavered, {not: cook_confessed}], say: *owns_up}
      - {journal: lights, say: [{when: cook_confessed, say: *dark}, *asleep]}
  matches:
    hears: [where did you go for matches, who did you ask for matches, why did you not get any,
      what happened then, where did you go, did you find any matches, tell me about the matches,
      who did you ask, why not, what matches, where did you look for a light,
      what did you find in the library, why didn't you get any matches, which room did you try,
      where did you go looking, where did you look for matches, and did anyone give you matches,
      who did you go to, why did you need matches, what did you want matches for,
      where did you go in the dark, what did you do when you left the pantry]
    when: cook_confessed
    say: &empty
      - when: chair_empty
        say: The library, at about ten. No light, no wireless and nobody in that chair. I'd swear to it, port or no port.
      - journal: {subject: Canon Lisle, predicate: alibi}
        say: I tried the library, at about ten. The wireless was dead and the Canon's chair was empty. I put my hand on it. I thought he'd gone up to bed.
  noticed:
    say:
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - {say: Not at night. But I heard the Professor at teatime shouting at somebody about nine hundred pounds., journal: quarrel}
  argued:
    journal: quarrel
    say: I heard him at teatime, in the study, going on about nine hundred pounds. The other one spoke too soft to tell. So it wasn't Tam.
  where the Canon was:
    hears: [are you sure the Canon was not there, was the library empty, where could he have gone,
      where do you think the Canon went]
    say:
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - He went into the library after dinner, for his concert.
  what time: {say: [{when: cook_confessed, say: "The lights went just before ten. I'd be after my matches five or ten minutes later."}, "The shouting was at teatime, and I found him at six this morning."]}
  hearing the wireless:
    say:
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - Not from my bed.
  finder: I found him at six, when I went to put the milk out. All over snow he was, like a loaf. I touched nothing, and screamed the house down.
  witness: At my age? I should think not.
  went out: Not until six this morning, and I wish I hadn't.
  last seen: At nine, when I cleared. He'd left his pudding.
  his mood: Black as my range, ever since the post came.
  self: *self
  relations: *master
  motive: For fifty pounds, and lose my place? Don't be soft.
  gains: Miss Cicely, bless her. And fifty pounds for me, that I'd give back this minute.
  guilt: Me! With my wrists? I never did.
  suspicion: I don't like to say. But whoever he was shouting at, at teatime, had something to be sorry for.
  enemies: He gave Tam his notice, and made Miss Cicely cry. And he was shouting at somebody at teatime about nine hundred pounds.
  author: Not me. It's the good paper, from the library.
  theft: *row
  romance: Dunnock's been gone ten years. But if you mean Miss Cicely and Tam, I've eyes.
  some cake:
    hears: [can I have some cake, may I have that seed cake now, I would love a slice,
      I will have that cake now, is the cake still on offer, could I have a slice of cake,
      I would love a cup of tea, I have changed my mind about the cake,
      I would like some seed cake, I'd love some of that cake now,
      "yes please, I will have a piece after all", "that cake looks good, may I try it"]
    say:
      - {when: cook_confessed, say: There you are. You've earned it.}
      - {say: *fed, journal: {subject: cake, predicate: eaten}}
  her key:
    hears: [give me the key, I will take the key now, may I borrow your spare key,
      I would like that key]
    say: *keys
  his trousers:
    hears: [were the Canon's trousers wet, why did the Canon want his trousers pressed,
      tell me about the trousers, when did you find the puddle, why were his trousers wet,
      what was wrong with the Canon's trousers, he says he spilt tea on his trousers,
      where was the puddle]
    say: Wet to the knee, they were, outside his door at six, and not with tea. The puddle was by the terrace door.
  promise:
    say:
      - {when: cook_confessed, say: "I know you will keep it, my duck."}
      - {when: cook_cornered, say: *truth, journal: {subject: Mrs Dunnock, predicate: confession}}
      - {say: "I believe you mean it. Will you take a bit of seed cake?", answers: *cake}
  library light:
    say:
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - I couldn't see it from my bed.
  afterwards:
    say:
      - {when: chair_empty, say: I felt my way back and finished the glass. Then the lights came on and I went up.}
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - I slept until six, and then I found him.
  teatime: Outside the study with the tray. Mr Pellow was in his office and Miss Cicely upstairs, and Tam never spoke soft in his life.
  the drinker: {say: *owns_up}
  the pair: Since August, my duck. I do the collars.
  the chair:
    hears: [was the chair still warm, was the chair cold, how long had he been gone,
      could he have been asleep in the chair, the Canon says he was asleep,
      did you call out to him, are you sure that the chair was empty,
      the Canon says he dozed off in his chair, might you have missed him in the dark,
      could he have been somewhere else in the room, he says he never left his chair,
      was he definitely not there, are you certain that nobody was in the library,
      did you actually see that he was gone, how could you tell in the dark,
      so the chair was empty, so nobody was in the library, so he wasn't there at all,
      you are sure he wasn't in the chair]
    say:
      - when: chair_empty
        say: Stone cold it was, and I called out twice. He'd been gone a good while, and he wasn't asleep in it.
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - I couldn't say, from my bed.
  knowing the Canon: Twenty-two years of second helpings. This is the first time that he's left his pudding, and the Professor too.
  knowing Cicely: I've had her since she was twelve, and I'd know if she'd done wrong.
  the watch: {when: {has: watch}, say: *watch, journal: watch}
  the note: {when: {has: note}, say: *note, journal: note}
  the logbook: {say: *logbook, journal: logbook}
  the chart: {when: {has: chart}, say: *chart, journal: chart}
  the cap: {when: {has: cap}, say: *cap, journal: cap}
  the letter: {say: *letter, journal: letter}
  the ledger: {say: *ledger, journal: ledger}
  the bottle: {say: *owns_up}
  wet things: The coats had dried on the pipe. But there was a puddle by the terrace door, and the Canon put his trousers out to be pressed.
  where the cook was:
    say:
      - {when: {any: [cook_confessed, cook_cornered]}, say: *owns_up}
      - {journal: *alibi, say: In bed by nine with my head. I never stirred until six.}
  knowing the cook: {say: *self}
  doubts of the cook: For fifty pounds, and lose my place? Don't be soft.
  testify:
    say:
      - {when: chair_empty, say: "On the Bible, my duck, port and all. That chair was empty and stone cold."}
      - I'd swear to the shouting at teatime, and to finding him.
  the door:
    say:
      - {when: cook_confessed, say: "You can't hear it from the pantry, my duck. Miss Cicely sits nearest."}
      - Miss Cicely sits nearest to that door, my duck. Ask her.
  how much:
    hears: [how much had you drunk, were you drunk, how many glasses did you have,
      were you sober enough to be sure, do you drink every night,
      how long have you been taking his port, how long have you been pinching the port,
      did the professor know about the port, why do you take the port,
      did you drink the whole bottle]
    say:
      - when: cook_confessed
        say: Three glasses, my duck, the same as most nights. It goes to my legs, and never to my wits.
      - say: *owns_up
  her silence:
    hears: [why didn't you tell anyone the chair was empty, why did you not tell the sergeant,
      why did you say you were in bed, why keep it out of the notebook,
      did you not think it odd that he was gone]
    say:
      - when: cook_confessed
        say: I'd have had to say why I was up, and there goes my character. I never thought a clergyman signified.
      - say: *owns_up
  her head:
    hears: [what is wrong with your head, why do you have a headache, why must I speak softly,
      are you unwell, do you often get headaches]
    say:
      - {when: cook_confessed, say: That'll be the port.}
      - {when: cook_wavered, say: *owns_up}
      - It's the shock. It's nothing that I've taken.
  the tips:
    hears: [why did the Canon stop tipping, "what do you mean, a blessing",
      when did he stop leaving a pound, why did the Canon leave his pudding,
      why did he tell you not to do the grate]
    say: He's not had a pound to spare since the spring, if you ask me. And he never cared before whether I did that grate.
  the collar:
    hears: [how did she get oil on her collar, who is Tam washing his neck for,
      "what do you mean, there's somebody", what have your eyes seen, what happens to the cushions]
    say: There's one engine in this house, my duck, and one young lady. You're the detective.
  dry socks:
    hears: [why are his socks never wet, what do you mean about the socks,
      does he really write the logbook at six, how can he fill it in before ten,
      do you think Pellow stays indoors]
    say: He writes up ten o'clock at six, and his socks are dry. I draw no conclusions, I only do the wash.
  her husband:
    hears: [what happened to your husband, who was Mr Dunnock, are you a widow,
      have you any children]
    say: His chest took him, ten years back. No children. I've had Miss Cicely instead.
  his return:
    hears: [did you see him come back, when did the Canon come back to the library,
      did you wait for him, did you look for him, did you try the library again,
      why did you think he had gone to bed]
    say:
      - when: chair_empty
        say: I didn't wait, my duck. I thought he'd gone up, and went back to my glass. But he came down for breakfast saying what a lovely concert it was.
      - {when: cook_confessed, say: *empty}
      - {when: cook_wavered, say: *owns_up}
      - I couldn't say, from my bed.
