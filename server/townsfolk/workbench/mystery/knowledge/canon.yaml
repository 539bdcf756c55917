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
    about:
      - {when: canon_dozed, value: &slept "I heard the Brahms. After that I must have slept, and can swear to nothing."}
      - &concert The Brahms at half past nine, and the Elgar on the stroke of ten. I heard every note. The slow movement has never been better played.
  wireless: {about: [{when: canon_dozed, value: *slept}, "A fine set. It gave me the whole concert last night, without a crackle."]}
  lights:
    about:
      - {when: canon_dozed, value: *slept}
      - &steady The lights? They burned beautifully all evening. I followed the concert in the programme, under this very lamp.
  grate: {about: [{when: canon_confessed, value: &burnt "Yes, I burnt the bank's letter. He left it with me to think over, and I was ashamed."}, &sermons I burnt some old sermons. It is the kindest thing to do with them.]}
  horses: {aliases: [racing, gambling, betting, debts, newspaper], about: [{when: canon_confessed, value: Rather more than a shilling each way. It has been a ruinous year.}, "A shilling each way, now and then. One must have a failing, or the parish feels judged."]}
  quarrel: {aliases: [argument, row, shouting], about: [{when: canon_confessed, value: &row "It was I, at teatime. He did the shouting, and gave me until morning."}, &resting "At teatime? I believe I was resting. Edmund did raise his voice to the staff."]}
  trousers: {about: I upset my tea on them. Mrs Dunnock notices everything.}
  cuffs: {about: One economises. A canon's stipend does not go far.}
  audit: {aliases: [auditor], about: "A formality. I dare say that it will be put off, now."}
  Brandt and Sons: {when: theft_known, about: [{when: canon_confessed, value: My own invention. I was rather pleased with the sons.}, Instrument makers. A very small firm. I am not surprised that the bank has mislaid them.]}
  watch: {about: Five past ten. And I was sitting here in the warm. It is dreadful to think of.}
  note: {about: Figures. Dear me. I do hope that it was not poor Pellow.}
  logbook: {about: "I should read it closely, if I were you. I can say no more."}
  chart: {about: I never could read a graph.}
  cap: {about: "Rennick's, surely. So he was wandering about the house? How very unfortunate."}
  bottle: {about: The 1908. Edmund never offered it to me.}
  letter: {about: [{when: canon_confessed, value: *burnt}, {when: {has: letter}, value: A muddle at the bank. I had rather you showed it to me than to the sergeant.}, Edmund had a great many letters.]}
  ledger: {about: [{when: canon_confessed, value: You have read it. The false entries are mine.}, The accounts are in perfect order. I should not trouble with them.]}

replies:
  the money:
    shown: [ledger, letter]
    say: &money
      - when: canon_confessed
        say: ["I have admitted the money, Inspector. It went on the horses. I admit nothing else.", "Nine hundred pounds, yes. I meant to put it back."]
      - when: theft_known
        journal: {subject: Canon Lisle, predicate: money}
        say: Ah. I borrowed it, Inspector, and the horses did not run as I had hoped. Edmund gave me until morning. It is a sin, but it is not murder. I never left this chair.
      - Missing? I think you will find the accounts in perfect order.
  theft: {say: *money}
  motive:
    say: [{when: theft_known, say: *money}, "I gain nothing by the will, and I lose my oldest friend."]
  the current:
    shown: chart
    say: &dozed
      - when: canon_dozed
        say: &asleep ["I was asleep, Inspector, as I have said. One does not notice the dark with one's eyes shut.", "I dozed. I can only say so again."]
      - when: {all: [cut_known, concert_known]}
        journal: {subject: concert, predicate: excuse}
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
      how did you hear the concert without electricity, the power was off for twenty minutes,
      how could you have heard every note, you expect me to believe you were asleep,
      you underlined the programme to learn it, you did not know because you were outside]
    say: *dozed
  empty chair:
    hears: [you were not in the library, the cook says the library was empty,
      Mrs Dunnock found your chair empty, Mrs Dunnock says you were not here,
      why was the library empty, Mrs Dunnock says your chair was empty at ten,
      the cook came for matches and you were gone, Tam heard nothing from the library,
      Tam says the library was dark and silent]
    say: &empty
      - {when: chair_empty, say: "In the dark? And after how much port? I should not put her before a jury."}
      - {when: tam_confessed, say: "A sleeping man makes very little noise, and Rennick was in a hurry."}
      - I think that somebody has been teasing you. I never left this chair.
  told on: {say: *empty}
  lying: {say: [{when: {all: [cut_known, concert_known]}, say: *dozed}, {when: theft_known, say: *money}, "My dear Inspector, why ever should I? You must show me where I have gone wrong."]}
  who knew:
    hears: [you knew that Pellow skips the reading, Pellow confessed to you,
      you knew the terrace would be empty, what did Pellow tell you,
      you knew Pellow would not be there, did Pellow ever confess anything to you,
      did Pellow confide in you, you knew Pellow never goes out at ten,
      Pellow says he told you about the readings, you were the only one who knew,
      do you hear confessions, what did Pellow confess to you]
    say:
      - {when: pellow_confessed, say: "He has told you so himself? Then yes, I knew that he stays indoors. It was under the seal, and naturally I made no use of it."}
      - What is told to me in confidence I do not repeat. Nor, of course, do I make use of it.
  listening:
    hears: [what were you listening to, what was on the wireless, what did they play,
      did you hear the whole concert, was the concert interrupted, what music was playing at ten,
      what was playing at ten, tell me about the concert, did the wireless work the whole time]
    journal: concert
    say: &heard [{when: canon_dozed, say: *slept}, *concert]
  alibi:
    journal: {subject: Canon Lisle, predicate: alibi}
    say:
      - {when: canon_dozed, say: "In this chair, and asleep for some of it, it seems."}
      - In this chair, with the concert on the wireless, from half past nine until half past ten. I heard every note. Then I went up to bed.
  lights:
    say:
      - {when: {any: [canon_dozed, {all: [cut_known, {told: {subject: lights, by: canon}}]}]}, say: *dozed}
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
  noticed: {say: [{when: canon_dozed, say: *asleep}, "Nothing whatever. It was a perfectly quiet evening, and I had the music rather loud."]}
  last seen: At dinner. We did not say much.
  his mood: {say: [{when: canon_confessed, say: Bitterly disappointed in me.}, A little tired. I think that the young people had been trying him.]}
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
  argued: {say: &tea [{when: canon_confessed, say: *row}, *resting]}
  teatime: {say: *tea}
  hearing the wireless: {say: *heard, journal: concert}
  the Canon and his friend: *friend
  threat: I have been threatened by archdeacons. Do sit down.
  anything else: Only that I should look at Pellow's logbook. It pains me to say so.
  burning:
    hears: [why did you burn the letter, you burnt the bank's letter, did you burn the letter,
      what did you burn in the grate, how did you get the letter, I found the letter in your grate]
    say: [{when: theft_known, say: *burnt}, *sermons]
  the deadline:
    hears: [what would have happened in the morning, what did he mean by until morning,
      could you have paid it back, was he going to the police, did you beg him for more time,
      what was Edmund going to do in the morning, was he going to expose you]
    say:
      - when: theft_known
        say: He would have written to the Bishop. I could not have found nine hundred pence. I was resigned to it.
      - I cannot think what you mean. We had no plans for the morning.
  wet clothes:
    hears: [why were your trousers wet, why did you have your trousers pressed,
      did you make the puddle in the hall, your trousers were wet]
    say: I upset my tea on them. Mrs Dunnock notices everything.
  seen outside: {say: *dozed}
  library light: {say: [{when: canon_dozed, say: *asleep}, "I had the lamp, Inspector. Why should I want a candle?"]}
  the door: I heard nothing. That door is always banging.
  afterwards: I went up at half past ten, said my prayers, and slept badly.
  the treasurer: {say: *money}
  the drinker: I am afraid that she sees a good many things, after nine.
  promise: That is usually my line, Inspector.
  the programme:
    hears: [why is the newspaper underlined, why did you mark the programme,
      did you underline the concert, did you memorise the programme]
    say: I like to know what is coming, Inspector. The horses I marked from habit.
  bedtime:
    hears: [what time did you retire, did you see anyone on your way to bed,
      did you look in on Edmund before bed]
    say: I went up at half past ten, and met nobody. I thought it kinder not to disturb Edmund.
  found out: {say: *money}
  the audit: {say: [{when: canon_confessed, say: Edmund told me at teatime. I knew what the man would find.}, "A formality. I dare say that it will be put off, now."]}
  the paper: It is kept in here, but everybody helps themselves.
  knowing Pellow: Six years. He brings me his little troubles.
  knowing Cicely: I held her at the font.
