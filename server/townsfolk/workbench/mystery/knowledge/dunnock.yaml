# yaml-language-server: $schema=../schema/knowledge.json
# What the cook says of the house, the clues and the others. Her own story is in dunnock-lies.yaml.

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
  threat:
    say: In my own kitchen! The whole house shall hear of this.
    do: [{add: {counter: trust, amount: -1}}, {rumour: {name: bully, text: "{name} has been bullying the cook."}}]
  keys:
    say: &keys
      - {when: {has: key}, say: You have it there. It's for the desk in the study.}
      - when: {any: [cook_confessed, {counter: trust}, {told: {subject: cake, predicate: eaten}}]}
        say: I've the spare to his desk, and I'd trust you with it. Do you want it?
        answers:
          yes: {say: There you are. Don't disarrange him., do: {give: key}}
          no: It'll be in my apron.
      - I've the spare to his desk, but I don't hand it to people who haven't a kind word for me. He hid his own in the study.
  argued:
    journal: quarrel
    say: I heard him at teatime, in the study, going on about nine hundred pounds. The other one spoke too soft to tell. So it wasn't Tam.
  what time: {say: [{when: cook_confessed, say: "The lights went just before ten. I'd be after my matches five or ten minutes later."}, "The shouting was at teatime, and I found him at six this morning."]}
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
  teatime: Outside the study with the tray. Mr Pellow was in his office and Miss Cicely upstairs, and Tam never spoke soft in his life.
  the pair: Since August, my duck. I do the collars.
  knowing the Canon: Twenty-two years of second helpings. This is the first time that he's left his pudding, and the Professor too.
  knowing Cicely: I've had her since she was twelve, and I'd know if she'd done wrong.
  the watch: {when: {has: watch}, say: *watch, journal: watch}
  the note: {when: {has: note}, say: *note, journal: note}
  the logbook: {say: *logbook, journal: logbook}
  the chart: {when: {has: chart}, say: *chart, journal: chart}
  the cap: {when: {has: cap}, say: *cap, journal: cap}
  the letter: {say: *letter, journal: letter}
  the ledger: {say: *ledger, journal: ledger}
  wet things: The coats had dried on the pipe. But there was a puddle by the terrace door, and the Canon put his trousers out to be pressed.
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
