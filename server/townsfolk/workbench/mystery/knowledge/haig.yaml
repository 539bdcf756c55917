# yaml-language-server: $schema=../schema/knowledge.json
# The sergeant: the facts of the case, and what to try next.

facts:
  Professor Garrod: {about: "Edmund Garrod, sixty-eight, director here. Very exact, and not much loved."}
  Cicely Ansell:
    about:
      - {when: lovers_known, value: "The heir, and engaged to Rennick. They were together when he died."}
      - "The niece, and the heir. Talks like a cocktail. She is in the parlour."
    motive: "She inherits six thousand pounds, and needs nobody's consent to marry now."
  Canon Lisle:
    about:
      - {when: case_made, value: "He took nine hundred pounds and was found out, and his story won't stand. I'd say he's our man."}
      - {when: theft_known, value: "The treasurer, and nine hundred pounds short. I'd test his story. He is in the library."}
      - "Old friend of the deceased, and treasurer here. The only one who offered me a chair. He is in the library."
    motive:
      - {when: theft_known, value: "He took nine hundred pounds, and the Professor had found him out."}
      - I know of none yet. He gets nothing by the will.
  Mr Pellow:
    about:
      - {when: pellow_confessed, value: He makes up his readings and never goes out. Only the Canon knew it.}
      - The assistant. He apologised to me four times. He is in the office.
    motive: "He was bullied, and feared for his place."
  Tam Rennick:
    about:
      - {when: lovers_known, value: "He left his dynamo for Miss Ansell, and was with her when the Professor died."}
      - The engineer. I had nine words out of him. He is in the engine room.
    motive: "He was given his notice yesterday, and took it badly."
  Mrs Dunnock:
    about:
      - {when: cook_confessed, value: "She was up and about in the dark, which makes her the best witness we have."}
      - "The cook, who found the body. She knows everybody's business, and kindness will get it out of her. She is in the kitchen."
    motive: "She gets fifty pounds, which is hardly enough."
  hall: {about: "Every room opens off this hall. That clock is wrong, by the way."}
  terrace: {about: "That's where he lies. I've touched nothing, so examine the body."}
  study: {about: "His own room. There's a diary, a will and a locked desk."}
  office: {about: Mr Pellow's den. He keeps the logbook there.}
  library: {about: "The Canon has it to himself, with the wireless and the only open fire."}
  parlour: {about: Miss Ansell's ground. She wouldn't let me sit on the sofa.}
  kitchen: {about: Mrs Dunnock's. She got between me and the pantry very smartly.}
  engine room: {about: Rennick's. There's a recorder on the wall that he doesn't like you looking at.}
  lights: {about: "All electric, off the dynamo. Ask each of them about the lights, and compare the answers."}
  watch: {about: Five past ten. So that is the minute they must each account for.}
  note: {about: "Whoever wrote that got him outside. Now, who here has figures to explain?"}
  logbook:
    about:
      - {when: {has: logbook}, value: "Tonight's reading already? I'd show that to Mr Pellow."}
      - Mr Pellow writes the readings in it. It's in the office.
  chart: {about: "No current for twenty minutes, just when he died. Show it to Rennick. Then see whose story needs electricity."}
  cap: {about: Rennick's cap in Miss Ansell's sofa. I'd show it to either of them.}
  bottle: {when: {has: bottle}, about: "That accounts for the cook's headache. Show it to her, gently."}
  letter:
    about:
      - {when: {has: letter}, value: Nine hundred pounds gone to the treasurer. That's a motive. You'd still have to break his story.}
      - He had a letter from the bank yesterday. It isn't on him, so I'd look where things get burnt.
  ledger:
    about:
      - {when: {has: ledger}, value: "Nine hundred pounds to nobody, over the treasurer's name. That's a motive. You'd still have to break his story."}
      - It will be in the desk in the study, which is locked.
  money:
    about:
      - {when: theft_known, value: Nine hundred pounds of the observatory's went to the treasurer. That's a motive.}
      - "His own goes to the niece. The observatory's is in the ledger, in his desk."
  wireless:
    about:
      - {when: cut_known, value: "It's a mains set, so it was dead from five to ten until a quarter past."}
      - "It's in the library, and runs off the house current like the lights."

replies:
  statements:
    hears: [what are their alibis, where was everyone last night, what did they tell you,
      read me the statements, have you questioned the suspects, where does everybody say they were,
      have you interviewed anybody, what have they said so far, what do the suspects say,
      what were the suspects doing, what was everyone doing, does anyone have an alibi,
      where was everybody at the time, where were they all, where were the suspects last night]
    journal: statements
    say: Miss Ansell was reading in the parlour. The Canon had a concert on the wireless, half past nine to half past ten. Mr Pellow took his reading at ten and saw nobody. Rennick never left his dynamo. The cook was in bed. So they say.
  whereabouts:
    hears: [where is everyone, where are the suspects, what rooms are there, where can I go, who is where]
    say: Cicely is in the parlour, the Canon in the library, Pellow in the office, Tam in the engine room and the cook in the kitchen. Then there's the study, and the terrace. Type "go to" and the name.
  evidence:
    hears: [what evidence do we have, have you found any clues, did you search the house,
      what clues have we got so far, did you find anything in the bedrooms,
      is there any physical evidence, have you searched their rooms, did you search the bedrooms,
      have you searched the suspects]
    say: "I went through the bedrooms and found nothing. Every room down here has something worth examining. Type \"inventory\" for what you have found, and \"journal\" for what you've been told."
  time:
    say:
      - {when: {has: watch}, say: "Five past ten, by his watch. It fits, for the snow began at half past and there's none under him."}
      - Before the snow began, at half past ten. Examine the body, and you may get it closer.
  lights:
    say:
      - {when: cut_known, say: "So the current was off from five to ten until a quarter past. Anybody indoors knew it. Now, who didn't?"}
      - That clock is electric, and has lost twenty minutes. Ask each of them about the lights, and compare the answers in your journal.
  theft:
    say:
      - {when: theft_known, say: 'Nine hundred pounds is reason enough. If you can break his story too, say "I accuse" and the name.'}
      - Nothing was taken from the body. For money, you would want the ledger in his desk.
  where the Canon was:
    journal: concert
    say: In the library, he says, with a concert on the wireless from half past nine to half past ten.
  a theory:
    hears: [the Canon is lying, Tam is lying, Pellow faked the readings, Cicely was with Tam,
      the cook was drinking, the Canon could not have heard the concert, the Canon stole the money,
      the library was empty, their stories do not match, the wireless needs power,
      the Canon did not know about the power cut, the Canon has been embezzling,
      Pellow never went outside, the Canon knew the terrace would be empty,
      Tam and Cicely are engaged, the Canon burnt the letter,
      the Canon claims he dozed off but the cook found his chair empty,
      the Canon says he heard a concert but the power was off, Tam left the dynamo to see Cicely,
      Pellow told only the Canon that he stays in, the Canon admits that he took the money,
      the Canon tried to bribe me, the Canon has confessed, Pellow makes up the readings,
      the Canon lied about hearing the concert, the Canon's alibi is false,
      the Canon wasn't in the library, the Canon is lying about the wireless,
      I think the Canon is hiding something, Cicely lied about the lights, the Canon had a motive,
      there was a power cut at the time of the murder,
      I found out that Tam and Cicely were together, the Canon has gambling debts]
    say:
      - {when: case_made, say: "Then I think you have it all. Say \"I accuse\" and the name."}
      - when: theft_known
        say: I've noted it. The money is a reason, but I still want a story that can't be true. Ask me what to do next.
      - when: alibi_broken
        say: I've noted it. That's one story broken, but I still want a reason to kill. Ask me what to do next.
      - I've noted it. But a lie isn't a murder. I want a story that can't be true, and a reason to kill. Ask me what to do next.
  records:
    hears: [does anyone have a criminal record, are any of them known to the police,
      do any of them have form, has anybody here been in trouble before,
      have you checked their backgrounds]
    say: Not a summons among the five of them.
  # The first case that holds is said, so these run from the end of the story back to its start.
  next:
    say:
      - {when: canon_owned, say: 'He has confessed? Then say "I accuse the Canon", and give me the proof for the report.'}
      - when: [alibi_broken, {not: canon_heard}]
        say: You've heard about the library from others. Go and ask the Canon himself where he was, and about the lights.
      - when: case_made
        say: You have a story that can't be true, and a reason for telling it. Put it to his face, if you like. Then come and say "I accuse" and the name.
      - when: [theft_known, cut_proved, {not: concert_known}]
        say: The treasurer had a reason, and the current was off. Now ask him, in the library, how he spent the evening.
      - when: {not: {has: watch}}
        say: Start with the dead man. Type "go to terrace", then "examine body".
      - when: {not: {told: {subject: Mr Pellow, predicate: alibi}}}
        say: He died at five past ten. Ask all five where they were, and what they noticed. Begin with Mr Pellow, in the office, who should have been on that terrace.
      - when: {not: cut_proved}
        say: The hall clock is electric, and twenty minutes slow. Ask them about the lights, and examine the recorder in the engine room.
      - when: {not: concert_known}
        say: So the current was off when he died. You've not had everybody's story yet. Ask in the library.
      - when: {not: bank_known}
        say: One of those stories won't stand. But I want a reason too. That note spoke of figures, so read the diary in the study.
      - when: {has: key}
        say: You have the key. Examine the desk in the study.
      - The bank wrote to him, and the accounts are in his desk. Examine the barometer for the key, or be kind to the cook. And I'd rake out the library grate.
  enough:
    hears: [do we have enough evidence, do we have enough evidence to make an arrest,
      is that enough to charge him, can we make an arrest, have we got a case,
      will it stand up in court, is there enough to go on, can we prove it, what do we know so far,
      sum up the case, give me a summary, where do we stand, recap, what have we learnt,
      let us go over the case, is there enough to charge anyone yet,
      can you summarise what we know, summarise the evidence, are we ready to arrest someone,
      what do you make of it so far, do we have enough to arrest the Canon,
      is the case against the Canon strong enough, have we got enough on him,
      would that convince a jury, what more do we need to charge him,
      let us review what we have got, what have we established, go through the evidence with me,
      where are we with the case, what do we have so far, what is your summary of the case,
      should I arrest the Canon now, is it time to make an arrest, shall we charge the Canon,
      can I accuse the Canon yet, have we got our man, have we cracked it, is the case solved]
    say:
      - when: [case_made, {not: canon_heard}]
        say: Very nearly. The library was no alibi, and nine hundred pounds is a reason. But hear the Canon's own story first.
      - when: case_made
        say: We have enough. He died at five past ten with the current off, one story can't survive that, and nine hundred pounds is a reason. Say "I accuse" and the name.
      - when: theft_known
        say: Half of it. The treasurer had nine hundred pounds, which is a reason. But we've not broken his story. Ask them all about the lights.
      - when: alibi_broken
        say: Half of it. The current was off at ten, and one story can't survive that. But we've no reason for murder. Try the papers in the study.
      - when: cut_known
        say: Not enough yet. We know that the current was off from five to ten until a quarter past. I want a story that can't be true, and a reason to kill.
      - Not enough yet. One dead man, and five who say they saw nothing. I want a story that can't be true, and a reason to kill.
  library light: I wasn't here, Inspector. Ask whoever was up and about in the dark.
  the door: I wasn't here, Inspector. Miss Ansell sat nearest to it.
  teatime: In the valley, Inspector. Ask the cook about teatime.
  knowing Cicely: We met this morning, Inspector. Ask the household.
  knowing the Canon: We met this morning, Inspector. Ask the household.
  knowing Pellow: We met this morning, Inspector. Ask the household.
  knowing Tam: We met this morning, Inspector. Ask the household.
  knowing the cook: We met this morning, Inspector. Ask the household.
  all lying:
    hears: ["what do you mean, they are all lying", why do you think they are lying,
      what are they lying about, which of them is telling the truth, whose story can't be true,
      which story needs electricity]
    say:
      - when: [cut_known, concert_known]
        say: Most of them are hiding something small. But one says he heard a concert, on a mains wireless, with the current off.
      - Five people, and not one of them saw a thing? Each has something to hide. Find the small secrets, and see whose lie is left.
  the watch:
    say:
      - when: {has: watch}
        say: "It broke as he fell, so it gives us the minute: five past ten. That is what each of them must account for."
      - It'll be on the body. Go to the terrace and examine him.
  the note:
    say:
      - when: [{has: note}, theft_known]
        say: It proves that he was fetched out there, by somebody with figures to explain. The treasurer had nine hundred of them.
      - when: {has: note}
        say: It proves that he was fetched out there, by somebody with figures to explain. That's the readings or the accounts.
      - I've not been through his pockets. Examine the body.
  the logbook:
    say:
      - when: pellow_confessed
        say: It proves that Pellow never went out, so the terrace was empty at ten. I'd want to know who knew that.
      - when: {has: logbook}
        say: Tonight's reading is in it already, so last night's proves nothing. Show it to Mr Pellow.
      - Mr Pellow writes the readings in it. It's in the office.
  the chart:
    say:
      - when: [{has: chart}, concert_known]
        say: It proves that there was no current when he died. No current, no wireless, and no concert.
      - when: {has: chart}
        say: It proves that there was no current from five to ten until a quarter past. Now see whose story needs electricity.
      - There's a recorder in the engine room. Examine it.
  the cap:
    say:
      - {when: lovers_known, say: "It puts Rennick in the parlour with Miss Ansell, which clears the pair of them."}
      - {when: {has: cap}, say: It proves that Rennick has been on Miss Ansell's sofa. Show it to either of them.}
      - Rennick is going about without his. I'd like to know where he left it.
  the bottle:
    say:
      - when: cook_confessed
        say: It proves that the cook was up and about in the dark. That makes her a witness, so ask where she went.
      - {when: {has: bottle}, say: "It proves that the cook sits up later than she says. Show it to her, gently."}
      - I've seen no bottle. But she kept me out of that pantry very smartly.
  the letter:
    say:
      - when: {has: letter}
        say: It proves that nine hundred pounds went into the treasurer's own account, and that the Professor knew. That's a motive.
      - journal: letter
        say: He had a letter from the bank yesterday. It isn't on him, so I'd look where things get burnt.
  the ledger:
    say:
      - when: {has: ledger}
        say: It proves that the treasurer signed away nine hundred pounds to a firm that doesn't exist. That's a motive.
      - It will be in the desk in the study, which is locked.
  the wretch:
    say:
      - {when: theft_known, say: "The false figures were in the accounts, so I'd say the wretch is the treasurer."}
      - Somebody who keeps figures. That's Pellow's readings or the Canon's accounts, and a bank doesn't write about the weather.
  witness:
    say:
      - {when: lovers_known, say: Rennick and Miss Ansell have each other. The rest were alone.}
      - Each of them claims to have been alone.
  went out:
    say:
      - {when: pellow_confessed, say: "One of them went out there, Inspector, and now nobody admits to it."}
      - One of them went out there, Inspector. Only Mr Pellow admits to it.
  doubts of Cicely:
    say:
      - {when: lovers_known, say: "She inherits. But she was with Rennick at five past ten, so I'd cross off both."}
      - She inherits, and they had words yesterday. I'd ask who has been sharing her sofa.
  doubts of Tam:
    say:
      - {when: lovers_known, say: "He had a grudge. But he was with Miss Ansell at five past ten, so I'd cross off both."}
      - He had his notice yesterday, and took it badly. I'd look at that recorder.
  doubts of Pellow:
    say:
      - when: pellow_confessed
        say: He timed the power cut from indoors, and the chart will bear him out. I'd call him a fraud and no worse.
      - By his own account he was on the terrace at the very minute. I'd look at his logbook.
  doubts of the cook:
    say:
      - when: cook_confessed
        say: She was in the pantry with the port, and knew that the lights failed. I'd keep her for a witness.
      - She gets fifty pounds, and loses her place by it. I can't see it.
  doubts of the Canon:
    say:
      - when: case_made
        say: "He had a reason, and his story won't stand. If you think so too, say \"I accuse the Canon\"."
      - {when: theft_known, say: He had nine hundred reasons. You would still have to break his story.}
      - {when: alibi_broken, say: "His story won't stand. But I'd want a reason, and he gets nothing by the will."}
      - He gets nothing by the will, and they had been friends for forty years.
  where Tam was:
    say:
      - {when: lovers_known, say: "In the parlour with Miss Ansell, it turns out."}
      - In the engine room all evening, he says.
  where Cicely was:
    say:
      - {when: lovers_known, say: "In the parlour with Rennick, it turns out."}
      - Reading in the parlour, she says.
  where Pellow was:
    say:
      - {when: pellow_confessed, say: "By his stove all evening, it turns out."}
      - In the office, he says, and on the terrace at ten.
  where the cook was:
    say:
      - {when: cook_confessed, say: "Up and about, by the look on your face. I shan't write it down."}
      - In bed from nine, she says.
  blackout cause:
    say:
      - {when: lovers_known, say: "The tank ran dry, while Rennick was courting. Nobody could have planned on it."}
      - You'd have to ask Rennick, and look at his recorder.
  the scene:
    hears: [is there anything odd about the scene, what did you notice at the scene,
      why is there no snow under him, what does the snow tell us, anything strange about the body,
      have you examined the body, why is there no snow under the body]
    say: There's no snow under him, so he fell before it began at half past ten. He was hit from behind, so he trusted whoever it was. And the shutters hide the house from out there.
  who knew:
    say:
      - when: pellow_confessed
        say: Pellow says that he told only the Canon. Anybody else would have expected company out there at ten.
      - Mr Pellow is supposed to be out there at ten. You had better ask him.
  finder: Mrs Dunnock found him on the terrace, at six this morning, and Miss Ansell telephoned to us.
  the drinker:
    say:
      - when: cook_confessed
        say: She likes a drop, but she knew that the lights failed, and the chart agrees with her. A jury would love her.
      - She has a head on her this morning. But I'd say she misses nothing.
  cleared:
    hears: [who had no alibi at five past ten, who has no alibi, who can we rule out,
      whose alibi holds up, who is left, who had the opportunity]
    say:
      - when: [lovers_known, pellow_confessed, alibi_broken]
        say: Rennick and Miss Ansell have each other. Pellow and the cook sat through the dark indoors. That leaves the library.
      - when: lovers_known
        say: Rennick and Miss Ansell have each other. Of the rest, I'd trust whoever knows that the lights went out.
      - Nobody is cleared. Each claims to have been alone, so test them all on the lights.
