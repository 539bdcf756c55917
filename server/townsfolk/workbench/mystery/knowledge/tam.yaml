# yaml-language-server: $schema=../schema/knowledge.json
# Tam left the dynamo to be with Cicely, and it ran dry. The chart or his cap makes him say so.

facts:
  Professor Garrod: {about: Hard man. Fair about engines. Not about people.}
  Tam Rennick: {about: &self Engineer. Three years. Dynamo and cable car.}
  Cicely Ansell:
    about:
      - {when: lovers_known, value: We're to be married. I'd not touch his money.}
      - Miss Ansell's a lady. Leave her out of it.
  Canon Lisle: {about: Pleasant. Borrowed ten shillings off me in June. Still pleasant.}
  Mr Pellow: {about: Harmless. Feels the cold. His boots are never wet.}
  Mrs Dunnock: {about: Good cook. Talks.}
  hall: {about: Draughty. Clock's on my circuit.}
  terrace: {about: No wiring out there. No call for me to go.}
  study: {about: Been in once. Yesterday. Got my notice.}
  office: {about: Burns more coal than the rest of the house.}
  library:
    about:
      - {when: tam_confessed, value: "Passed it at ten past. Door ajar. No light, no wireless, no sound."}
      - I wired the wireless in. Mains only.
  parlour:
    about:
      - {when: lovers_known, value: That's where I was. You know that.}
      - Not for the likes of me.
  kitchen: {about: I eat there.}
  engine room: {about: "Mine, till the month's out."}
  dismissal: {aliases: [sacking], about: &notice Gave me a month's notice yesterday. Said I'd got above myself. I said some things back. Never raised a hand.}
  lights:
    about:
      - {when: tam_confessed, value: &dark "Tank ran dry. Off from five to ten till quarter past. Lights, clock, wireless, the lot."}
      - {when: {has: chart}, value: &chart_seen "You've got the chart. Put it to me, then."}
      - &steady Dynamo ran all night. Never missed a beat.
  dynamo: {about: [{when: tam_confessed, value: *dark}, {when: {has: chart}, value: *chart_seen}, *steady]}
  wireless: {about: "Mains set. No dynamo, no wireless."}
  watch: {about: &watch His. Good movement. Wouldn't stop for less than a fall.}
  note: {about: &note Not mine. I say things to a man's face.}
  logbook: {about: &logbook "Pellow's. Very tidy, for a book that's been out in a gale."}
  chart: {about: Pen goes down when the current does. It doesn't lie.}
  cap: {about: [{when: tam_confessed, value: Mine. Left it in the parlour.}, It's a cap.]}
  bottle: {about: &bottle Port. I drink beer. Try the kitchen.}
  letter: {about: &letter Brought one up from the bank yesterday. He read it and went white.}
  ledger: {about: &ledger I've asked two years for a bigger tank. Canon says there's no money.}
  money: {about: Never had a penny but wages. Don't want hers. Canon keeps the rest.}
  recorder:
    about:
      - {when: tam_confessed, value: Shows twenty minutes with no current. That's why I hid the chart.}
      - Draws the current. Leave it be.
  dinner: {about: Don't dine with them. Eat in the kitchen.}
  body: {about: "Not seen him. Cook found him, at six."}
  clock:
    about:
      - {when: tam_confessed, value: Electric. Stopped when the dynamo did. Twenty minutes.}
      - "Electric. Runs slow, maybe. Clocks do."

replies:
  confession:
    shown: [chart, cap]
    say: &owns_up
      - when: tam_confessed
        say: ["Aye. I was with Cicely, and the tank ran dry. Kept quiet for her sake.", "Told you. Parlour, half nine till ten past ten."]
      - when: {any: [{has: chart}, {has: cap}, cicely_confessed]}
        journal: {subject: Tam Rennick, predicate: confession}
        say: Aye. All right. I was in the parlour with Cicely from half nine, and forgot the tank. Dynamo died at five to ten. We sat on by a candle, fools that we were, and I had it going by quarter past. Nobody in this house could have missed it.
      - Prove it.
  # Without the thing in hand, the same words must still be heard.
  caught:
    hears: [were you with Cicely, you were in the parlour, you let the dynamo stop,
      Cicely says you were with her, you left your post, did you leave the dynamo,
      you were not here, have you been to the parlour, where is your hat,
      Cicely has told me you were with her last night,
      Cicely says you were in the parlour is that true, Cicely told me you were together,
      were you in the parlour with Cicely, you were with Cicely, you left the engine room,
      where is your cap, Cicely already told me you were with her,
      I know you were in the parlour last night, "you let the tank run dry, didn't you",
      why are you not wearing your cap, the dynamo did stop and you know it,
      you weren't in the engine room, somebody let the dynamo run down,
      I know about you and Cicely, you abandoned the dynamo]
    say: *owns_up
  lying: {say: *owns_up}
  told on: {say: *owns_up}
  alibi:
    journal: {subject: Tam Rennick, predicate: alibi}
    say:
      - {when: tam_confessed, say: &truth "Parlour, with Cicely, half nine till ten past ten. Then here, with a can of fuel."}
      - Here. Nine till midnight. Never left the dynamo.
  lights:
    say:
      - {when: [tam_confessed, dark_noted], say: *dark, journal: lights}
      - {when: tam_confessed, say: *dark, journal: &lights {subject: lights, predicate: at ten}}
      - {when: {any: [{has: chart}, cicely_confessed]}, say: *owns_up}
      - {when: dark_noted, say: &dreaming Whoever says it stopped was dreaming. And leave that recorder be., journal: *lights}
      - {when: cut_known, say: *dreaming, journal: lights}
      - {say: *steady, journal: lights}
  witness: {say: [{when: tam_confessed, say: Cicely. Ask her kindly.}, Just the dynamo.]}
  where Cicely was: {say: [{when: tam_confessed, say: *truth}, "Parlour, I suppose. Why would I know?"]}
  romance: {say: &engaged [{when: tam_confessed, say: Engaged since August. He said never. I'd not touch his money.}, {when: {any: [{has: cap}, lovers_known]}, say: *owns_up}, That's nobody's business.]}
  went out: {say: [{when: tam_confessed, say: Only to the parlour. Never outside.}, Never left this room.]}
  noticed: {say: [{when: tam_confessed, say: Passed the library in the dark at ten past. Not a sound. Thought he'd have come out to complain.}, Can't hear a thing over the dynamo.]}
  last seen: Five o'clock. In the study. Getting my notice.
  his mood: Sour. Worse after the post came.
  self: *self
  relations: *notice
  motive: *notice
  Tam and his master:
    hears: [did the professor sack you because of Cicely, why were you sacked,
      why did he give you notice, why did the professor give you notice, did he fire you,
      I hear you were dismissed, why did he sack you, what did he mean by above yourself,
      I hear he gave you the sack yesterday, were you angry about being fired,
      when did he give you notice, why were you let go, why were you fired,
      you lost your job yesterday, the diary says he gave you notice,
      why are you leaving at the end of the month]
    say: [{when: tam_confessed, say: He found out about me and Cicely. A month's notice. I said some things back.}, *notice]
  hearing the wireless: Mains set. No dynamo, no wireless.
  guilt: No. Thought about it. Didn't.
  suspicion: Somebody he'd turn his back on. That's not me.
  enemies: Me. Pellow, if he dared. That's all I know of.
  author: Not me. I've no figures.
  theft: Never had a penny but wages. Canon does the money.
  sympathy: Save it for Miss Ansell.
  comfort: Police said that to my brother.
  threat: Bring proof or bring handcuffs.
  anything else: {say: [{when: tam_confessed, say: Anybody says the lights stayed on wasn't indoors. Or was covering for me.}, No. And leave that recorder be.]}
  doubts of Cicely: Say that again and I'll forget you're police.
  his words:
    hears: [what did you say to him, what things did you say, did you threaten the professor,
      you were heard shouting at him, what did you say to him when he fired you,
      what did you say back, what did you shout at him, did you lose your temper with him,
      what things, did it come to blows, did you threaten him when he sacked you,
      did you hit him when he gave you notice, what did you say to the professor yesterday]
    say: Said he knew more about clouds than people. Never raised a hand.
  the pair: {say: *engaged}
  promise: {say: [{when: tam_confessed, say: See you keep it.}, {say: *owns_up}]}
  library light: {say: &passed [{when: tam_confessed, say: "Door was ajar at ten past. No candle, no wireless, no sound. Didn't go in."}, Can't see the library from here.]}
  where the Canon was: {say: *passed}
  the door: {say: [{when: tam_confessed, say: Banged about quarter to ten. Took it for Pellow.}, Can't hear a thing over the dynamo.]}
  afterwards: {say: [{when: tam_confessed, say: Filled the tank. Hid the chart. Bed at midnight.}, Bed at midnight.]}
  teatime: Here. My turn in the study came after, at five.
  seen outside: No dynamo, no lights, no wireless. Indoors you'd know. On the terrace you wouldn't, for the shutters.
  the treasurer: Had ten shillings off me. Explains my tank.
  her staying:
    hears: [did Cicely leave the parlour while you were there, was Cicely with you the whole time,
      were you both there at five past ten, when did you leave the parlour,
      was she with you the whole time, did either of you leave the room,
      what time did you get back here, when did you go to the parlour,
      so you were with Cicely the whole time, were you with Cicely when he died,
      can Cicely vouch for you, how long were you with Cicely, did Cicely stay with you]
    say:
      - when: tam_confessed
        say: Neither of us stirred till ten past ten. Then I ran.
      - say: *owns_up
  sabotage: {say: [{when: tam_confessed, say: Nobody touched it. Ran dry. First time in three years. Five minutes to fill and start.}, Nobody touches it but me.]}
  found out: {say: [{when: tam_confessed, say: He'd found out. Job was gone already. Killing him wouldn't get it back.}, *notice]}
  knowing Cicely: {say: *engaged}
  knowing the Canon: Three years. Bring him up in the car each quarter. Used to tip.
  the watch: {when: {has: watch}, say: *watch, journal: watch}
  the note: {when: {has: note}, say: *note, journal: note}
  the logbook: {say: *logbook, journal: logbook}
  the bottle: {when: {has: bottle}, say: *bottle, journal: bottle}
  the letter: {say: *letter, journal: letter}
  the ledger: {say: *ledger, journal: ledger}
  the cap: {say: *owns_up}
  the chart: {say: *owns_up}
  hidden chart:
    hears: [why did you hide the chart, who pushed the chart behind the recorder,
      why should I leave the recorder alone, what is on the recorder,
      why did you lie about the dynamo, why did you keep quiet about it]
    say:
      - {when: tam_confessed, say: Shows I left my post. Then you'd ask where to. Wasn't having her name in it.}
      - say: *owns_up
  blackout cause:
    say:
      - {when: tam_confessed, say: Tank wants filling every two hours. I wasn't here to fill it.}
      - {when: {any: [{has: chart}, cicely_confessed]}, say: *owns_up}
      - say: *dreaming
  where Tam was:
    say:
      - {when: tam_confessed, say: *truth}
      - {journal: {subject: Tam Rennick, predicate: alibi}, say: Here. Nine till midnight. Never left the dynamo.}
  doubts of Tam: Shouted at him. That's all I did.
  knowing Tam: {say: *self}
  his consent:
    say:
      - {when: lovers_known, say: Found out yesterday. Said never. Said I was after her money. Gave me notice.}
      - say: *engaged
  plans:
    say:
      - {when: tam_confessed, say: Marry her. Find a garage. Live on my wages.}
      - Work my notice. Find another engine.
  the thought:
    hears: [you thought about killing him, "what do you mean, you thought about it",
      so you wanted him dead, what stopped you, why did you think about it]
    say: For about a minute, after he sacked me. Then I greased the cable. It passes.
  his brother:
    hears: [what happened to your brother, what did the police do to your brother,
      tell me about your brother, why don't you trust the police, was your brother arrested]
    say: Trusted a constable. Got six months for another man's pheasants.
  the loan:
    hears: [did the Canon pay you back, why did the Canon borrow ten shillings,
      what did he want the ten shillings for, you lent the Canon money, why did he stop tipping,
      did you ever get it back, when did the Canon borrow the money,
      how much did the Canon borrow from you, has the Canon borrowed from anybody else,
      has the Canon ever borrowed money from you]
    say: Never saw it again. It was Derby week. Draw your own line.
  the delay:
    hears: [why did you wait fifteen minutes, why didn't you fix it straight away,
      what took you so long to restart it, what were you two doing in the dark,
      why did you sit on by the candle]
    say:
      - {when: tam_confessed, say: "Sacked already. Had things to settle with her. Let him sit in the dark, I thought."}
      - say: *owns_up
  the tank:
    hears: [why do you need a bigger tank, how often does the tank need filling,
      why was there no money for a tank, how long does the dynamo run on one tank,
      when did you last fill the tank]
    say: Holds two hours. Filled it just before eight. Asked two years for a bigger. Canon says there's no money.
  his back:
    hears: [why would he not turn his back on you, who would he turn his back on,
      so it was somebody he trusted, who did the professor trust,
      "what do you mean by that, turn his back"]
    say: Hit from behind, at night. You'd only turn your back on a friend. He'd not many.
  dry boots:
    hears: [why are Pellow's boots never wet, what do you mean about his boots,
      does Pellow ever go out in the cold, why is the logbook too tidy,
      why do you give Pellow extra coal]
    say: Man goes out in a gale every night, he gets wet. Pellow doesn't. Ask him.
  her money:
    hears: [are you marrying her for the money, were you after her inheritance,
      Cicely gets six thousand pounds now, now you can marry her and keep the money,
      why would you not touch his money]
    say: Earn my own. Told him so. She can give it to the cats.
