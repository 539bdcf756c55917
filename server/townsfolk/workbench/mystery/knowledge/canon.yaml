# yaml-language-server: $schema=../schema/knowledge.json
# What the Canon says of the house, the clues and the others. His own story is in canon-lies.yaml.

facts:
  Professor Garrod: {about: &friend "We were at college together, forty years ago. He was the most honest man I ever knew. It made him rather hard."}
  Canon Lisle: {about: &self "A canon of the cathedral, and honorary treasurer here, for my sins. I come up once a quarter, and the storm kept me."}
  Cicely Ansell: {about: "A dear child. She will be rich now, and free. I do hope that nobody makes too much of that."}
  Mr Pellow:
    about:
      - {when: pellow_confessed, value: "He told me on Sunday that he never goes out at ten. Yes, I knew. It was under the seal."}
      - "An anxious soul. Something weighs on him, about his figures, but I must not say what."
  Tam Rennick: {about: "An excellent workman. Such a pity about the temper, and the notice, and his being so strong."}
  Mrs Dunnock: {about: A treasure. Not always at her most reliable in the evenings.}
  hall: {about: "I crossed it at nine, and again on my way to bed."}
  study: {about: "Edmund's sanctum. I should leave his papers to the trustees, Inspector. They are very dull."}
  office: {about: Poor Pellow's burrow. You might glance at his logbook.}
  library: {about: "My refuge. A chair, a fire and a little music."}
  parlour: {about: I leave it to the young.}
  kitchen: {about: The true heart of any institution.}
  engine room: {about: "A mystery to me. One presses the switch, and there is light."}
  grate: {about: [{when: canon_confessed, value: &burnt "Yes, I burnt the bank's letter. He left it with me to think over, and I was ashamed."}, &sermons I burnt some old sermons. It is the kindest thing to do with them.]}
  horses: {aliases: [racing, gambling, betting, debts, newspaper], about: [{when: canon_confessed, value: Rather more than a shilling each way. It has been a ruinous year.}, "A shilling each way, now and then. One must have a failing, or the parish feels judged."]}
  quarrel: {aliases: [argument, row, shouting], about: [{when: canon_confessed, value: &row "It was I, at teatime. He did the shouting, and gave me until morning."}, &resting "At teatime? I believe I was resting. Edmund did raise his voice to the staff."]}
  trousers: {about: [{when: canon_owned, value: &knelt I knelt beside him. It is a habit.}, &tea_spilt I upset my tea on them. Mrs Dunnock notices everything.]}
  cuffs: {about: One economises. A canon's stipend does not go far.}
  audit: {aliases: [auditor], about: "A formality. I dare say that it will be put off, now."}
  Brandt and Sons: {when: theft_known, about: [{when: canon_confessed, value: My own invention. I was rather pleased with the sons.}, Instrument makers. A very small firm. I am not surprised that the bank has mislaid them.]}
  watch: {about: [{when: canon_broken, value: &exact Five past ten. He was always exact.}, &warm Five past ten. And I was sitting here in the warm. It is dreadful to think of.]}
  note: {about: [{when: canon_owned, value: &wrote I wrote it. I did mean to explain.}, &figures Figures. Dear me. I do hope that it was not poor Pellow.]}
  logbook: {about: &logbook "I should read it closely, if I were you. I can say no more."}
  chart: {about: I never could read a graph.}
  cap: {about: &cap "Rennick's, surely. So he was wandering about the house? How very unfortunate."}
  bottle: {about: &bottle The 1908. Edmund never offered it to me.}
  letter: {about: [{when: canon_confessed, value: *burnt}, {when: {has: letter}, value: A muddle at the bank. I had rather you showed it to me than to the sergeant.}, Edmund had a great many letters.]}
  ledger: {about: [{when: canon_confessed, value: You have read it. The false entries are mine.}, The accounts are in perfect order. I should not trouble with them.]}
  money:
    about:
      - {when: canon_confessed, value: "It went on the horses, all nine hundred. I always meant to put it back."}
      - We are always a little short. I do what I can with it.
  dinner: {about: "A silent meal. Edmund had something on his mind, and left us at nine."}
  body:
    about:
      - {when: canon_owned, value: I left him where he fell. I had not thought of the snow.}
      - "I have not been able to look at him. Mrs Dunnock found him, at six."
  armchair:
    about:
      - {when: canon_broken, value: "I was not in it, Inspector. I have conceded that."}
      - I was in it all evening. It knows my shape.
  bank:
    about:
      - {when: canon_confessed, value: The bank told him where the money had gone. Banks are so literal.}
      - "They wrote to Edmund yesterday. Some muddle, I believe."

replies:
  witness:
    say:
      - {when: canon_broken, say: Nobody. That was rather the point.}
      - Only the orchestra, I am afraid.
  last seen:
    say:
      - {when: canon_owned, say: At five past ten.}
      - At dinner. We did not say much.
  his mood: {say: [{when: canon_confessed, say: Bitterly disappointed in me.}, A little tired. I think that the young people had been trying him.]}
  self: *self
  relations: *friend
  books: I do, for my sins. It is a very small labour.
  enemies:
    say:
      - {when: canon_owned, say: Only his oldest friend.}
      - None. Though he had just dismissed Rennick, and was making Cicely unhappy.
  author:
    say:
      - {when: canon_owned, say: *wrote}
      - Not I. One thinks of Pellow, with all his columns, but one must not.
  romance: I am a bachelor. If you mean the young people, I try not to notice.
  sympathy: Thank you. I find that I keep wanting to explain something to him.
  comfort: That is usually my line, Inspector.
  argued: {say: &tea [{when: canon_confessed, say: *row}, *resting]}
  teatime: {say: *tea}
  the Canon and his friend: *friend
  threat: I have been threatened by archdeacons. Do sit down.
  anything else:
    say:
      - {when: canon_broken, say: I think that I have said quite enough.}
      - Only that I should look at Pellow's logbook. It pains me to say so.
  burning:
    hears: [why did you burn the letter, you burnt the bank's letter, did you burn the letter,
      what did you burn in the grate, how did you get the letter, I found the letter in your grate,
      you tried to destroy the evidence, what were you burning last night,
      those were not sermons in the grate, what were you burning in the fireplace,
      why was the bank's letter in your fire, the letter was half burnt in your grate]
    say: [{when: theft_known, say: *burnt}, *sermons]
  the deadline:
    hears: [what would have happened in the morning, what did he mean by until morning,
      could you have paid it back, was he going to the police, did you beg him for more time,
      what was Edmund going to do in the morning, was he going to expose you,
      how were you going to repay it, what would the Bishop have done, you would have been ruined,
      why didn't you just ask him for more time, did Edmund know, did Edmund know about the money,
      how did Edmund find out, did Edmund threaten to tell the Bishop,
      what did Edmund say to you at teatime, what did Edmund mean to do about it,
      did he threaten to go to the police, did he threaten to report you,
      what did he threaten to do, when did Edmund find out, how long had Edmund known,
      did Edmund confront you, what happened at teatime,
      what would Edmund have done in the morning]
    say:
      - when: theft_known
        say: The bank told him, and he gave me until morning. Then he would have written to the Bishop. I could not have found nine hundred pence.
      - I cannot think what you mean. We had no plans for the morning.
  wet clothes:
    hears: [why were your trousers wet, why did you have your trousers pressed,
      did you make the puddle in the hall, your trousers were wet,
      why were your trousers wet to the knee, how did you spill tea down to your knees]
    say:
      - {when: canon_owned, say: *knelt}
      - say: *tea_spilt
  the door:
    say:
      - {when: canon_owned, say: The wind took it out of my hand. I was more careful coming in.}
      - I heard nothing. That door is always banging.
  afterwards: I went up at half past ten, said my prayers, and slept badly.
  the drinker: I am afraid that she sees a good many things, after nine.
  promise: That is usually my line, Inspector.
  bedtime:
    hears: [what time did you retire, did you see anyone on your way to bed,
      did you look in on Edmund before bed, why did you sleep badly, when did you go upstairs,
      did you pass the study on your way up]
    say: I went up at half past ten, and met nobody. I thought it kinder not to disturb Edmund.
  the audit: {say: [{when: canon_confessed, say: Edmund told me at teatime. I knew what the man would find.}, "A formality. I dare say that it will be put off, now."]}
  the paper: It is kept in here, but everybody helps themselves.
  knowing Pellow: Six years. He brings me his little troubles.
  knowing Cicely: I held her at the font.
  the logbook: {say: *logbook, journal: logbook}
  the cap: {when: {has: cap}, say: *cap, journal: cap}
  the bottle: {when: {has: bottle}, say: *bottle, journal: bottle}
  wet things:
    say:
      - {when: canon_owned, say: *knelt}
      - I noticed nothing. One does not look at people's boots.
  the watch:
    say:
      - {when: [{has: watch}, canon_broken], say: *exact}
      - {when: {has: watch}, journal: watch, say: *warm}
  the note:
    say:
      - {when: canon_owned, say: *wrote}
      - {when: {has: note}, journal: note, say: *figures}
  the wretch:
    say:
      - {when: canon_confessed, say: &wretch He meant me. He had a gift for the exact word.}
      - I fear that he may have meant poor Pellow. There are so many figures in a logbook.
  his remark:
    say:
      - {when: canon_confessed, say: *wretch}
      - A general reflection, I thought. He was given to them.
  the soft voice: {say: *tea}
  knowing the Canon: {say: *self}
  cause:
    say:
      - {when: canon_owned, say: I struck him with the mallet. Once.}
      - A blow from behind, they tell me. Though it was very icy, and one might fall.
  why outside:
    say:
      - {when: canon_owned, say: Because I asked him to. He never refused me anything but money.}
      - I cannot imagine. Perhaps he wished to catch Pellow out.
  explaining:
    hears: [what did you want to explain to him, explain what, what would you have told Edmund,
      what do you keep wanting to explain, was there something left unsaid between you]
    say:
      - {when: canon_confessed, say: That I always meant to put it back.}
      - Oh, nothing in particular. After forty years there is always something.
  his hints:
    hears: [why do you point at the others, you keep trying to blame Pellow,
      why is Mrs Dunnock unreliable, what do you mean about her evenings,
      why should anybody make much of Cicely's money, are you accusing Rennick]
    say:
      - {when: canon_owned, say: I am more ashamed of that than I can say.}
      - I accuse nobody. One hears that the cook takes a glass, and that the young man shouts. I merely grieve over it.
  remorse:
    hears: [do you regret it, are you sorry for what you did, do you feel any remorse,
      how can you live with yourself, and you a man of God, have you no shame,
      have you anything to say for yourself, are you sorry]
    say:
      - {when: canon_owned, say: Every minute since five past ten. I do not expect that to count.}
      - {when: canon_confessed, say: I regret the money bitterly. It is all that I have been shown to regret.}
      - I regret a great many things, Inspector. It is my profession.
  innocent:
    say:
      - {when: canon_owned, say: "That is kind, but you know better."}
      - You are very good. I hope that you will be as gentle with the others.
  doubts of Tam:
    say:
      - {when: canon_owned, say: &nobody_else No. You may leave the others in peace now.}
      - He is strong, and he had been dismissed. I am sure that it means nothing.
  doubts of Cicely:
    say:
      - {when: canon_owned, say: *nobody_else}
      - Six thousand pounds is a great temptation. But no, I will not think it.
  doubts of Pellow:
    say:
      - {when: canon_owned, say: *nobody_else}
      - The timid do sometimes snap. And he was due on the terrace.
  time:
    say:
      - {when: canon_owned, say: Five past ten. I heard the watch break.}
      - Some time after nine, I suppose, when he left us.
  plans:
    say:
      - {when: canon_owned, say: I believe that is for a judge to say.}
      - I shall bury my friend, if I am allowed. The rest is for the trustees.
