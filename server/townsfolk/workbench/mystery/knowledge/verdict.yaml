# yaml-language-server: $schema=../schema/knowledge.json
# Accusations, which only the sergeant takes. Each asks before it ends the story.

replies:
  accuse the Canon:
    hears: [I accuse the Canon, arrest the Canon, the Canon killed the professor,
      charge Canon Lisle with murder, the Canon killed him because he stole the money,
      I think it was the Canon, Canon Lisle is the murderer,
      "I am ready, it was the Canon who killed him", go and arrest Canon Lisle for the murder,
      take the Canon into custody]
    say: &canon
      - when: case_made
        say: A canon of the church! I'll need it watertight. What is wrong with his story?
        answers:
          he has no witness: Nor had any of them, to begin with. Accuse him again when you have something that could not have happened.
          the power was off:
            when: cut_known
            hears: [there was a power cut, the wireless could not have been playing, he could not have heard the concert,
              the dynamo stopped, the lights went out and he did not know, the radio needs electricity, the chart,
              he claimed to hear the concert during the blackout, he says he was listening to the wireless but the power was off,
              he said he was listening to a concert but there was no power so the radio could not work,
              he said the lights stayed on, he did not know about the power cut, his alibi is the concert and there was no electricity]
            say: No current, no concert. And he never knew, because he was outside. But why would he kill his oldest friend?
            answers: &why
              for the inheritance: The will leaves him nothing. Look at what you've found, and accuse him again.
              to hide a theft:
                hears: [he stole nine hundred pounds, he was embezzling, he took the money, the professor found out about the false accounts,
                  he had been stealing from the observatory, to cover up the fraud, he was about to be exposed,
                  the ledger, the letter from the bank, gambling debts, money, embezzlement,
                  he took 900 pounds to pay his debts and the professor was going to expose him]
                say: Nine hundred pounds, and found out. That will hold. Shall I take him in?
                answers:
                  yes: {say: With pleasure., do: {end: justice}}
                  no: He'll keep until the noon car. Accuse him again when you're ready.
              an old quarrel: Forty years is a long time to wait. Look at what you've found, and accuse him again.
          the library was empty:
            when: chair_empty
            hears: [the cook saw that he was not there, he was not in the library, Mrs Dunnock found his chair empty,
              the cook says that the library was empty, he was not asleep because the chair was cold,
              he admits that he left the room, he says he never left his chair but Mrs Dunnock found it empty]
            say: An empty chair, at the very minute. But why would he kill his oldest friend?
            answers: *why
          he has confessed:
            when: canon_owned
            hears: [he admitted it, he told me that he killed him, he confessed to the murder, I have his confession]
            say: He may take that back before a jury, so I'll want the reason too. Why would he kill his oldest friend?
            answers: *why
          he had the mallet: Anybody could have had the mallet. Accuse him again when you have something that could not have happened.
      - say: The Canon? I'd want his story broken and a reason shown, and you haven't both. Shall I charge him all the same?
        answers:
          yes: {say: On your head be it., do: {end: unproven}}
          no: &wait Then we keep digging. Ask me what to do next, if you like.
  accuse Cicely:
    hears: [I accuse Cicely, arrest Cicely, Cicely killed the professor]
    say: &cicely Miss Ansell? She gains by it, but I'd want her put on that terrace. Shall I charge her all the same?
    answers: &wrongly
      yes: {say: On your head be it., do: {end: wrong}}
      no: *wait
  accuse Tam:
    hears: [I accuse Tam, arrest Tam, Tam killed the professor]
    say: &tam Rennick? He had a grudge, but what figures had he to explain? Shall I charge him all the same?
    answers: *wrongly
  accuse Pellow:
    hears: [I accuse Pellow, arrest Pellow, Pellow killed the professor]
    say: &pellow Mr Pellow? He has figures enough, but I can't see him out in that cold. Shall I charge him all the same?
    answers: *wrongly
  accuse the cook:
    hears: [I accuse Mrs Dunnock, arrest Mrs Dunnock, Mrs Dunnock killed the professor]
    say: &cook The cook? For fifty pounds? Shall I charge her all the same?
    answers: *wrongly
  accuse nobody:
    hears: [it was an accident, he slipped on the ice, close the case, I give up]
    say: An accident, with blood on the mallet? Do you want me to write that down and close the case?
    answers:
      yes: {say: As you say., do: {end: accident}}
      no: *wait
  ready:
    hears: [I know who did it, I want to make an accusation, I am ready to accuse someone,
      how do I accuse somebody, I have solved it, I know who the killer is, I know who killed him,
      I want to make an arrest]
    say: I'll want to know what is wrong with their story, and why they did it. Whom do you accuse?
    answers:
      Cicely Ansell: {say: *cicely, answers: *wrongly}
      Canon Lisle: {say: *canon}
      Mr Pellow: {say: *pellow, answers: *wrongly}
      Tam Rennick: {say: *tam, answers: *wrongly}
      Mrs Dunnock: {say: *cook, answers: *wrongly}
      nobody yet: *wait
