# yaml-language-server: $schema=../schema/knowledge.json
# What a detective asks of everybody. The examples are written once, here. A character's own file
# gives its answer under the same name, and whoever has none says what is here.

replies:
  # The night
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
      how did you spend the evening, when did you go up to bed, how long were you there]
    say: At home in the valley, Inspector, with Mrs Haig to swear to it.
  witness:
    hears: [can anyone confirm that, can anybody vouch for you, were you alone, who was with you,
      was anyone with you last night, did anyone see you, can you prove it,
      can anybody back that up, were you by yourself, were you on your own,
      can anyone confirm your alibi, did anyone come in, was anyone else there,
      do you have a witness, can Cicely confirm that, can Tam confirm that]
    say: Each of them claims to have been alone.
  went out:
    hears: [did you go outside last night, did you go out on the terrace, were you on the terrace,
      did you leave the room, did you leave at any point,
      did you meet the professor on the terrace, did you go outside, did you go outside at ten,
      did you leave the library, did you leave the parlour, did you leave the engine room,
      did you go anywhere else, have you been on the terrace, did you stay there all night,
      are your boots wet, did you ever step out, did you touch the mallet,
      have you ever used the mallet, you were on the terrace at ten, you went outside,
      did you meet him at ten, did you meet him last night]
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
      did you notice anything as you went back, did you notice anything on the way]
    say: Nobody admits to seeing a thing. I did notice that the hall clock is slow.
  lights:
    hears: [did the lights go out, did the lights go out last night, tell me about the lights,
      was there a power cut, tell me about the power cut, were the lights on all evening,
      what happened to the power, did the dynamo stop, did the dynamo run all night,
      the power was off at ten, the lights went out for twenty minutes,
      Pellow says the lights went out, why did the power go off,
      what did you do when the lights went out, where were you during the blackout,
      why is the clock twenty minutes slow, did you notice the power cut, did the lights flicker,
      did the power go out, how long was the power off, who noticed the blackout,
      what time did the lights go out, were the lights working,
      was there any trouble with the electricity, the chart shows a power cut,
      Tam says the dynamo stopped, you did not mention the power cut, did the generator fail,
      why is the clock slow, what happened with the dynamo, why did the dynamo stop,
      when did the power come back, when did you restart the dynamo, was the whole house dark,
      did the power cut affect the library, did the lamp stay on,
      what happened when the lights went out, was it dark, the hall clock is twenty minutes slow,
      were there any problems with the generator, was there a blackout,
      were the lights on the entire time, were the lights on, did the lights stay on,
      did the lights fail, did the power go off, did you notice the lights go out,
      did the electricity go off, Pellow says there was a power cut,
      when did the lights fail and for how long, how long were the lights out,
      everyone else says the lights went out, the others say there was a blackout,
      did you notice anything about the electricity, the recorder says the dynamo stopped]
    say: Ask each of them about the lights, Inspector, and then compare the answers in your journal.
  last seen:
    hears: [when did you last see the professor, when did you last see him alive, who saw him last,
      when did you last speak to him, did you talk to the professor last night,
      what did you say to the professor, what did you last talk about,
      did you see him after dinner, did you see the professor last night,
      did you visit him in the study, have you been in the study, when did you last see your uncle]
    say: They all saw him leave the table at nine. Nobody owns to seeing him after.
  his mood:
    hears: [how did he seem yesterday, was the professor worried about anything,
      was he acting strangely, what mood was he in, was anything troubling him,
      what did he say at dinner, what did he mean at dinner, how was he at dinner,
      what happened at dinner, what was he working on, why was he angry, what had upset him,
      what was the professor working on, what was the professor calculating,
      what was the professor worried about, what came in the post,
      had the professor been looking at the accounts, was he worried about money,
      did he mention a letter from the bank, did the professor seem worried,
      what did your uncle mean by that remark, what did he mean by that,
      who was he talking about at dinner, was your uncle worried about anything]
    say: He had been at the accounts all week, and was in a black temper once the bank's letter came.

  # The death
  what happened:
    hears: [what happened, what happened here, what happened last night, tell me what you know,
      what do you know about the murder, what are the facts, brief me, what is going on,
      fill me in, what have we got, tell me about the case, I have some questions for you,
      I need to ask you some questions, can I ask you a few questions, what is the situation,
      what happened to the professor, what happened to him]
    say: The Professor went out on the terrace last night, and somebody struck him down. He was not missed until morning.
  finder:
    hears: [who found the body, who found him, who discovered the professor,
      when was the body found, where was he found, did you find the body,
      what time did you find him, when did you find the body, how did you find him,
      did you touch anything, did you move the body, why were you on the terrace this morning,
      what did you do when you found him, tell me about finding the body,
      can you tell me about finding the body, how did you find the body, who found the professor,
      who discovered the body, when was he found]
    say: Mrs Dunnock found him on the terrace, at six this morning.
  cause:
    hears: [how did he die, how was the professor killed, what killed him,
      what was the cause of death, what was the murder weapon, was he poisoned,
      has a doctor seen him, could he have fallen, was it an accident, could it be suicide,
      what was he hit with, whose mallet is it, who could have taken the mallet,
      would it take much strength, were there any signs of a struggle, did he fight back,
      describe the wound, how did the professor die, how was he killed, how was he murdered,
      how was the professor murdered, what killed the professor]
    say: He was struck from behind, with the mallet that hangs by the terrace door.
  time:
    hears: [when did he die, what time did the professor die, what was the time of death,
      when was he killed, when did the murder happen, when did the professor die,
      what time did he die, when was the professor killed, what time was he killed]
    say: Some time after nine, when he left the table. The body may tell you more.
  why outside:
    hears: [why was he on the terrace, why did the professor go outside,
      what was he doing out there, who was he meeting, why was the professor on the terrace,
      why did he go outside, what was the professor doing on the terrace,
      who was the professor meeting]
    say: He never went out at night. Somebody must have asked him to.
  outsider:
    hears: [could it have been a stranger, was anyone else in the house,
      could someone have broken in, who else was here last night, who lives here,
      who are the suspects, who was in the house, who was in the building last night,
      has anyone left, could anyone have come up in the night, how many people were here,
      who was at dinner, were there any visitors, who had access to the terrace,
      is anybody missing, who could get onto the terrace, did the professor have any visitors]
    say: There were just the five, with the cable car stopped. Cicely Ansell, Canon Lisle, Mr Pellow, Tam Rennick and Mrs Dunnock.
  gains:
    hears: [who gains from his death, who benefits, who inherits, who gets the money,
      what is in the will, do you inherit anything, what do you stand to gain,
      would he have cut you off, did you know about the will, was he going to change his will,
      how much do you inherit, was he rich, what will you do with the money,
      would you have lost the inheritance, did you know you would lose the money if you married,
      was your uncle going to disinherit you, was he going to disinherit Cicely]
    say: Cicely inherits nearly everything. There is a copy of the will in the study.
  enemies:
    hears: [did he have any enemies, who would want him dead, who had a motive,
      why would anyone kill the professor, did anyone have a grudge against him, who hated him,
      what was the motive, who wanted the professor dead, did the professor have enemies,
      did anyone threaten him, who disliked the professor, who had a reason to kill him,
      did your uncle have enemies, did your uncle have any enemies, who would want your uncle dead,
      who wanted your uncle dead, who might want to kill him, who would want to kill the professor,
      who would want the professor dead, did the professor have any enemies,
      who had a motive to kill him, who would want to hurt your uncle,
      who would want to kill your uncle, who would want to hurt the professor,
      who would want to hurt him]
    say: He had crossed most of them, one way or another. The cook would know, and so might his diary.
  suspicion:
    hears: [who do you think did it, who killed the professor, who killed him, who is the murderer,
      who do you suspect, who did it, any idea who could have done this, who is lying,
      who killed your uncle, who do you think killed your uncle,
      who do you think killed the professor, who do you think is guilty]
    say: I only take the notes, Inspector. I think they are all lying, but four of them about something else.
  author:
    hears: [who wrote the note, did you write this note, is this your handwriting,
      do you recognise the handwriting, who sent him the note, who could have written the note,
      who uses this paper, what does the note mean, what figures does the note mean,
      did you ask him to meet you, what false figures, whose figures were false, who is the wretch,
      who did he give until morning, you asked him to meet you on the terrace, you wrote the note,
      did you arrange to meet him on the terrace, did you send for him]
    say: Anybody can print capitals. Mr Pellow has figures in his logbook, and the Canon has them in his accounts.
  keys:
    hears: [who has a key, who has the key to the desk, where is the key, do you have a key,
      can I have the key, how do I open the desk, was the door locked]
    say: Only the desk in the study is ever locked. The Professor hid his key somewhere in that room, and Mrs Dunnock has the spare.
  theft:
    hears: [who stole the money, did you steal the money, you took the nine hundred pounds,
      you have been embezzling, where did the money go, is any money missing,
      the professor found out about the money, explain these payments,
      tell me about the nine hundred pounds, did you take £900, did you take the money,
      where is the money now, when did he find out about the money,
      did the professor threaten to expose you,
      did you try to force the desk, did you sign these payments,
      you paid it into your own account, there is no such firm,
      did he confront you about the accounts, was anything stolen, you stole from the observatory,
      you stole the money, Brandt and Sons does not exist, he was going to report you,
      the bank says the money went to you, why did you need the money, why did you take the money]
    say: For anything to do with money you would need the ledger, which he kept in his desk.
  books:
    hears: [who keeps the accounts, who is the treasurer, who handles the money,
      who looks after the finances]
    say: Canon Lisle is the treasurer. He signs for everything.
  argued:
    hears: [did anyone argue with the professor, did you hear a quarrel, who was he shouting at,
      who was he arguing with, who was in the study at teatime, did you argue with him at teatime,
      what did he say exactly, was it a man or a woman, did you recognise the voice,
      what was the argument about, who did he quarrel with, who was it with,
      who was the argument with, who was the other person, who was the professor shouting at,
      who was the professor arguing with]
    say: Mrs Dunnock heard some shouting at teatime. She is the one to ask.
  who knew:
    hears: [who knew the terrace would be empty, who knew that Pellow skips the reading,
      did you know that Pellow fakes the readings, does Pellow really go out at ten,
      does Pellow really take the readings, did the Canon know that nobody would be on the terrace,
      what did Pellow confess, what is Pellow hiding]
    say: Mr Pellow is supposed to be out there at ten. You had better ask him.
  betting:
    hears: [does the Canon gamble, is the Canon in debt, does the Canon have money troubles,
      who bets on horses, is anyone short of money, is the Canon hard up, does the Canon owe money,
      how much has the Canon lost, does the Canon need money]
    say: Miss Cicely knows him best. Ask her for the gossip.
  what time:
    hears: [what time was that, when was that, when exactly, for how long]
    say: I can put it no closer than I have.
  hearing the wireless:
    hears: [did you hear the wireless, did you hear the concert,
      could you hear music from the library, was the radio playing,
      was the Canon's wireless on when the lights failed, did the music stop,
      when did the wireless stop, was the wireless playing at ten]
    say: Not from where I was. It would need the dynamo, like everything else.
  the victim:
    hears: [how old was the professor, did the professor have any family, was he married,
      how long had he been director, what did the professor do]
    say: He was sixty-eight, and had been director here for thirty years. He never married, and Cicely was all his family.

  # The one who is asked
  self:
    hears: [who are you, tell me about yourself, what do you do here, what is your job,
      why are you here, how long have you worked here, how long have you been here,
      what are your duties, why are you staying here, what brings you here, what is your role here,
      do you live here, what is your name, do you like it here,
      what is your connection to the observatory]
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
      how well did you know the professor]
    say: I never met him, Inspector.
  motive:
    hears: [did you have a motive, did you want him dead, why would you kill him,
      you had a reason to kill him, do you need money, are you in debt, did you want revenge,
      what would you gain, you had a motive]
    say: Me? I never met the man.
  guilt:
    hears: [did you do it, did you kill him, did you kill the professor, you killed him,
      you murdered the professor, I accuse you, you are the murderer, I think you did it, confess,
      you are under arrest, why did you kill him, you killed him to cover up the theft, it was you,
      you hit him with the mallet, are you the killer, you lured him to the terrace and killed him,
      did you kill your uncle, did you murder him, did you kill him to hide it,
      did you murder the professor, were you angry enough to kill him, did you hit him,
      you killed him to keep him quiet]
    say: Very droll, Inspector.
  lying:
    hears: [you are lying, why did you lie, are you lying to me, tell me the truth,
      I do not believe you, what are you hiding, are you hiding something,
      your story does not add up, that is not what the others say, are you sure, admit it,
      I know your secret, why did you not tell me, you lied to me, is that the truth,
      that cannot be right, you are not telling me everything, stop lying, come clean,
      explain yourself, why did you hide it, are you covering for someone, who are you protecting,
      why did you not say so earlier, why did you lie to me, that is impossible,
      what are you not telling me]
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
      who is Cicely seeing, did the professor know about the engagement,
      tell me about the engagement, did he approve of the match, are Tam and Cicely together,
      what is going on between Cicely and Tam, do you love her, are you seeing anyone,
      how long have you been together, what is your relationship with Cicely,
      what is your relationship with Tam, did he forbid you to marry, was he against the marriage,
      did your uncle know you were engaged, did your uncle approve,
      are you and Tam planning to marry, when did he find out about you two]
    say: The cook would know about that sort of thing.
  sympathy:
    hears: [I am sorry for your loss, my condolences, that must have been a terrible shock,
      are you all right, this must be hard for you, you poor thing, take your time,
      you must miss him, I am sorry about the professor, I am sorry about your friend,
      how are you holding up, how are you feeling, you seem upset, how are you coping]
    say: Kind of you. Save it for the cook, who needs it.
  comfort:
    hears: [you can trust me,
      I want to help you, you are not in trouble, do not be afraid, calm down, relax,
      it is all right, you can tell me, you can tell me the truth]
    say: I never doubted it, Inspector.
  threat:
    hears: [talk or I will arrest you, you will hang for this, I could have you locked up,
      tell me or else, you will go to prison, do not make me angry]
    say: Steady, Inspector. Word gets round a house like this.
  anything else:
    hears: [is there anything else, anything else I should know, what else can you tell me,
      do you have anything to add]
    say: Ask me what to do next, and I will tell you what I would try.
  next:
    hears: [what should I do next, what now, I am stuck, give me a hint, any advice,
      where should I start, what have I missed, who should I talk to, where should I look,
      can you help me, what do I do, hint, what is my next step,
      where do I go now, I need help, what should I do now, what am I missing, what else do we need]
    say: The sergeant, in the hall, is the one to ask about that.
  habits:
    hears: [do you smoke, do you drink, how old are you, where are you from,
      do you have any family, what will you do now]
    say: I hardly think that bears on the case, Inspector.

  # Each other
  Cicely and her uncle:
    hears: [did Cicely argue with the professor, why was Cicely crying, why did Cicely cry,
      did Cicely get on with the professor, why was Cicely upset]
    say: They had words yesterday, after he gave Tam Rennick notice. She took that very much to heart.
  Tam and his master:
    hears: [why was Tam dismissed, why did the professor sack Tam,
      did Tam argue with the professor, did Tam threaten the professor, why was Tam given notice]
    say: The Professor gave him notice yesterday, for getting above himself. There was some shouting.
  the Canon and his friend:
    hears: [was the Canon close to the professor, did the Canon argue with the professor,
      why is the Canon here, how long has the Canon known the professor,
      what does the Canon do here, did your uncle and the Canon fall out,
      had the Canon and the professor quarrelled, how did the Canon get on with the professor,
      were the Canon and the professor friends]
    say: They had been friends for forty years. The Canon comes up each quarter to do the accounts, though they hardly spoke at dinner.
  Pellow and his chief:
    hears: [did Pellow get on with the professor, was Pellow afraid of the professor,
      why is Pellow so nervous, what does Pellow do here, what time are the readings taken,
      what time do you take the readings]
    say: Mr Pellow is meant to read the instruments at ten each night. The Professor was always checking his figures, and frightened him badly.
  where Cicely was:
    hears: [where was Cicely last night, where was Cicely at ten, what was Cicely doing,
      did you see Cicely last night, what is Cicely's alibi, where was Cicely during the murder,
      did Cicely go outside, did you see Cicely, did you see Cicely at all,
      have you seen Cicely since dinner, where did Cicely go, was Cicely in the parlour,
      where was Cicely during the blackout, could Cicely have slipped out to the terrace,
      did Cicely leave the room, when did you next see Cicely]
    say: She claims to have been in the parlour. I did not see for myself.
  where the Canon was:
    hears: [where was the Canon last night, where was the Canon at ten, what was the Canon doing,
      did you see the Canon last night, what is the Canon's alibi, were you with the Canon,
      where was the Canon during the murder, did the Canon go outside, did you see the Canon,
      did you see the Canon at all, have you seen the Canon since dinner, where did the Canon go,
      was the Canon in the library, where was the Canon during the blackout,
      could the Canon have slipped out to the terrace, did the Canon leave the room,
      when did you next see the Canon]
    say: He claims to have been in the library. I did not see for myself.
  where Pellow was:
    hears: [where was Pellow last night, where was Pellow at ten, what was Pellow doing,
      did you see Pellow last night, what is Pellow's alibi, were you with Pellow,
      where was Pellow during the murder, did Pellow go outside, did you see Pellow,
      did you see Pellow at all, have you seen Pellow since dinner, where did Pellow go,
      was Pellow in the office, where was Pellow during the blackout,
      could Pellow have slipped out to the terrace, did Pellow leave the room,
      when did you next see Pellow]
    say: He claims to have been in the office, apart from his reading. I did not see for myself.
  where Tam was:
    hears: [where was Tam last night, where was Tam at ten, what was Tam doing,
      did you see Tam last night, what is Tam's alibi, where was Tam during the murder,
      did Tam go outside, did you see Tam, did you see Tam at all, have you seen Tam since dinner,
      where did Tam go, was Tam in the engine room, where was Tam during the blackout,
      could Tam have slipped out to the terrace, did Tam leave the room, when did you next see Tam]
    say: He claims to have been in the engine room. I did not see for myself.
  where the cook was:
    hears: [where was Mrs Dunnock last night, where was Mrs Dunnock at ten,
      what was Mrs Dunnock doing, did you see Mrs Dunnock last night, what is Mrs Dunnock's alibi,
      were you with Mrs Dunnock, where was Mrs Dunnock during the murder,
      did Mrs Dunnock go outside, did you see Mrs Dunnock, did you see Mrs Dunnock at all,
      have you seen Mrs Dunnock since dinner, where did Mrs Dunnock go,
      was Mrs Dunnock in the kitchen, where was Mrs Dunnock during the blackout,
      could Mrs Dunnock have slipped out to the terrace, did Mrs Dunnock leave the room,
      when did you next see Mrs Dunnock]
    say: She claims to have been in bed. I did not see for myself.
  doubts of Cicely:
    hears: [could Cicely have done it, did Cicely kill the professor, did Cicely have a motive,
      do you suspect Cicely, why would Cicely kill him, is Cicely lying, do you trust Cicely,
      is Cicely hiding something, do you think Cicely did it, would Cicely gain anything,
      could it have been Cicely, was it Cicely]
    say: She inherits, and they had words yesterday. That is all anybody knows against her.
  doubts of the Canon:
    hears: [could the Canon have done it, did the Canon kill the professor,
      did the Canon have a motive, do you suspect the Canon, why would the Canon kill him,
      is the Canon lying, do you trust the Canon, is the Canon hiding something,
      do you think the Canon did it, would the Canon gain anything, could it have been the Canon,
      was it the Canon]
    say: He gets nothing by the will, and they had been friends for forty years.
  doubts of Pellow:
    hears: [could Pellow have done it, did Pellow kill the professor, did Pellow have a motive,
      do you suspect Pellow, why would Pellow kill him, is Pellow lying, do you trust Pellow,
      is Pellow hiding something, do you think Pellow did it, would Pellow gain anything,
      could it have been Pellow, was it Pellow]
    say: The Professor bullied him daily, and was always checking his figures.
  doubts of Tam:
    hears: [could Tam have done it, did Tam kill the professor, did Tam have a motive,
      do you suspect Tam, why would Tam kill him, is Tam lying, do you trust Tam,
      is Tam hiding something, do you think Tam did it, would Tam gain anything,
      could it have been Tam, was it Tam]
    say: The Professor gave him notice yesterday, and he did not take it well.
  doubts of the cook:
    hears: [could Mrs Dunnock have done it, did Mrs Dunnock kill the professor,
      did Mrs Dunnock have a motive, do you suspect Mrs Dunnock, why would Mrs Dunnock kill him,
      is Mrs Dunnock lying, do you trust Mrs Dunnock, is Mrs Dunnock hiding something,
      do you think Mrs Dunnock did it, would Mrs Dunnock gain anything,
      could it have been Mrs Dunnock, was it Mrs Dunnock]
    say: She gets fifty pounds, and loses her place by it.
  # What follows from an answer
  promise:
    hears: [I promise, you have my word, I give you my word, I will not tell anyone,
      your secret is safe with me, this stays between us, I promise he will not hang,
      I promise he will not hang for being with you, I will keep it out of the notebook,
      I promise not to tell the sergeant, all right I promise, Tam will not get into trouble,
      nobody will hang for it, I swear it, I swear he will come to no harm,
      it will not go in any notebook, I will not write it down, the sergeant need not know,
      I will not breathe a word]
    say: "I shall hold you to that, Inspector."
  snowfall:
    hears: [when did it start snowing, when did the snow begin, what time did it start to snow,
      was it snowing at ten, what was the weather like last night, when did the snow stop]
    say: "It blew all evening, but the snow held off until about half past ten."
  library light:
    hears: [was there a candle burning in the library, was there a light in the library,
      did you see a light under the library door, did you look into the library,
      was the library door open, did you hear anything from the library, was anyone in the library,
      did you go into the library]
    say: "I was not near the library."
  the door:
    hears: [who opened the terrace door, did you hear the door, when did the door bang,
      did you hear anyone come back in, who do you think went out, did the door bang again,
      Cicely heard the terrace door, did you hear anyone come back inside,
      did anyone come in from the terrace]
    say: "I did not hear the door myself. The parlour is the place for that."
  afterwards:
    hears: [what did you do after that, what happened next,
      what did you do after the lights came back, where did you go afterwards, and then what,
      what did you do after the lights came back on, what did you do for the rest of the night]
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
      the Canon says he heard the whole concert]
    say: "With no current there is no light and no wireless. Anybody indoors would know it, but from the terrace you cannot see past the shutters."
  the treasurer:
    hears: [did you know the Canon was stealing, the Canon took the money,
      did you know about the missing money, could the Canon have taken the money,
      did the Canon ever borrow money from you]
    say: "He signs for everything, and nobody ever checked until this autumn."
  the pair:
    hears: [was Tam with Cicely, did you know about Tam and Cicely, did you know they were engaged,
      were Tam and Cicely together last night, who else knew about the engagement]
    say: "They have been taking great care not to look at each other."
  the drinker:
    hears: [does Mrs Dunnock drink, is Mrs Dunnock a reliable witness,
      who has been drinking the port, can Mrs Dunnock be believed]
    say: "She likes a drop in the evening, but she has never been wrong about who was where."
  stay put:
    hears: [do not leave the house, stay here, I may have more questions, do not go anywhere,
      I will be back]
    say: "Nobody can leave before the noon car."
  # What each has been to the others
  knowing Cicely:
    hears: [how long have you known Cicely, how well do you know Cicely,
      how do you get on with Cicely, are you close to Cicely, have you ever quarrelled with Cicely]
    say: She has lived here since she was twelve, and everybody is fond of her.
  knowing the Canon:
    hears: [how long have you known the Canon, how well do you know the Canon,
      how do you get on with the Canon, are you close to the Canon,
      have you ever quarrelled with the Canon]
    say: He has come up every quarter for years, and has never had a cross word with anybody.
  knowing Pellow:
    hears: [how long have you known Pellow, how well do you know Pellow,
      how do you get on with Pellow, are you close to Pellow, have you ever quarrelled with Pellow]
    say: He came six years ago, and is no trouble to anybody.
  knowing Tam:
    hears: [how long have you known Tam, how well do you know Tam, how do you get on with Tam,
      are you close to Tam, have you ever quarrelled with Tam]
    say: He came three years ago, and quarrelled with nobody but the Professor.
  knowing the cook:
    hears: [how long have you known Mrs Dunnock, how well do you know Mrs Dunnock,
      how do you get on with Mrs Dunnock, are you close to Mrs Dunnock,
      have you ever quarrelled with Mrs Dunnock]
    say: She has been here for twenty-two years, and mothers the whole house.
  found out:
    hears: [could the professor have found out, would you have lost your job,
      what if he had found out, would he have dismissed you, were you afraid he would find out,
      did the professor ever catch you out]
    say: He found out most things in the end, and he forgave none of them.
  sabotage:
    hears: [could someone have tampered with the dynamo, was the power cut deliberate,
      did somebody stop the dynamo on purpose, has the dynamo ever failed before,
      could anyone have planned the blackout, how long does it take to restart the dynamo,
      who else can work the dynamo]
    say: It had never failed before, and nobody but Tam can work it. Nobody could have counted on it.
  the audit:
    hears: [who knew about the audit, why did he send for an auditor,
      did the Canon know about the auditor, when was the auditor coming]
    say: An auditor was to come next week, to go through the accounts. The treasurer would have been told.
  the paper:
    hears: [who uses the library notepaper, who could have taken the paper,
      where did the paper come from, when was the note delivered]
    say: The good paper is kept in the library, where the Canon sits. But the door is never locked.
