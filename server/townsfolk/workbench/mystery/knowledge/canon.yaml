# yaml-language-server: $schema=../schema/knowledge.json
# The Canon was on the terrace, behind closed shutters, and so never knew that the current failed.

facts:
  Professor Garrod: {about: &friend "We were at college together, forty years ago. He was the most honest man I ever knew. It made him rather hard."}
  Canon Lisle: {about: &self "A canon of the cathedral, and honorary treasurer here, for my sins. I come up once a quarter, and the storm kept me."}
  Cicely Ansell: {about: "A dear child. She will be rich now, and free. I do hope that nobody makes too much of that."}
  Mr Pellow: {about: "An anxious soul. Something weighs on him, about his figures, but I must not say what."}
  Tam Rennick: {about: "An excellent workman. Such a pity about the temper, and the notice, and his being so strong."}
  Mrs Dunnock: {about: A treasure. Not always at her most reliable in the evenings.}
  hall: {about: "I crossed it at nine, and again on my way to bed."}
  terrace: {about: "I have not set foot there since the summer. My chest, you know."}
  study: {about: "Edmund's sanctum. I should leave his papers to the trustees, Inspector. They are very dull."}
  office: {about: Poor Pellow's burrow. You might glance at his logbook.}
  library: {about: "My refuge. A chair, a fire and a little music."}
  parlour: {about: I leave it to the young.}
  kitchen: {about: The true heart of any institution.}
  engine room: {about: "A mystery to me. One presses the switch, and there is light."}
  concert:
    aliases: [music, programme, broadcast, Elgar, Brahms, symphony]
    about: &concert The Brahms at half past nine, and the Elgar on the stroke of ten. I heard every note. The slow movement has never been better played.
  wireless: {about: "A fine set. It gave me the whole concert last night, without a crackle."}
  lights: {about: &steady "The lights? They burned beautifully all evening. I followed the concert in the programme, under this very lamp."}
  grate: {about: I burnt some old sermons. It is the kindest thing to do with them.}
  horses: {aliases: [racing, gambling, betting, debts, newspaper], about: "A shilling each way, now and then. One must have a failing, or the parish feels judged."}
  quarrel: {aliases: [argument, row, shouting], about: "At teatime? I believe I was resting. Edmund did raise his voice to the staff."}
  trousers: {about: I upset my tea on them. Mrs Dunnock notices everything.}
  cuffs: {about: One economises. A canon's stipend does not go far.}
  audit: {aliases: [auditor], about: "A formality. I dare say that it will be put off, now."}
  Brandt and Sons: {when: theft_known, about: Instrument makers. A very small firm. I am not surprised that the bank has mislaid them.}
  watch: {about: Five past ten. And I was sitting here with the Elgar. It is dreadful to think of.}
  note: {about: Figures. Dear me. I do hope that it was not poor Pellow.}
  logbook: {about: "I should read it closely, if I were you. I can say no more."}
  chart: {about: I never could read a graph.}
  cap: {about: "Rennick's, surely. So he was wandering about the house? How very unfortunate."}
  bottle: {about: The 1908. Edmund never offered it to me.}
  letter: {about: [{when: {has: letter}, value: A muddle at the bank. I had rather you showed it to me than to the sergeant.}, Edmund had a great many letters.]}
  ledger: {about: The accounts are in perfect order. I should not trouble with them.}

replies:
  the money:
    shown: [ledger, letter]
    say: &money
      - when: theft_known
        journal: {subject: Canon Lisle, predicate: money}
        say: Ah. I borrowed it, Inspector, and the horses did not run as I had hoped. Edmund gave me until morning. It is a sin, but it is not murder. I was here with my concert.
      - Missing? I think you will find the accounts in perfect order.
  theft: {say: *money}
  motive:
    say: [{when: theft_known, say: *money}, "I gain nothing by the will, and I lose my oldest friend."]
  the current:
    shown: chart
    say: &dozed
      - when: {all: [cut_known, concert_known]}
        journal: &alibi {subject: Canon Lisle, predicate: alibi}
        say: No current? For twenty minutes? Then I suppose that I nodded off, and dreamt the Elgar. I know it so well, you see. I should not make too much of it.
      - {say: I cannot think what you mean. I was here with the wireless and heard every note., journal: concert}
  caught:
    hears: [how could you hear the concert with no power,
      the wireless does not work without electricity, the radio was off,
      you could not have heard the concert, you did not notice the power cut,
      you said you heard every note, how did you listen to the radio,
      how could the wireless play during the power cut,
      the power was out so you cannot have been listening, there was no electricity at ten,
      explain how you heard the Elgar, that is impossible because the dynamo had stopped,
      you fell asleep, how could you sleep through it, the wireless runs on mains,
      you were not listening to the wireless, why did you say the lights stayed on,
      how could you hear the concert, there was no power from five to ten until a quarter past,
      how did you hear the concert without electricity]
    say: *dozed
  empty chair:
    hears: [you were not in the library, the cook says the library was empty,
      Mrs Dunnock found your chair empty, Mrs Dunnock says you were not here,
      why was the library empty]
    say: &empty
      - {when: chair_empty, say: "In the dark? And after how much port? I should not put her before a jury."}
      - I think that somebody has been teasing you. I never left this chair.
  told on: {say: *empty}
  lying: {say: [{when: {all: [cut_known, concert_known]}, say: *dozed}, {when: theft_known, say: *money}, "My dear Inspector, why ever should I? You must show me where I have gone wrong."]}
  who knew:
    hears: [you knew that Pellow skips the reading, Pellow confessed to you,
      you knew the terrace would be empty, what did Pellow tell you,
      you knew Pellow would not be there]
    say: What is told to me in confidence I do not repeat. Nor, of course, do I make use of it.
  listening:
    hears: [what were you listening to, what was on the wireless, what did they play,
      did you hear the whole concert, was the concert interrupted, what music was playing at ten,
      what was playing at ten, tell me about the concert, did the wireless work the whole time]
    journal: concert
    say: *concert
  alibi:
    journal: *alibi
    say: In this chair, with the concert on the wireless, from half past nine until half past ten. I heard every note. Then I went up to bed.
  lights:
    say:
      - {when: {all: [cut_known, {told: {subject: lights, by: canon}}]}, say: *dozed}
      - {say: *steady, journal: {subject: lights, predicate: at ten}}
  guilt:
    say:
      - when: case_made
        say: You have been very thorough. But nothing will bring him back, and the Bishop dines with your Chief Constable. It was icy out there. Will you call it an accident?
        answers:
          yes: {say: I knew that you were a person of sense., do: {end: bargain}}
          no: No. Edmund would not, either. Then you had better go and tell your sergeant whom you accuse.
      - My oldest friend? No, Inspector. But you are quite right to ask.
  witness: Only the orchestra, I am afraid.
  went out: On such a night? I never left this chair.
  noticed: Nothing whatever. It was a perfectly quiet evening, and I had the music rather loud.
  last seen: At dinner. We parted as we always did.
  his mood: A little tired. I think that the young people had been trying him.
  self: *self
  relations: *friend
  books: I do, for my sins. It is a very small labour.
  suspicion: I should hate to point a finger. Rennick was dismissed, of course. And Pellow is so very nervous.
  enemies: None. Though he had just dismissed Rennick, and was making Cicely unhappy.
  author: Not I. One thinks of Pellow, with all his columns, but one must not.
  romance: I am a bachelor. If you mean the young people, I try not to notice.
  sympathy: Thank you. I find that I keep wanting to explain something to him.
  comfort: That is usually my line, Inspector.
  betting: {say: [{when: theft_known, say: *money}, "A shilling each way, now and then. Who has been telling tales?"]}
  argued: At teatime? I believe I was resting. Edmund did raise his voice to the staff.
  hearing the wireless: {say: *concert, journal: concert}
  the Canon and his friend: *friend
  threat: I have been threatened by archdeacons. Do sit down.
  anything else: Only that I should look at Pellow's logbook. It pains me to say so.
