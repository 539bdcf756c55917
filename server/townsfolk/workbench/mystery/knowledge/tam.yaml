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
      - {when: tam_confessed, value: &dark "Off from five to ten till quarter past. Lights, clock, wireless, the lot."}
      - &steady Dynamo ran all night. Never missed a beat.
  dynamo: {about: [{when: tam_confessed, value: *dark}, *steady]}
  wireless: {about: "Mains set. No dynamo, no wireless."}
  watch: {about: His. Good movement. Wouldn't stop for less than a fall.}
  note: {about: Not mine. I say things to a man's face.}
  logbook: {about: "Pellow's. Very tidy, for a book that's been out in a gale."}
  chart: {about: Pen goes down when the current does. It doesn't lie.}
  cap: {about: It's a cap.}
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
      - when: {any: [{has: chart}, {has: cap}, cicely_confessed]}
        journal: {subject: Tam Rennick, predicate: confession}
        say: Aye. All right. I was in the parlour with Cicely from half nine, and forgot the tank. Dynamo died at five to ten. We sat on by a candle, fools that we were, and I had it going by quarter past. Nobody in this house could have missed it.
      - Prove it.
  # Without the thing in hand, the same words must still be heard.
  caught:
    hears: [were you with Cicely, you were in the parlour, you let the dynamo stop,
      Cicely says you were with her, you left your post, did you leave the dynamo,
      you were not here, have you been to the parlour, where is your hat]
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
      - {when: tam_confessed, say: *dark, journal: &lights {subject: lights, predicate: at ten}}
      - {when: {has: chart}, say: *owns_up}
      - {when: cut_known, say: Whoever says it stopped was dreaming. And leave that recorder be., journal: *lights}
      - {say: *steady, journal: *lights}
  witness: {say: [{when: tam_confessed, say: Cicely. Ask her kindly.}, Just the dynamo.]}
  where Cicely was: {say: [{when: tam_confessed, say: *truth}, "Parlour, I suppose. Why would I know?"]}
  romance: {say: [{when: {any: [{has: cap}, lovers_known]}, say: *owns_up}, That's nobody's business.]}
  went out: {say: [{when: tam_confessed, say: Only to the parlour. Never outside.}, Never left this room.]}
  noticed: {say: [{when: tam_confessed, say: Passed the library in the dark at ten past. Not a sound. Thought he'd have come out to complain.}, Can't hear a thing over the dynamo.]}
  last seen: Five o'clock. In the study. Getting my notice.
  his mood: Sour. Worse after the post came.
  self: *self
  relations: *notice
  motive: *notice
  Tam and his master: {hears: [did the professor sack you because of Cicely, why were you sacked, why did he give you notice, did he fire you, I hear you were dismissed], say: *notice}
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
