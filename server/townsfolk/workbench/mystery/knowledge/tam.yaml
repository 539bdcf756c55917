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
  library: {about: I wired the wireless in. Mains only.}
  parlour:
    about:
      - {when: lovers_known, value: That's where I was. You know that.}
      - Not for the likes of me.
  kitchen: {about: I eat there.}
  engine room: {about: "Mine, till the month's out."}
  notice: {aliases: [dismissal, sacking], about: &notice Gave me a month's notice yesterday. Said I'd got above myself. I said some things back.}
  lights:
    about:
      - {when: tam_confessed, value: &dark "Tank ran dry. Off from five to ten till quarter past. Lights, clock, wireless, the lot."}
      - &steady Dynamo ran all night. Never missed a beat.
  dynamo: {about: [{when: tam_confessed, value: *dark}, *steady]}
  wireless: {about: "Mains set. No dynamo, no wireless."}
  watch: {about: His. Good movement. Wouldn't stop for less than a fall.}
  note: {about: Not mine. I say things to a man's face.}
  logbook: {about: "Pellow's. Very tidy, for a book that's been out in a gale."}
  chart: {about: Pen goes down when the current does. It doesn't lie.}
  cap: {about: [{when: tam_confessed, value: Mine. Left it in the parlour.}, It's a cap.]}
  bottle: {about: Port. I drink beer. Try the kitchen.}
  letter: {about: Brought one up from the bank yesterday. He read it and went white.}
  ledger: {about: I've asked two years for a bigger tank. Canon says there's no money.}

replies:
  confession:
    shown: [chart, cap]
    hears: [the chart shows that the dynamo stopped, your cap was in the parlour,
      you were with Cicely, you left the engine room, why was your cap in the sofa,
      explain the gap in the chart, how do you explain this chart, where is your cap,
      is this your cap, why did you hide the chart]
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
      were you in the parlour with Cicely]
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
  Tam and his master: {hears: [did the professor sack you because of Cicely, why were you sacked, why did he give you notice, why did the professor give you notice, did he fire you, I hear you were dismissed], say: [{when: tam_confessed, say: He found out about me and Cicely. A month's notice. I said some things back.}, *notice]}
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
      you were heard shouting at him]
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
      were you both there at five past ten, when did you leave the parlour]
    say:
      - when: tam_confessed
        say: Neither of us stirred till ten past ten. Then I ran.
      - say: *owns_up
  sabotage: {say: [{when: tam_confessed, say: Nobody touched it. Ran dry. First time in three years. Five minutes to fill and start.}, Nobody touches it but me.]}
  found out: {say: [{when: tam_confessed, say: He'd found out. Job was gone already. Killing him wouldn't get it back.}, *notice]}
  knowing Cicely: {say: *engaged}
  knowing the Canon: Three years. Bring him up in the car each quarter. Used to tip.
