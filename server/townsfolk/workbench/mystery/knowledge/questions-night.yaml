# yaml-language-server: $schema=../schema/knowledge.json
# What a detective asks everybody about last night. The examples are written once, in these files.
# A character answers under the same name, and whoever has no answer says what is here.

replies:
  alibi:
    hears: [where were you, where were you last night, where were you at ten,
      where were you at ten o'clock last night, where were you at five past ten,
      where were you at the time of the murder, where were you when the professor died,
      what were you doing last night, what were you doing at ten, what is your alibi,
      do you have an alibi, tell me about last night, tell me about your evening,
      account for your movements, what did you do after dinner, when did you go to bed,
      where were you really, where were you when he was killed, where were you when he died,
      where were you when it happened, what were you doing when he was killed,
      where were you between nine and eleven, walk me through your evening,
      where did you go after dinner, were you here the whole time,
      where were you yesterday evening, what did you do last night, what did you do all evening,
      where were you at nine, what were you doing at the time, where exactly were you,
      how did you spend the evening, when did you go up to bed, how long were you there,
      how did you spend last evening, "good morning, how did you spend your evening",
      so where were you really, "relax, just tell me where you were at ten last night",
      I need to know exactly where you were around ten, where did you really go,
      then where were you, take me through your movements last night,
      what were you up to last night, what were you up to around ten, "now, about last night",
      let us talk about last night, what did you do yesterday evening,
      where did you spend the evening, can you account for your whereabouts,
      where were you when the murder took place,
      what were you doing between half past nine and half past ten, describe your evening for me,
      where were you then, so where were you if not there, where were you at 10,
      "where were you at 10:05", give me your version of last night, what is your story,
      where did you go when you left the table, tell me again where you were]
    say: At home in the valley, Inspector, with Mrs Haig to swear to it.
  witness:
    hears: [can anyone confirm that, can anybody vouch for you, were you alone, who was with you,
      was anyone with you last night, did anyone see you, can you prove it,
      can anybody back that up, were you by yourself, were you on your own,
      can anyone confirm your alibi, did anyone come in, was anyone else there,
      do you have a witness, can Cicely confirm that, can Tam confirm that, can anyone back you up,
      is there anybody who can confirm where you were, so nobody can vouch for you,
      did anybody come in while you were there, did anybody come into the room,
      did anybody come into the office, did you have any company, was there anyone with you,
      all alone, were you alone the whole evening, did anyone visit you, who can corroborate that,
      did anyone look in on you, so you have no alibi, so nobody saw you,
      so there is nobody to confirm it]
    say: Each of them claims to have been alone.
  went out:
    hears: [did you go outside last night, did you go out on the terrace, were you on the terrace,
      did you leave the room, did you leave at any point,
      did you meet the professor on the terrace, did you go outside, did you go outside at ten,
      did you leave the library, did you leave the parlour, did you leave the engine room,
      did you go anywhere else, have you been on the terrace, did you stay there all night,
      are your boots wet, did you ever step out, did you touch the mallet,
      have you ever used the mallet, you were on the terrace at ten, you went outside,
      did you meet him at ten, did you meet him last night,
      did you go out at any point in the evening, did you set foot on the terrace last night,
      you never left the room at all, did you get up at all, did you pop out even for a minute,
      were you in here the entire evening, when were you last on the terrace,
      "you were outside, weren't you", you weren't indoors at ten, so you did not go out at all,
      you went to meet him on the terrace, you were out on the terrace with him,
      you slipped out to the terrace, you left the room and went outside,
      so you were outside when he died]
    say: One of them went out there, Inspector. Only Mr Pellow admits to it.
  noticed:
    hears: [did you see anything, did you hear anything, what did you see,
      what did you hear last night, did you see or hear anything unusual,
      did you notice anything strange last night, did anything odd happen, did you see anyone,
      did you hear a scream, did you see anyone go out to the terrace, are there any witnesses,
      did you see anybody in the hall, did you see the professor on the terrace,
      who went out of the terrace door, did you hear anyone moving about,
      did you see anything suspicious, what happened at ten, did you see anyone on the terrace,
      did you pass anyone, did you meet anybody, did anything unusual happen, what did you notice,
      did you hear any noise, did you hear footsteps, did anyone go outside,
      who went outside last night, who went to bed last, was anyone acting suspiciously,
      did you see anybody on your way back, did you see or hear anyone go past,
      did you notice anyone in the dark, did you hear anything from the terrace,
      did you notice anything odd last night, was anyone about, did you see anybody in the passage,
      did you bump into anyone, did you see anything out of the ordinary,
      did you notice anything as you went back, did you notice anything on the way,
      did you see anybody on your way back to the engine room,
      did you hear or see anything odd around ten, did you hear anyone go past in the dark,
      "think carefully, did you notice anything at all", any strange noises last night,
      did either of you hear anything while it was dark, did you hear anything outside,
      anything unusual last night, did you hear a cry or a thud,
      did you see anyone wandering about the house, did anything strike you as odd,
      what did you see in the dark, did you hear anybody in the hall around ten,
      was anyone else up and about, anything out of place last night,
      did you run into anyone in the corridor, did you pass anybody in the hall,
      did you see anybody come back in, did you see the professor go outside,
      did you hear the professor cry out, did you see anyone near the terrace door,
      and you saw nobody, you did not see anything at all, so you heard nothing,
      you must have heard something, did you notice anybody acting oddly]
    say: Nobody admits to seeing a thing. I did notice that the hall clock is slow.
  lights:
    hears: [did the lights go out, did the lights go out last night, tell me about the lights,
      was there a power cut, tell me about the power cut, were the lights on all evening,
      what happened to the power, did the dynamo stop, did the dynamo run all night,
      the power was off at ten, the lights went out for twenty minutes,
      Pellow says the lights went out, what did you do when the lights went out,
      where were you during the blackout, why is the clock twenty minutes slow,
      did you notice the power cut, did the lights flicker, did the power go out,
      how long was the power off, who noticed the blackout, what time did the lights go out,
      were the lights working, was there any trouble with the electricity,
      Tam says the dynamo stopped, you did not mention the power cut, did the generator fail,
      why is the clock slow, what happened with the dynamo, when did the power come back,
      when did you restart the dynamo, was the whole house dark,
      did the power cut affect the library, did the lamp stay on,
      what happened when the lights went out, was it dark, the hall clock is twenty minutes slow,
      were there any problems with the generator, was there a blackout,
      were the lights on the entire time, were the lights on, did the lights stay on,
      did the lights fail, did the power go off, did you notice the lights go out,
      did the electricity go off, Pellow says there was a power cut,
      when did the lights fail and for how long, how long were the lights out,
      everyone else says the lights went out, the others say there was a blackout,
      did you notice anything about the electricity, the recorder says the dynamo stopped,
      I know the power was off last night, did the lights go out in here,
      "the lights went out, didn't they", anything odd with the lights last night,
      why is the clock wrong, was the dynamo running all night,
      was the generator working the whole evening, how long was it off exactly,
      what did you do while it was dark, the whole house lost power at five to ten,
      did you lose power last night, I hear there was a power failure, what about the blackout,
      did the lights go off at any point, were the lights on at ten,
      did anything happen to the lights, when exactly did the power fail,
      are you sure the lights stayed on,
      "the clock lost twenty minutes, so the power must have failed",
      what do you know about the power cut, you must have noticed the lights going out,
      any problems with the dynamo, did the lights go out while you were reading,
      did you notice the power go out, what time did the lights come back on,
      so the lights did go out, the lights were not on all evening,
      you didn't notice the lights go out]
    say: Ask each of them about the lights, Inspector, and then compare the answers in your journal.
  last seen:
    hears: [when did you last see the professor, when did you last see him alive, who saw him last,
      when did you last speak to him, did you talk to the professor last night,
      what did you say to the professor, what did you last talk about,
      did you see him after dinner, did you see the professor last night,
      did you visit him in the study, have you been in the study, when did you last see your uncle,
      what time did you last see him, did you speak to him after dinner,
      what did you and Edmund talk about at dinner, what were his last words to you,
      did he say anything to you last night, where did he go after dinner,
      when was the last time you saw the professor, did you see the professor after nine,
      what did the professor do after dinner, did the professor say anything to you,
      who last saw him alive, who was the last to see the professor, who spoke to him last]
    say: They all saw him leave the table at nine. Nobody owns to seeing him after.
  his mood:
    hears: [how did he seem yesterday, was the professor worried about anything,
      was he acting strangely, what mood was he in, was anything troubling him,
      what did he say at dinner, how was he at dinner, what happened at dinner,
      what was he working on, why was he angry, what had upset him,
      what was the professor working on, what was the professor calculating,
      what was the professor worried about, had the professor been looking at the accounts,
      was he worried about money, did he mention a letter from the bank,
      did the professor seem worried, was your uncle worried about anything,
      what was the mood like at dinner, did he seem different lately, was anything on his mind,
      how was the professor yesterday, how did he behave at dinner, was he upset about something,
      how did the professor react to the letter, why was he in such a temper,
      was he frightened of anybody, did anything happen at dinner, why was he so quiet at dinner,
      was the professor behaving oddly, what was bothering the professor,
      why was the professor in a bad mood, had the professor changed lately,
      did the professor say anything about money, did the professor say anything strange at dinner,
      did the professor mention the accounts, did the professor say anything odd yesterday,
      was he expecting anybody, did he seem afraid, how was he when you last saw him]
    say: He had been at the accounts all week, and was in a black temper once the bank's letter came.
  what time:
    hears: [what time was that, when was that, when exactly, for how long]
    say: I can put it no closer than I have.
  hearing the wireless:
    hears: [did you hear the wireless, did you hear the concert,
      could you hear music from the library, was the radio playing,
      was the Canon's wireless on when the lights failed, when did the wireless stop,
      was the wireless playing at ten, could you hear the Canon's radio,
      did you hear any music last night, was there music coming from the library, was the radio on,
      was the wireless on when you were there, was the wireless working,
      could you hear the wireless from your room]
    say: Not from where I was. It would need the dynamo, like everything else.
  snowfall:
    hears: [when did it start snowing, when did the snow begin, what time did it start to snow,
      was it snowing at ten, what was the weather like last night, when did the snow stop,
      how cold was it out there, was it very cold last night, how bad was the storm]
    say: "It blew all evening, but the snow held off until about half past ten."
  library light:
    hears: [was there a candle burning in the library, was there a light in the library,
      did you see a light under the library door, did you look into the library,
      was the library door open, did you hear anything from the library, was anyone in the library,
      did you go into the library, did you see the Canon when you passed the library,
      are you sure there was no sound, was the Canon in there when you went past,
      did you see anyone in the library, was the library dark,
      what did you notice as you passed the library, was the library door shut,
      was the library door closed, did you knock at the library,
      so the library was dark and silent, did you notice anything in the library,
      did you see anything in the library, was there any sign of the Canon in the library]
    say: "I was not near the library."
  the door:
    hears: [who opened the terrace door, did you hear the door, when did the door bang,
      did you hear anyone come back in, who do you think went out, did the door bang again,
      Cicely heard the terrace door, did you hear anyone come back inside,
      did anyone come in from the terrace, who went through the door, who was it at the door,
      did you see who went out, what time did you hear the door, how many times did the door go,
      did they come back in, did you see who it was, do you know who it was that went out,
      could you tell who opened the door, did you go and look]
    say: "I did not hear the door myself. The parlour is the place for that."
  afterwards:
    hears: [what did you do after that, what happened next,
      what did you do after the lights came back, where did you go afterwards, and then what,
      what did you do after the lights came back on, what did you do for the rest of the night,
      what happened after that, and after that, what time did you go to bed in the end]
    say: "Nothing more happened until six, when he was found."
  not missed:
    hears: [why did nobody miss him, did nobody look for him, why was he not found until morning,
      did you not wonder where he was]
    say: "He often sat up in the study, and nobody dared to knock."
  teatime:
    hears: [where were you at teatime, where were you yesterday afternoon,
      were you in the study at teatime, what were you doing at teatime, was he shouting at you,
      did you take tea to the study yesterday, did you go to the study yesterday]
    say: "Nowhere near the study. Mrs Dunnock took the tray along, and heard the most."
  seen outside:
    hears: [could you see the lights from the terrace, would someone outside notice the power cut,
      could anyone have missed the power cut, could someone sleep through the blackout,
      would the wireless work without the dynamo, does the wireless have a battery,
      could the Canon have heard the concert, the Canon says the lights stayed on,
      the Canon says he heard the whole concert, so the wireless would not have worked at ten,
      does the wireless run on batteries, could the radio have played during the power cut,
      would anybody in the library have noticed the blackout,
      the Canon says he was listening to the wireless all evening,
      could the Canon have used batteries, is there any other way to power the wireless,
      could he have listened to the radio with the dynamo off,
      would the Canon have noticed the lights go out, why did nobody come and complain,
      the Canon says there was no power cut, does the radio need the generator,
      how could somebody not notice the blackout]
    say: "With no current there is no light and no wireless. Anybody indoors would know it, but from the terrace you cannot see past the shutters."
  sabotage:
    hears: [could someone have tampered with the dynamo, was the power cut deliberate,
      did somebody stop the dynamo on purpose, has the dynamo ever failed before,
      could anyone have planned the blackout, how long does it take to restart the dynamo,
      who else can work the dynamo, who else can start the dynamo,
      could somebody else have switched the dynamo off, does the dynamo often break down,
      did anyone else come into the engine room, did anybody know that the power would fail,
      how long did it take you to get it going again, how did you get the dynamo started again,
      is it hard to restart]
    say: It had never failed before, and nobody but Tam can work it. Nobody could have counted on it.
  argued:
    hears: [did anyone argue with the professor, did you hear a quarrel, who was he shouting at,
      who was he arguing with, who was in the study at teatime, did you argue with him at teatime,
      what did he say exactly, was it a man or a woman, did you recognise the voice,
      what was the argument about, who did he quarrel with, who was it with,
      who was the argument with, who was the other person, who was the professor shouting at,
      who was the professor arguing with, did you hear the row at teatime,
      did you hear the shouting in the study yesterday, what was the row about,
      I hear there was an argument at teatime, who was he rowing with about nine hundred pounds,
      what did you overhear, what exactly did the professor shout,
      who came out of the study afterwards, did you see who was in the study,
      what did you hear at teatime, what was he shouting about, were there any arguments yesterday,
      did anybody fall out with him recently, what was that about nine hundred pounds,
      who was the professor yelling at, you were the one he was shouting at,
      was it you in the study at teatime, did the professor have a row with anyone,
      what did the professor say about the nine hundred pounds,
      could you tell who the other person was, who was arguing in the study,
      do you know who he was shouting at, what did the other person say]
    say: Mrs Dunnock heard some shouting at teatime. She is the one to ask.
  his remark:
    hears: [what did he mean at dinner, what did your uncle mean by that remark,
      what did he mean by that, who was he talking about at dinner,
      what did he mean about knowing a man for years, which man did he mean,
      who was he looking at when he said it, why would he not pass the salt,
      what had come between them]
    say: He named nobody at dinner, but he would not look at the Canon.
  the soft voice:
    hears: [could the soft voice have been the Canon, was it the Canon he was shouting at,
      who here speaks softly, whose was the quiet voice, could it have been Pellow in the study,
      was the other voice the Canon's, whose voice was it]
    say: Only Mrs Dunnock heard the voice. Ask her.
  blackout cause:
    hears: [why did the lights go out, why did the power go off, why did the dynamo stop,
      what caused the power cut, why did the power fail, what made the generator cut out,
      how come the electricity failed, do you know why the power failed,
      do you know why the lights went out, what went wrong with the dynamo, what caused it,
      why did it stop, what caused the blackout]
    say: The dynamo is Tam Rennick's business. Ask him.
  wet things:
    hears: [did you notice anything about the coats or boots this morning, whose boots were wet,
      did anyone have wet clothes, who made the puddle, did you see any footprints,
      was anybody's coat wet this morning, had somebody used the oilskins,
      was there anything strange this morning, did you notice anything odd when you got up,
      was there any snow tracked into the house, did you find anything when you were cleaning]
    say: The coats hang over the hot pipe, and were dry by morning. Mrs Dunnock does the floors, and may have seen more.
  at dinner:
    hears: [who sat with you at dinner, was everybody at dinner, what was said at dinner,
      when did dinner end, where did everyone go after dinner, who left the table first]
    say: Dinner was at seven, and hardly a word was said. At nine he went to his study, the Canon to the library, Cicely to the parlour and Mr Pellow to his office.
