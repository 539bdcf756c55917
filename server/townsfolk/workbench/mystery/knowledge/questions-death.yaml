# yaml-language-server: $schema=../schema/knowledge.json
# Questions about the death, the dead man and the money.

replies:
  what happened:
    hears: [what happened, what happened here, what happened last night, tell me what you know,
      what do you know about the murder, what are the facts, brief me, what is going on,
      fill me in, what have we got, tell me about the case, I have some questions for you,
      I need to ask you some questions, can I ask you a few questions, what is the situation,
      what happened to the professor, what happened to him, give me the rundown,
      what have we got here, bring me up to speed, what do we know, run me through it,
      tell me what happened in your own words, what can you tell me about the murder,
      what do you know about his death, tell me everything, what is the story,
      "morning, what have you got for me", what can you tell me about the case,
      give me the facts of the death, "good morning sergeant, what happened here",
      tell me what happened here]
    say: The Professor went out on the terrace last night, and somebody struck him down. He was not missed until morning.
  finder:
    hears: [who found the body, who found him, who discovered the professor,
      when was the body found, where was he found, did you find the body,
      what time did you find him, when did you find the body, how did you find him,
      did you touch anything, did you move the body, why were you on the terrace this morning,
      what did you do when you found him, tell me about finding the body,
      can you tell me about finding the body, how did you find the body, who found the professor,
      who discovered the body, when was he found, who called the police, who raised the alarm,
      who was first on the scene, what did you see when you found him, tell me how you found him,
      what were you doing out there so early, "you found the body, is that right",
      I understand that it was you who found him, so you were the one who found the professor]
    say: Mrs Dunnock found him on the terrace, at six this morning.
  cause:
    hears: [how did he die, how was the professor killed, what killed him,
      what was the cause of death, what was the murder weapon, was he poisoned,
      has a doctor seen him, could he have fallen, was it an accident, could it be suicide,
      what was he hit with, whose mallet is it, who could have taken the mallet,
      would it take much strength, were there any signs of a struggle, did he fight back,
      describe the wound, how did the professor die, how was he killed, how was he murdered,
      how was the professor murdered, what killed the professor, could a woman have swung it,
      how heavy is the mallet, was the mallet left by the body, where is the mallet usually kept,
      who has access to the mallet, how many times was he hit, what did the killer use,
      could he have slipped]
    say: He was struck from behind, with the mallet that hangs by the terrace door.
  time:
    hears: [when did he die, what time did the professor die, what was the time of death,
      when was he killed, when did the murder happen, when did the professor die,
      what time did he die, when was the professor killed, what time was he killed,
      how do we know he died at five past ten, how do we know the time of death,
      are you sure of the time he died, how long has he been dead,
      at what time was the murder committed]
    say: Some time after nine, when he left the table. The body may tell you more.
  why outside:
    hears: [why was he on the terrace, why did the professor go outside,
      what was he doing out there, who was he meeting, why was the professor on the terrace,
      why did he go outside, what was the professor doing on the terrace,
      who was the professor meeting, why would he go out in a storm,
      did the professor often go out at night, what made the professor go out to the terrace,
      was it usual for him to be on the terrace, did he say he was meeting somebody,
      how did you get him to come outside, how was he lured out,
      what brought him out to the terrace, who asked him to go outside]
    say: He never went out at night. Somebody must have asked him to.
  outsider:
    hears: [could it have been a stranger, was anyone else in the house,
      could someone have broken in, who else was here last night, who lives here,
      who are the suspects, who was in the house, who was in the building last night,
      has anyone left, could anyone have come up in the night, how many people were here,
      who was at dinner, were there any visitors, who had access to the terrace,
      is anybody missing, who could get onto the terrace, did the professor have any visitors,
      any sign that someone else was out there, could anyone have come up from outside,
      could an intruder have got in, could somebody have come up from the valley,
      could the killer have come from outside the house, is there another way up the mountain,
      might it have been a burglar, who are our suspects, give me a list of the suspects,
      is anyone else staying here]
    say: There were just the five, with the cable car stopped. Cicely Ansell, Canon Lisle, Mr Pellow, Tam Rennick and Mrs Dunnock.
  gains:
    hears: [who gains from his death, who benefits, who inherits, who gets the money,
      what is in the will, do you inherit anything, what do you stand to gain,
      would he have cut you off, did you know about the will, was he going to change his will,
      how much do you inherit, was he rich, would you have lost the inheritance,
      did you know you would lose the money if you married, was your uncle going to disinherit you,
      was he going to disinherit Cicely, who has the most to gain,
      did you know he left you something, did you know he left you fifty pounds,
      what did he leave you, do you know what the will says, so you are rich now,
      would your uncle have cut you out of the will, who is the heir, who gets his estate,
      what happens to his money, are you in the will, would you lose the money if you married Tam,
      "you inherit six thousand pounds, that is a lot of money",
      did the professor threaten to disinherit you,
      did the professor threaten to cut Cicely out of the will,
      what does the will say about marrying, you get everything now that he is dead,
      who does the professor leave his money to, so you only get the money because he is dead,
      now that he is dead you can marry and inherit]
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
      who would want to hurt him, can you think of anyone who wished him harm, was he disliked,
      was anybody angry with him, why would somebody do this,
      did anyone have a reason to want him gone]
    say: He had crossed most of them, one way or another. The cook would know, and so might his diary.
  suspicion:
    hears: [who do you think did it, who killed the professor, who killed him, who is the murderer,
      who do you suspect, who did it, any idea who could have done this, who is lying,
      who killed your uncle, who do you think killed your uncle,
      who do you think killed the professor, who do you think is guilty, who do you reckon did it,
      "if you had to guess, who was it", who do you think did it then, do you have any suspicions,
      what is your theory, what is your gut feeling, who is your money on,
      who would you put it down to, which of them do you think it was,
      who is the most likely suspect, who could have done such a thing, do you know who killed him]
    say: I only take the notes, Inspector. I think they are all lying, but four of them about something else.
  author:
    hears: [who wrote the note, did you write this note, is this your handwriting,
      do you recognise the handwriting, who sent him the note, who could have written the note,
      who uses this paper, what does the note mean, what figures does the note mean,
      did you ask him to meet you, you asked him to meet you on the terrace, you wrote the note,
      did you arrange to meet him on the terrace, did you send for him,
      whose handwriting is it then, is this your note, any idea who wrote it,
      did you leave him a note asking to meet, is the note in your writing,
      did you send him this note, who might have written it, who has figures to explain,
      do you know whose writing this is, you wrote that note to get him onto the terrace,
      you lured him out with that note, "the note is yours, isn't it",
      it was you who wrote the note, did you write the note in his pocket,
      did you write the note that was found on him]
    say: Anybody can print capitals. Mr Pellow has figures in his logbook, and the Canon has them in his accounts.
  keys:
    hears: [who has a key, who has the key to the desk, where is the key, do you have a key,
      can I have the key, how do I open the desk, was the door locked,
      is there a spare key for the desk, do you have a key to his desk, where did he keep the key,
      how can I get into the desk drawer, the desk is locked, who can unlock the drawer]
    say: Only the desk in the study is ever locked. The Professor hid his key somewhere in that room, and Mrs Dunnock has the spare.
  theft:
    hears: [who stole the money, did you steal the money, you took the nine hundred pounds,
      you have been embezzling, where did the money go, is any money missing,
      the professor found out about the money, explain these payments,
      tell me about the nine hundred pounds, did you take £900, did you take the money,
      where is the money now, when did he find out about the money,
      did the professor threaten to expose you, did you try to force the desk,
      did you sign these payments, you paid it into your own account, there is no such firm,
      did he confront you about the accounts, was anything stolen, you stole from the observatory,
      you stole the money, Brandt and Sons does not exist, he was going to report you,
      the bank says the money went to you, why did you need the money, why did you take the money,
      the bank says the nine hundred went into your own account, you have been cooking the books,
      you are a thief, what did you spend the money on, how long have you been stealing,
      "there is no Brandt and Sons, is there", you made up Brandt and Sons,
      Edmund found out and gave you until morning, is the observatory in financial trouble,
      nine hundred pounds is missing from the accounts,
      do you know anything about the missing money, you have been helping yourself to the funds,
      he caught you stealing, where did the nine hundred pounds go,
      is there anything wrong with the accounts, you embezzled nine hundred pounds,
      you paid a firm that does not exist, what did you do with the money,
      what happened to the money, you signed these payments to a fake company,
      how much did you take, how did you steal it, you took the money didnt you,
      do you deny taking the money, why did you need so much,
      what did you need nine hundred pounds for, when did you start taking it,
      did you mean to pay it back, explain these payments to Brandt and Sons]
    say: For anything to do with money you would need the ledger, which he kept in his desk.
  books:
    hears: [who keeps the accounts, who is the treasurer, who handles the money,
      who looks after the finances, who does the bookkeeping, who signs the cheques,
      who is in charge of the money here, who has access to the funds]
    say: Canon Lisle is the treasurer. He signs for everything.
  who knew:
    hears: [who knew the terrace would be empty, who knew that Pellow skips the reading,
      did you know that Pellow fakes the readings, does Pellow really go out at ten,
      does Pellow really take the readings, did the Canon know that nobody would be on the terrace,
      what did Pellow confess, what is Pellow hiding, who knew that Pellow would not be outside,
      who else knew Pellow stays indoors, did anybody know that Pellow never goes out,
      why does it matter that the Canon knew, did you know Pellow makes up his readings]
    say: Mr Pellow is supposed to be out there at ten. You had better ask him.
  the victim:
    hears: [how old was the professor, did the professor have any family, was he married,
      how long had he been director, what did the professor do]
    say: He was sixty-eight, and had been director here for thirty years. He never married, and Cicely was all his family.
  the audit:
    hears: [who knew about the audit, why did he send for an auditor,
      did the Canon know about the auditor, when was the auditor coming,
      do you know anything about an auditor, was there going to be an audit]
    say: An auditor was to come next week, to go through the accounts. The treasurer would have been told.
  the paper:
    hears: [who uses the library notepaper, who could have taken the paper,
      where did the paper come from, when was the note delivered]
    say: The good paper is kept in the library, where the Canon sits. But the door is never locked.
  the wretch:
    hears: [who is the wretch, who did your uncle call the wretch, who did he give until morning,
      what false figures, whose figures were false, "his diary mentions a wretch, who is that",
      the diary says that the figures are false, what did he mean by false figures,
      do you know who the wretch in his diary is, who did the professor mean by the wretch,
      the diary says he gave somebody until morning, what does this diary entry mean,
      I have read his diary, who do you think the wretch is, any idea who the wretch might be]
    say: It must be somebody who keeps figures. Mr Pellow has the readings, and the Canon has the accounts.
  leaving:
    hears: [when does the cable car leave, when is the next car down,
      can anybody leave the mountain, how long have we got, is the cable car running again]
    say: The car goes down at noon, and not before you are ready.
