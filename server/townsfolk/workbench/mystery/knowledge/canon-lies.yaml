# yaml-language-server: $schema=../schema/knowledge.json
# The Canon was on the terrace, behind closed shutters, and so never knew that the current failed.

facts:
  terrace: {about: [{when: canon_owned, value: &chosen "I knew that Pellow would not come, and that nobody else would think of it."}, {when: canon_broken, value: &air "I was out of this room, Inspector. I decline to say where."}, "I have not set foot there since the summer. My chest, you know."]}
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
  went out:
    say:
      - {when: canon_broken, say: *empty}
      - On such a night? I never left this chair.
  noticed:
    say:
      - {when: canon_broken, say: *empty}
      - {when: canon_dozed, say: *asleep}
      - Nothing whatever. It was a perfectly quiet evening, and I had the music rather loud.
  suspicion:
    say:
      - {when: canon_owned, say: *guilt}
      - {when: canon_broken, say: I have pointed at enough people this morning.}
      - I should hate to point a finger. Rennick was dismissed, of course. And Pellow is so very nervous.
  betting:
    hears: [do you gamble, how much have you lost on the horses, do you bet on the horses,
      I hear you have had a bad year at the races, why did you borrow ten shillings from Tam,
      how much do you owe, how deep in debt are you, who do you owe money to]
    say: [{when: theft_known, say: *money}, "A shilling each way, now and then. Who has been telling tales?"]
  seen outside: {say: *dozed}
  library light:
    say:
      - {when: canon_broken, say: *unlit}
      - {when: canon_dozed, say: *asleep}
      - I had the lamp, Inspector. Why should I want a candle?
  the treasurer: {say: *money}
  the programme:
    hears: [why is the newspaper underlined, why did you mark the programme,
      did you underline the concert, did you memorise the programme,
      you underlined the programme to learn it, you got the concert out of the newspaper,
      you learnt the programme by heart for an alibi]
    say:
      - {when: canon_broken, say: *unheard}
      - I like to know what is coming, Inspector. The horses I marked from habit.
  found out: {say: *money}
  the chart: {say: *dozed}
  blackout cause: {say: *dozed}
  the letter:
    say:
      - {when: theft_known, say: *money}
      - Something from the bank, I believe. Edmund had a great many letters.
  the ledger: {say: *money}
  where the Canon was:
    say:
      - {when: canon_broken, say: *empty}
      - {when: canon_dozed, say: *asleep}
      - {journal: concert, say: "In this chair, Inspector, with the concert on the wireless until half past ten."}
  doubts of the Canon: {say: *guilt}
  what happened:
    say:
      - {when: canon_owned, say: *guilt}
      - Poor Edmund went out on the terrace, and somebody struck him. We knew nothing until Mrs Dunnock screamed.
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
