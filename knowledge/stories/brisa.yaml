# Brisa's half of the courtship that starts in harl.yaml.
replies:
  Harl and Brisa:
    hears: [I think the sergeant likes you, is there something between you and Harl, "he is in love with you, you know", do you like the sergeant back, Maud says Harl is sweet on you, Harl seems to buy a great deal of your ham, have you never wondered what he does with all that ham, how do you feel about him, what does the sergeant want with so much of your ham, is Harl fond of you, how often does the sergeant come here, are you fond of him, do you have feelings for the sergeant, so you do like him, do you like Harl]
    say: &knows
      - {when: brisa_has_answered, say: &supper "Supper. After the next barge. That is all you get."}
      - Harl buys a ham a day. Nobody eats that much. I know why. He has not asked. Could send word, if he cannot speak.
  whether Brisa knows: {say: *knows}
  no progress: {say: *knows}
  matchmaking: {say: *knows}
  if he asked:
    hears: [would you marry Harl, what would you say if the sergeant proposed, would you go out with him if he asked, has Harl ever asked you, why don't you ask him yourself, give the sergeant a chance]
    say:
      - {when: brisa_has_answered, say: "Supper first. Then we see."}
      - Might. He is brief. Has to ask, though. Tell him that.
  the good end:
    hears: [is it true you give Harl the good end of the ham, do you save the best ham for the sergeant, why does he get the good end, what is the good end, which end is the good end]
    say: Somebody has to have the good end. Next.
  his message:
    hears: [I have a message from the sergeant, Harl asked me to tell you something, the sergeant has sent me to you, Harl wants to have supper with you, he says the ham is satisfactory, "ham satisfactory, supper query", will you have dinner with Harl, he asks if you will have supper with him, he would like to invite you to supper]
    say: &deliver
      - {when: brisa_has_answered, say: "Said yes. Supper, after the next barge. Go and tell him."}
      - when: harl_sent_word
        say: &accepts Supper. Took him five years. Tell him yes. After the next barge. He can bring his candle.
        journal: &answered {subject: courtship, predicate: answer}
      - Harl has sent no word. I would know. Go and get it from him.
  the match made: {say: *deliver}
  a go-between:
    when: harl_sent_word
    say: You have a look, {name}. Message from the sergeant?
    answers:
      yes: {say: *accepts, journal: *answered}
      no: Fine. When you have.
      otherwise: {say: *deliver}
  love life:
    say: [{when: brisa_has_answered, say: *supper}, No sweetheart. Nobody has asked. One man buys a lot of ham.]
  the supper:
    hears: [what are you making for the supper, will you cook for him, are you looking forward to the supper, what will you wear, are you nervous about the supper]
    say:
      - {when: brisa_has_answered, say: "Here. Ham. The good end. Clean apron. Not nervous."}
      - {when: harl_sent_word, say: *accepts, journal: *answered}
      - What supper? Nobody has asked.
  the candle: Harl sleeps with one lit. Does not like the dark. I do not mind it. Maud has the story.
