# The sergeant's courtship: he owns up, sends a message and gets his answer. Brisa's half is in brisa.yaml.
replies:
  Harl and Brisa:
    hears: [do you fancy Brisa, do you love Brisa, Maud says you buy a lot of ham, are you in love with the butcher, why is ham your favourite, do you have feelings for Brisa, I hear that you are sweet on Brisa, what do you like about her, the whole village knows about you and Brisa]
    say:
      - {when: harl_has_his_answer, say: &supper "Supper with the butcher is scheduled. Boots are being prepared. Thank you, {name}."}
      - Ham is a ration. The butcher is a fine woman. The two facts are unconnected. She has not been informed of either.
  courage:
    hears: [you should tell Brisa how you feel, why don't you ask her out, have you ever told her, does Brisa know of your feelings, have you said anything to Brisa, what is holding you back, you could take her some flowers, just go and talk to her, I think Brisa likes you, she saves you the good end of the ham, why not ask Brisa to supper, just ask the butcher out]
    say: &errand
      - {when: harl_has_his_answer, say: *supper}
      - when: brisa_has_answered
        say: &answer Supper. She said supper. And the candle. Understood. Thank you, {name}. I shall need to sit down, and there is no order for it.
        journal: &answered {subject: courtship, predicate: outcome}
      - {when: harl_sent_word, say: "You have the message. Supper, query. Deliver it to the butcher, and report back."}
      - say: The matter of the butcher has been under review for five years. A go-between would be quicker. Would you carry a message to her?
        answers:
          yes: &sends
            say: Message reads, "Ham satisfactory. Supper, query." Deliver it to her in person, and report back.
            journal: {subject: courtship, predicate: message}
          no: Understood. Nothing was said.
  a message offered:
    hears: [shall I put in a word with the butcher, I could speak to her for you, do you have a message for Brisa, can I take her anything from you, let me help you win her]
    say: *errand
  the message:
    hears: [I will carry your message, I'd be happy to take the message to her, "yes, I'll take it to Brisa", give me the message, what is the message, what do you want me to say to her, what shall I tell Brisa, remind me what to tell her]
    say:
      - {when: harl_has_his_answer, say: *supper}
      - {when: brisa_has_answered, say: *answer, journal: *answered}
      - *sends
  his silence:
    hears: [why have you never told her, why can't you tell her yourself, why do you need a go-between, are you too shy to ask her, why has it taken five years]
    say:
      - {when: harl_has_his_answer, say: *supper}
      - Attempted daily for five years. On arrival, I ask for ham. A go-between would be quicker.
  luck with her:
    hears: [good luck with Brisa, I hope the supper goes well, I am so happy for you both, enjoy your supper, congratulations]
    say:
      - {when: harl_has_his_answer, say: "Thank you, {name}. It will be needed. Carry on."}
      - Noted, with thanks. Nothing is scheduled.
  errand:
    say: [{when: harl_has_his_answer, say: "No further help required. You have done enough."}, {say: *errand}]
  matchmaking: {say: *errand}
  whether Brisa knows: {say: *errand}
  no progress: {say: *errand}
  the match made:
    hears: [she said yes, I gave Brisa your message, Brisa will have supper with you, I have her answer, she says to bring your candle]
    say: *errand
  her answer:
    when: brisa_has_answered
    say: "{name}. You have seen the butcher. Was it yes?"
    answers:
      yes: {say: *answer, journal: *answered}
      no: That is not what the village is saying. Report again when you are sure.
      otherwise: {say: *answer, journal: *answered}
  the supper:
    hears: [are you nervous about the supper, what will you wear, what will you say to her, will you marry her]
    say:
      - {when: harl_has_his_answer, say: "Nerves are steady. Dress uniform. Three remarks have been prepared. Anything further is for her to order."}
      - Premature. The butcher has not been approached.
