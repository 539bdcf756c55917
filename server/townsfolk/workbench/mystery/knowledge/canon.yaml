# yaml-language-server: $schema=../schema/knowledge.json
# The Canon was on the terrace, behind closed shutters, and so never knew that the current failed.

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
  terrace: {about: [{when: canon_owned, value: &chosen "I knew that Pellow would not come, and that nobody else would think of it."}, {when: canon_broken, value: &air "I was out of this room, Inspector. I decline to say where."}, "I have not set foot there since the summer. My chest, you know."]}
  study: {about: "Edmund's sanctum. I should leave his papers to the trustees, Inspector. They are very dull."}
  office: {about: Poor Pellow's burrow. You might glance at his logbook.}
  library: {about: "My refuge. A chair, a fire and a little music."}
  parlour: {about: I leave it to the young.}
  kitchen: {about: The true heart of any institution.}
  engine room: {about: "A mystery to me. One presses the switch, and there is light."}
  concert:
    aliases: [music, programme, broadcast, Elgar, Brahms, symphony]
    about:
      - {when: canon_broken, value: &unheard "I heard a quarter of an hour of Brahms. The rest I had from the newspaper."}
      - {when: canon_dozed, value: &slept "I heard the Brahms. After that I must have slept, and can swear to nothing."}
      - &concert The Brahms at half past nine, and the Elgar on the stroke of ten. I heard every note. The slow movement has never been better played.
  wireless: {about: [{when: canon_broken, value: *unheard}, {when: canon_dozed, value: *slept}, "A fine set. It gave me the whole concert last night, without a crackle."]}
  lights:
    about:
      - {when: canon_broken, value: &unlit "They were burning when I left this room and when I came back. How was I to know?"}
      - {when: canon_dozed, value: *slept}
      - &steady The lights? They burned beautifully all evening. I followed the concert in the programme, under this very lamp.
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
  the money:
    shown: [ledger, letter]
    say: &money
      - {when: canon_owned, say: "Nine hundred pounds, all on the horses. It seems very little now, to have done it for."}
      - when: canon_confessed
        say: ["I have admitted the money, Inspector. It went on the horses. I admit nothing else.", "Nine hundred pounds, yes. I meant to put it back."]
      - when: theft_known
        journal: {subject: Canon Lisle, predicate: money}
        say: Ah. I borrowed it, Inspector, and the horses did not run as I had hoped. Edmund gave me until morning. It is a sin, but it is not murder.
      - Missing? I think you will find the accounts in perfect order.
  theft: {say: *money}
  motive:
    say: [{when: theft_known, say: *money}, "I gain nothing by the will, and I lose my oldest friend."]
  the current:
    shown: chart
    say: &dozed
      - {when: canon_broken, say: *unlit}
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
      how could you hear the wireless when the power was off,
      how could you hear the whole concert when the power was off for twenty minutes,
      the power was out so you cannot have been listening, there was no electricity at ten,
      explain how you heard the Elgar, that is impossible because the dynamo had stopped,
      the wireless runs on mains, you were not listening to the wireless,
      why did you say the lights stayed on, how could you hear the concert,
      there was no power from five to ten until a quarter past,
      how did you hear the concert without electricity, the power was off for twenty minutes,
      how could you have heard every note, you did not know because you were outside,
      "the power was off at ten, you can't have heard the Elgar",
      "the wireless was dead, so how did you hear the concert",
      everyone else sat in the dark for twenty minutes, the lights were out and you never noticed,
      "there was a blackout, so your alibi is false", no electricity means no wireless,
      "Tam says the dynamo ran dry, so there was no music",
      "funny, because the whole house lost power at five to ten", but the power was out,
      there was a power cut at ten, "the wireless needs the dynamo, and the dynamo had stopped",
      you heard a concert on a dead wireless, "that is odd, since there was no electricity",
      how do you listen to a mains radio in a blackout,
      you are the only one who did not know about the power cut,
      the lights did not burn all evening, your lamp cannot have been on,
      nobody could have heard that concert, the dynamo was off for twenty minutes,
      the generator stopped at five to ten, the radio could not have been on,
      you could not have read by that lamp, "the electricity failed, so there was no Elgar",
      how do you explain the power cut,
      "the chart shows there was no power, so you couldn't have been listening",
      there was no power so you didn't hear any concert, you never heard the Elgar,
      you didn't hear a note of it, the wireless wasn't playing at ten,
      Tam says the power was off for twenty minutes,
      "the radio was dead at that time, there was a power cut",
      Pellow says the lights went out at five to ten, the others all say that the power failed,
      Tam admits that the dynamo stopped, the wireless was dead at ten,
      "there was a power cut, so the radio was off"]
    say: *dozed
  empty chair:
    hears: [you were not in the library, the cook says the library was empty,
      Mrs Dunnock found your chair empty, Mrs Dunnock says you were not here,
      why was the library empty, Mrs Dunnock says your chair was empty at ten,
      the cook came for matches and you were gone, Tam heard nothing from the library,
      Tam says the library was dark and silent, you were not asleep,
      "you weren't asleep, you were outside", your chair was stone cold and she called out twice,
      if you were asleep in the chair why did she not feel you there,
      you expect me to believe you were asleep, how could you sleep through it,
      Mrs Dunnock put her hand on your chair and nobody was in it,
      "you can't have been dozing, the chair was empty",
      the cook called your name and nobody answered,
      first you heard every note and now you were asleep,
      she will swear that the library was empty, you have changed your story,
      "drunk or not, she knows an empty chair",
      "your chair was stone cold and she called out twice, you weren't asleep",
      the chair was cold so you were not sleeping in it,
      "asleep? a minute ago you heard every note",
      Mrs Dunnock came in for matches and you weren't here, you weren't in that chair,
      "you didn't doze off, you left the room", a witness puts you out of this room at ten,
      nobody was in the library at ten, "you were not dozing, you were on the terrace",
      how convenient that you fell asleep, the cook felt the chair and it was empty,
      she called and you didn't answer, if you were sleeping here the cook would have found you,
      you did not know about the blackout because you were outside,
      do you usually sleep through concerts, did you really fall asleep, how long were you asleep,
      you slept through a blackout, "the cook says otherwise, she found the room empty",
      where were you when Mrs Dunnock came in, why were you not in your chair,
      you slept through it, "you were asleep, were you", so you slept through the power cut]
    say: &empty
      - {when: canon_owned, say: "On the terrace, Inspector, from a quarter to ten. You know that."}
      - {when: canon_broken, say: *air}
      - when: [chair_empty, canon_dozed]
        journal: {subject: Canon Lisle, predicate: admission}
        say: She felt the chair? Ah. Then I was not asleep in it, and I did not hear the Elgar. I have no third story, Inspector. If you mean to say something to my face, say it.
      - when: chair_empty
        say: In the dark? And after how much port? I was here, listening to the wireless, and you have not shown that I could not have been.
      - when: canon_dozed
        say: Who is to say that I was not asleep? You would need somebody who came in here in the dark.
      - {when: tam_confessed, say: "Rennick was in a hurry, and I am a quiet man. I never left this chair."}
      - I think that somebody has been teasing you. I never left this chair.
  told on: {say: *empty}
  guilt:
    say: &guilt
      - {when: canon_owned, say: ["Yes, Inspector. I killed him. Go and tell your sergeant, and I shall get my coat.", I have confessed. It is for you to accuse me to the sergeant.]}
      - when: case_made
        say: You have been very thorough. But nothing will bring him back, and the Bishop dines with your Chief Constable. It was icy out there. Will you call it an accident?
        answers: &bribe
          yes: {say: I knew that you were a person of sense., do: {end: bargain}}
          no:
            say: &owned No. Edmund would not, either. I asked him for a month, and he turned his back to look at the sky. I had brought the mallet, so I must have known that he would. You had better go and tell your sergeant whom you accuse.
            journal: &confession {subject: murder, predicate: confession}
      - {when: theft_known, say: "A thief, perhaps. But a murderer must be in the right place, Inspector, and you have not shown that I was."}
      - {when: alibi_broken, say: "You have found me muddled about a concert. But why should I kill my oldest friend? You have no reason to offer."}
      - My oldest friend? No, Inspector. But you are quite right to ask.
  lying:
    say:
      - {when: canon_broken, say: *guilt}
      - {when: [canon_dozed, chair_empty], say: *empty}
      - {when: {all: [cut_known, concert_known]}, say: *dozed}
      - {when: theft_known, say: *money}
      - My dear Inspector, why ever should I? You must show me where I have gone wrong.
  who knew:
    hears: [you knew that Pellow skips the reading, Pellow confessed to you,
      you knew the terrace would be empty, what did Pellow tell you,
      you knew Pellow would not be there, did Pellow ever confess anything to you,
      did Pellow confide in you, you knew Pellow never goes out at ten,
      Pellow says he told you about the readings, you were the only one who knew,
      do you hear confessions, what did Pellow confess to you, what did Pellow tell you on Sunday,
      only you knew that Pellow would not be on the terrace, what weighs on Pellow,
      why did you pick the terrace for the meeting, you used his confession to plan it,
      why did you ask Pellow if he ever went out, what is troubling Pellow about his figures,
      how did you know Pellow would not be there, did you know that Pellow stays in at ten,
      Pellow told you that he never goes out, did Pellow tell you about the readings,
      what do you know about Pellow's logbook, Pellow confessed to you that he never goes out,
      Pellow told you he doesn't take the readings, you knew that nobody would be on the terrace,
      you broke the seal of confession]
    say:
      - {when: canon_owned, say: *chosen}
      - when: pellow_confessed
        say: He has told you so himself? Then yes, I knew that he stays indoors. It was under the seal, and naturally I made no use of it.
      - What is told to me in confidence I do not repeat. Nor, of course, do I make use of it.
  hearing the wireless:
    hears: [what were you listening to, what was on the wireless, what did they play,
      did you hear the whole concert, was the concert interrupted, what music was playing at ten,
      what was playing at ten, tell me about the concert, did the wireless work the whole time,
      was it interrupted at all, was the broadcast cut off at any point, did you enjoy the Elgar,
      how was the slow movement, what time did the concert end, was the reception good,
      did you listen right to the end, did anything interrupt the music,
      was there any break in the concert, did the wireless cut out, what were they playing,
      which pieces did you hear, so you heard all of it, what was on the radio at ten,
      was the wireless on the whole evening, what were you listening to on the wireless,
      what was the concert, did the wireless play without a break, did you hear the entire concert,
      did you listen to the concert all the way through]
    journal: concert
    say: [{when: canon_broken, say: *unheard}, {when: canon_dozed, say: *slept}, *concert]
  alibi:
    journal: {subject: Canon Lisle, predicate: alibi}
    say:
      - {when: canon_broken, say: *empty}
      - {when: canon_dozed, say: "In this chair, and asleep for some of it, it seems."}
      - In this chair, with the concert on the wireless, from half past nine until half past ten. I heard every note. Then I went up to bed.
  lights:
    say:
      - {when: {any: [canon_broken, canon_dozed, {all: [cut_known, {told: {subject: lights, by: canon}}]}]}, say: *dozed}
      - {say: *steady, journal: {subject: lights, predicate: at ten}}
  witness:
    say:
      - {when: canon_broken, say: Nobody. That was rather the point.}
      - Only the orchestra, I am afraid.
  went out:
    say:
      - {when: canon_broken, say: *empty}
      - On such a night? I never left this chair.
  noticed:
    say:
      - {when: canon_broken, say: *empty}
      - {when: canon_dozed, say: *asleep}
      - Nothing whatever. It was a perfectly quiet evening, and I had the music rather loud.
  last seen:
    say:
      - {when: canon_owned, say: At five past ten.}
      - At dinner. We did not say much.
  his mood: {say: [{when: canon_confessed, say: Bitterly disappointed in me.}, A little tired. I think that the young people had been trying him.]}
  self: *self
  relations: *friend
  books: I do, for my sins. It is a very small labour.
  suspicion:
    say:
      - {when: canon_owned, say: *guilt}
      - {when: canon_broken, say: I have pointed at enough people this morning.}
      - I should hate to point a finger. Rennick was dismissed, of course. And Pellow is so very nervous.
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
  betting:
    hears: [do you gamble, how much have you lost on the horses, do you bet on the horses,
      I hear you have had a bad year at the races, why did you borrow ten shillings from Tam,
      how much do you owe, how deep in debt are you, who do you owe money to]
    say: [{when: theft_known, say: *money}, "A shilling each way, now and then. Who has been telling tales?"]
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
  seen outside: {say: *dozed}
  library light:
    say:
      - {when: canon_broken, say: *unlit}
      - {when: canon_dozed, say: *asleep}
      - I had the lamp, Inspector. Why should I want a candle?
  the door:
    say:
      - {when: canon_owned, say: The wind took it out of my hand. I was more careful coming in.}
      - I heard nothing. That door is always banging.
  afterwards: I went up at half past ten, said my prayers, and slept badly.
  the treasurer: {say: *money}
  the drinker: I am afraid that she sees a good many things, after nine.
  promise: That is usually my line, Inspector.
  the programme:
    hears: [why is the newspaper underlined, why did you mark the programme,
      did you underline the concert, did you memorise the programme,
      you underlined the programme to learn it, you got the concert out of the newspaper,
      you learnt the programme by heart for an alibi]
    say:
      - {when: canon_broken, say: *unheard}
      - I like to know what is coming, Inspector. The horses I marked from habit.
  bedtime:
    hears: [what time did you retire, did you see anyone on your way to bed,
      did you look in on Edmund before bed, why did you sleep badly, when did you go upstairs,
      did you pass the study on your way up]
    say: I went up at half past ten, and met nobody. I thought it kinder not to disturb Edmund.
  found out: {say: *money}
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
  the chart: {say: *dozed}
  blackout cause: {say: *dozed}
  the letter:
    say:
      - {when: theft_known, say: *money}
      - Something from the bank, I believe. Edmund had a great many letters.
  the ledger: {say: *money}
  the wretch:
    say:
      - {when: canon_confessed, say: &wretch He meant me. He had a gift for the exact word.}
      - I fear that he may have meant poor Pellow. There are so many figures in a logbook.
  his remark:
    say:
      - {when: canon_confessed, say: *wretch}
      - A general reflection, I thought. He was given to them.
  the soft voice: {say: *tea}
  where the Canon was:
    say:
      - {when: canon_broken, say: *empty}
      - {when: canon_dozed, say: *asleep}
      - {journal: concert, say: "In this chair, Inspector, with the concert on the wireless until half past ten."}
  doubts of the Canon: {say: *guilt}
  knowing the Canon: {say: *self}
  cause:
    say:
      - {when: canon_owned, say: I struck him with the mallet. Once.}
      - A blow from behind, they tell me. Though it was very icy, and one might fall.
  why outside:
    say:
      - {when: canon_owned, say: Because I asked him to. He never refused me anything but money.}
      - I cannot imagine. Perhaps he wished to catch Pellow out.
  what happened:
    say:
      - {when: canon_owned, say: *guilt}
      - Poor Edmund went out on the terrace, and somebody struck him. We knew nothing until Mrs Dunnock screamed.
  explaining:
    hears: [what did you want to explain to him, explain what, what would you have told Edmund,
      what do you keep wanting to explain, was there something left unsaid between you]
    say:
      - {when: canon_confessed, say: That I always meant to put it back.}
      - Oh, nothing in particular. After forty years there is always something.
  his manner of it:
    hears: [how did you do it, what happened on the terrace, did you plan it,
      what did he say before you hit him, did you mean to kill him,
      how could you do that to your friend, why did you do it, how could you,
      tell me how it happened, why kill him, was it worth it, what did you do with the mallet,
      what happened out there, how long did you wait for him, when did you come back inside]
    say:
      - when: canon_owned
        say: "I waited by the gauges, and asked him for a month. He said \"Morning, Hugh\", and turned round. I should like to say that I had not planned it."
      - say: *guilt
  the offer:
    hears: [are you trying to bribe me, what are you offering, what is in it for me,
      what has the Bishop to do with it, "all right, I will call it an accident",
      I will take your offer, let us say that he slipped on the ice]
    say:
      - when: case_made
        say: A word from the Bishop goes a long way with a Chief Constable. It need only be a fall on the ice. Will you call it an accident?
        answers: *bribe
      - I offer nothing, Inspector, but my prayers.
  the refusal:
    hears: [it was no accident, I will not cover this up, I cannot be bought, keep your bribe,
      I refuse your offer, this was murder and I shall say so, "no, it was murder",
      I will not be bribed, I am not calling it an accident, he did not slip]
    say:
      - {when: canon_owned, say: *guilt}
      - {when: case_made, journal: *confession, say: *owned}
      - I am sure that you will do your duty, Inspector.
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
