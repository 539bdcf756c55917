# yaml-language-server: $schema=../schema/knowledge.json
# The sergeant's advice: what to try next, what each clue proves, and whom to doubt.

replies:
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
  cleared:
    hears: [who had no alibi at five past ten, who has no alibi, who can we rule out,
      whose alibi holds up, who is left, who had the opportunity]
    say:
      - when: [lovers_known, pellow_confessed, alibi_broken]
        say: Rennick and Miss Ansell have each other. Pellow and the cook sat through the dark indoors. That leaves the library.
      - when: lovers_known
        say: Rennick and Miss Ansell have each other. Of the rest, I'd trust whoever knows that the lights went out.
      - Nobody is cleared. Each claims to have been alone, so test them all on the lights.
