# yaml-language-server: $schema=../schema/knowledge.json
# What is said to a suspect about themselves: questions, bluffs, threats and kindness.

replies:
  self:
    hears: [who are you, tell me about yourself, what do you do here, what is your job,
      why are you here, how long have you worked here, how long have you been here,
      what are your duties, why are you staying here, what brings you here, what is your role here,
      do you live here, what is your name, do you like it here,
      what is your connection to the observatory, what is your job here exactly,
      what do you do as treasurer, why were you staying the night, how did you come to be here,
      how often do you visit, what is your position in the household, introduce yourself,
      how long have you been with the professor, what exactly do you do,
      where do you come into this, are you a relative, do you work here]
    say: Haig, county police, nineteen years. I take the notes and make the arrest.
  relations:
    hears: [did you like the professor, how did you get on with him,
      what was your relationship with the professor, how well did you know him, were you close,
      how long have you known him, did you argue with the professor, was he a good employer,
      how did you feel about the professor, were you angry with him, did you argue with him,
      did you hate him, did he treat you well, were you friends,
      did you quarrel with him yesterday, did you like him, did you threaten him,
      were you afraid of him, why were you scared of him, did you get on, did you love him,
      what did you argue about, did you like your uncle, how did you get on with your uncle,
      did you argue with your uncle, what was your relationship with your uncle,
      what sort of man was he, what was he like, what was the professor like,
      what is your connection to the professor, how did you know the professor,
      how well did you know the professor, how long had you known Edmund,
      how long had you known the professor, were you and Edmund on good terms,
      was he hard to work for, did he bully you, were you fond of him, did you resent him,
      how well did you know the deceased, what did you think of him,
      were you on good terms with the victim, did you ever fall out with him, how did he treat you,
      did you two get along, what kind of employer was he, did the professor treat you well,
      did you have any quarrel with the professor, were you close to the professor,
      how did you get along with the professor, were you angry with the professor,
      how long did you work for the professor, did you hate the professor,
      what was he like to work for, what was he like to live with, was he a difficult man,
      did you respect him, tell me about your friendship with the professor,
      what did you and the professor fall out about, tell me about your relationship with him]
    say: I never met him, Inspector.
  motive:
    hears: [did you have a motive, did you want him dead, why would you kill him,
      you had a reason to kill him, are you in debt, did you want revenge, what would you gain,
      you had a motive, you had every reason to want him dead, that gives you a motive,
      you stood to gain from his death, did you have any reason to harm him,
      his death is very convenient for you, you had a good reason to hate him,
      you must have hated him, you had a grudge against him, so you had a motive then,
      what was your motive]
    say: Me? I never met the man.
  guilt:
    hears: [did you do it, did you kill him, did you kill the professor, you killed him,
      you murdered the professor, I accuse you, you are the murderer, I think you did it, confess,
      you are under arrest, why did you kill him, you killed him to cover up the theft, it was you,
      you hit him with the mallet, are you the killer, you lured him to the terrace and killed him,
      did you kill your uncle, did you murder him, did you kill him to hide it,
      did you murder the professor, were you angry enough to kill him, did you hit him,
      you killed him to keep him quiet, "you killed him, didn't you",
      "you murdered Edmund Garrod, admit it", it would be better for you if you confessed,
      I know you did it, "you did it, didn't you", admit that you killed him,
      I am arresting you for the murder of Professor Garrod,
      "he was going to expose you, so you killed him",
      you went out on the terrace and hit him from behind, "it is over, just confess",
      I accuse you of murder, you're the killer, murderer,
      you killed your oldest friend for nine hundred pounds, the game is up,
      "you wrote the note, waited outside and struck him down",
      nobody else could have done it but you, you killed Edmund, you killed him didnt you,
      you did it didnt you, you murdered him didnt you, it was you wasnt it,
      you lured him outside and bashed his head in, you are coming with me, I am taking you in,
      I think you killed him, I put it to you that you murdered him,
      you slipped out and killed him, you killed him before he could report you,
      "own up, you struck him down", you are guilty, was it you,
      did you have anything to do with his death, "just admit it, you killed the professor",
      I am charging you with murder, you waited for him on the terrace with the mallet,
      you had the motive and no alibi, confess your sins, you had to silence him, so you confess,
      do you confess, do you admit that you killed him, so you admit the murder]
    say: Very droll, Inspector.
  lying:
    hears: [you are lying, why did you lie, are you lying to me, tell me the truth,
      I do not believe you, what are you hiding, are you hiding something,
      your story does not add up, that is not what the others say, are you sure, admit it,
      I know your secret, why did you not tell me, you lied to me, is that the truth,
      that cannot be right, you are not telling me everything, stop lying, come clean,
      explain yourself, why did you hide it, are you covering for someone, who are you protecting,
      why did you not say so earlier, why did you lie to me, that is impossible,
      what are you not telling me, you are not being honest with me,
      I think you are hiding something, "come on, the truth now", that is a lie and you know it,
      nonsense, you seem nervous, do you want to change your story, that is not true,
      I know that you are lying, you are lying to me again, the evidence says otherwise,
      are you quite certain about that, I do not buy it, is that really what happened,
      stop wasting my time and tell the truth, is there something you want to tell me,
      you are holding something back, so you admit you lied, so you lied to me,
      you lied about where you were, you have been lying from the start, why should I believe you,
      why should I believe you now, you didn't tell me the truth, are you positive about that,
      I don't believe a word of it]
    say: I only pass on what they told me. Show them something that says otherwise.
  told on:
    hears: [someone saw you, you were seen on the terrace, I have a witness,
      somebody says you were not there, Pellow says you were outside,
      the cook says you left the room, Cicely told me everything, Tam says you are lying,
      the Canon says you did it, I know where you were, I have been told otherwise,
      the others say something different, Mrs Dunnock says otherwise,
      Mrs Dunnock says you never go out, the Canon told me about you, Pellow says they did,
      that is not what Pellow says, that is not what Tam says, Tam has told me everything,
      Pellow has told me everything, Mrs Dunnock has told me everything, Tam has admitted it,
      Cicely has admitted it, I already know the truth]
    say: Try that on them, Inspector. It works better with something in your hand.
  romance:
    hears: [are you in love, do you have a sweetheart, are you married, are you engaged,
      are you two lovers, are you having an affair, is there something between Tam and Cicely,
      who is Cicely seeing, tell me about the engagement, are Tam and Cicely together,
      what is going on between Cicely and Tam, do you love her, are you seeing anyone,
      how long have you been together, what is your relationship with Cicely,
      what is your relationship with Tam, are you and Tam planning to marry,
      what is going on between you and Tam, what is going on between you and Cicely,
      are you going to marry him, are you and Cicely together, is there something between you two,
      how long have you two been engaged, are you in a relationship with Tam,
      are you in love with Cicely, when is the wedding, is Tam your lover]
    say: The cook would know about that sort of thing.
  sympathy:
    hears: [I am sorry for your loss, my condolences, that must have been a terrible shock,
      are you all right, this must be hard for you, you poor thing, take your time,
      you must miss him, I am sorry about the professor, I am sorry about your friend,
      how are you holding up, how are you feeling, you seem upset, how are you coping,
      sorry about your uncle, "I am so sorry, it must be awful for you", sorry for your loss,
      that must have been an awful thing to find, how are you bearing up,
      are you feeling all right, this must be a dreadful time for you, I know this is difficult,
      you have my condolences, my condolences Miss Ansell, please accept my sympathy]
    say: Kind of you. Save it for the cook, who needs it.
  comfort:
    hears: [you can trust me, I want to help you, you are not in trouble, do not be afraid,
      calm down, relax, it is all right, you can tell me, you can tell me the truth,
      I am not here to get you into trouble, nobody is blaming you,
      there is nothing to be scared of, I only care about the murder,
      "whatever it is, you can tell me"]
    say: I never doubted it, Inspector.
  threat:
    hears: [talk or I will arrest you, you will hang for this, I could have you locked up,
      tell me or else, you will go to prison, do not make me angry]
    say: Steady, Inspector. Word gets round a house like this.
  anything else:
    hears: [is there anything else, anything else I should know, what else can you tell me,
      do you have anything to add, is there anything you have not told me,
      anything more you can remember, is that everything, do you know anything that might help,
      anything else you want to say, is there anything else you want to tell me, anything to add,
      any last words, what else do you know]
    say: Ask me what to do next, and I will tell you what I would try.
  next:
    hears: [what should I do next, what now, I am stuck, give me a hint, any advice,
      where should I start, what have I missed, who should I talk to, where should I look,
      can you help me, what do I do, hint, what is my next step, where do I go now, I need help,
      what should I do now, what am I missing, what else do we need, who should I question first,
      what am I still missing, where should I go next, who haven't I spoken to, what would you do,
      any ideas, point me in the right direction, what is left to do, which room should I search,
      I do not know what to do, is there anything I have overlooked, have I missed anything,
      what have I not done yet]
    say: The sergeant, in the hall, is the one to ask about that.
  habits:
    hears: [do you smoke, do you drink, how old are you, where are you from,
      do you have any family]
    say: I hardly think that bears on the case, Inspector.
  promise:
    hears: [I promise, you have my word, I give you my word, I will not tell anyone,
      your secret is safe with me, this stays between us, I promise he will not hang,
      I promise he will not hang for being with you, I will keep it out of the notebook,
      I promise not to tell the sergeant, all right I promise, Tam will not get into trouble,
      nobody will hang for it, I swear it, I swear he will come to no harm,
      it will not go in any notebook, I will not write it down, the sergeant need not know,
      I will not breathe a word, "of course, it stays between us", yes I promise,
      "very well, I promise, now tell me", it is off the record, I won't tell the sergeant,
      I will keep it to myself, "you have my word, nobody will hear of it", I won't hang him,
      "all right, it is a deal", "I have changed my mind, I will keep your secret",
      I will keep it quiet, I won't tell a soul, "fine, I won't hang him, now talk",
      I will not tell the others, mum's the word, my lips are sealed, nothing will happen to him,
      I won't put it in the notebook, "he will be safe, I promise", "agreed, it goes no further",
      "okay, I promise"]
    say: "I shall hold you to that, Inspector."
  stay put:
    hears: [do not leave the house, stay here, I may have more questions, do not go anywhere,
      I will be back]
    say: "Nobody can leave before the noon car."
  found out:
    hears: [could the professor have found out, would you have lost your job,
      what if he had found out, would he have dismissed you, were you afraid he would find out,
      did the professor ever catch you out, were you scared you would be fired,
      were you afraid of losing your place, what would he have done if he knew,
      was the professor on to you, did the professor know what you were doing,
      did the professor suspect anything, had the professor found you out,
      did the professor know about it]
    say: He found out most things in the end, and he forgave none of them.
  his consent:
    hears: [did your uncle know about you two, did the professor know about the engagement,
      did he approve of the match, did he forbid you to marry, was he against the marriage,
      did your uncle know you were engaged, did your uncle approve,
      when did he find out about you two, what did he say when he found out,
      how did he find out about you, why did he object to the marriage,
      how did the professor take the engagement, how did he react when he heard about you and Tam,
      did the professor know about Tam and Cicely, would he have given his consent,
      why did he say never]
    say: He would never have let Cicely marry without his consent.
  grief:
    hears: [are you sorry he is dead, do you miss him, will you miss the professor,
      how do you feel about his death, you do not seem very upset, are you glad that he is dead,
      you do not seem too sad, you don't look very sorry, were you shocked by his death,
      how did you feel when you heard, are you sorry that it happened]
    say: I never knew him, Inspector.
  plans:
    hears: [what will you do now, what happens to you now, will you stay on here,
      what are your plans, what will become of the observatory, where will you go after this,
      who takes over now that he is dead, what are you going to do now]
    say: Go down in the noon car, Inspector, with a prisoner if you can find me one.
  testify:
    hears: [would you say that in court, will you swear to that, would you testify to it,
      are you prepared to sign a statement, would you repeat that under oath,
      "would you say that in court, about the empty chair"]
    say: I will swear to what is in my notebook.
  innocent:
    hears: [I know you did not do it, you did not kill him, I do not think you killed him,
      I do not suspect you, you are not a suspect, I am not accusing you, I believe you]
    say: I am relieved to hear it, Inspector.
