# yaml-language-server: $schema=../schema/knowledge.json
# The sergeant: the facts of the case.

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
  records:
    hears: [does anyone have a criminal record, are any of them known to the police,
      do any of them have form, has anybody here been in trouble before,
      have you checked their backgrounds]
    say: Not a summons among the five of them.
  library light: I wasn't here, Inspector. Ask whoever was up and about in the dark.
  the door: I wasn't here, Inspector. Miss Ansell sat nearest to it.
  teatime: In the valley, Inspector. Ask the cook about teatime.
  knowing Cicely: We met this morning, Inspector. Ask the household.
  knowing the Canon: We met this morning, Inspector. Ask the household.
  knowing Pellow: We met this morning, Inspector. Ask the household.
  knowing Tam: We met this morning, Inspector. Ask the household.
  knowing the cook: We met this morning, Inspector. Ask the household.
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
