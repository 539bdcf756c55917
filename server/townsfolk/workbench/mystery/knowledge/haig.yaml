# yaml-language-server: $schema=../schema/knowledge.json
# The sergeant: the facts of the case, and what to try next.

facts:
  Professor Garrod: {about: "Edmund Garrod, sixty-eight, director here. Very exact, and not much loved."}
  Sergeant Haig: {about: "Haig, county constabulary."}
  Cicely Ansell: {about: "The niece, and the heir. Talks like a cocktail. She is in the parlour."}
  Canon Lisle: {about: "Old friend of the deceased, and treasurer here. The only one who offered me a chair. He is in the library."}
  Mr Pellow: {about: The assistant. He apologised to me four times. He is in the office.}
  Tam Rennick: {about: The engineer. I had nine words out of him. He is in the engine room.}
  Mrs Dunnock: {about: "The cook, who found the body. She knows everybody's business, and kindness will get it out of her. She is in the kitchen."}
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
    hears: [what evidence do we have, have you found any clues, did you search the house]
    say: Type "inventory" for what you have found, and "journal" for what you've been told. Every room has something worth examining.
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
      Tam and Cicely are engaged, the Canon burnt the letter]
    say: [{when: case_made, say: 'Then I think you have it all. Say "I accuse" and the name.'}, "I've noted it. But a lie isn't a murder. I want a story that can't be true, and a reason to kill. Ask me what to do next."]
  records:
    hears: [does anyone have a criminal record, are any of them known to the police]
    say: Not a summons among the five of them.
  # The first case that holds is said, so these run from the end of the story back to its start.
  next:
    say:
      - when: case_made
        say: You have a story that can't be true, and a reason for telling it. Read "journal lights" if you doubt it. Then say "I accuse" and the name.
      - when: {not: {has: watch}}
        say: Start with the dead man. Type "go to terrace", then "examine body".
      - when: {not: {told: {subject: Mr Pellow, predicate: alibi}}}
        say: He died at five past ten. Ask all five where they were, and what they noticed. Begin with Mr Pellow, in the office, who should have been on that terrace.
      - when: {not: cut_proved}
        say: The hall clock is electric, and twenty minutes slow. Ask them about the lights, and examine the recorder in the engine room.
      - when: {not: concert_known}
        say: So the current was off when he died. You've not had everybody's story yet. Ask in the library.
      - when: {not: {examined: diary}}
        say: One of those stories needs electricity. But I want a reason too. That note spoke of figures, so read the diary in the study.
      - when: {has: key}
        say: You have the key. Examine the desk in the study.
      - The bank wrote to him, and the accounts are in his desk. Examine the barometer for the key, or be kind to the cook. And I'd rake out the library grate.
  enough:
    hears: [do we have enough evidence, do we have enough evidence to make an arrest,
      is that enough to charge him, can we make an arrest, have we got a case,
      will it stand up in court, is there enough to go on, can we prove it, what do we know so far,
      sum up the case, give me a summary, where do we stand, recap, what have we learnt,
      let us go over the case, is there enough to charge anyone yet, can you summarise what we know,
      summarise the evidence, are we ready to arrest someone, what do you make of it so far]
    say:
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
