# What players ask and tell one villager about another. Those concerned answer in answers/ and stories/.
replies:
  the villagers:
    hears: [who lives here, tell me about the people who live here, who are the other villagers, what are the people here like, who else lives in the village, who lives in this village, I'd like to meet everyone, who is there to meet, introduce me to the people here, who's who around here]
    say: There are Gorun the steward, Odo at the sty, Brisa the butcher, Maud at the inn, Sergeant Harl, Nessa at the jetty and Elric the sexton.
  everybody else:
    hears: [where are the other sixty people, why is the village so empty, are there any children here]
    say: Most of the sixty are indoors, children and all, and keep to themselves. Seven of us have time to talk.
  the gathering:
    hears: [why is everyone here, why is everybody at the inn, where do people gather in the evening]
    say: The inn is where we meet of an evening. Nessa comes at seven, Elric at eight, and Odo and Brisa at nine.
  richest:
    hears: [who is the richest person here, who has the most money in the village]
    say: Maud, most likely. People will keep playing her at cards.
  oddest:
    hears: [who is the strangest person in the village, who is the most interesting person here, who else has secrets]
    say: Elric the sexton. He has a secret, and will tell it for an ale.
  the secret told:
    hears: [the skeletons put acorns in a stump, Elric told me his secret, I found the hollow stump, I know the sexton's secret now, Elric thinks the skeletons used to keep pigs, I know what Elric has been hiding, the sexton says the skeletons were once herders, do you want to hear Elric's secret, did you know that the skeletons gather acorns, have you heard about the hollow stump]
    when: secret_known
    say: Acorns, and at their age? That is more than I ever got out of Elric. I should leave them to it, and keep your pigs away.
  the sexton's secret:
    hears: [do you know what the sexton's secret is, what is Elric hiding, how do I get Elric to tell me his secret, I hear the sexton has a secret]
    say:
      - {when: secret_known, say: "He has never told me. You stood him the ale, so you know more than I do."}
      - He has never told me. Buy an ale at the inn, give it to him, and ask.
  remembering Annis:
    hears: [did you know Annis, who was Annis, what was Elric's wife like, what happened to Elric's wife, do you remember the sexton's wife, what sort of woman was Annis, tell me what Annis was like, what kind of person was his wife]
    say: Annis was Elric's wife, and the merriest of us. A fever took her six years ago, and he still tells her the news.
  the dropped bell:
    hears: [who dropped the bell, was it Odo who dropped the chapel bell, Elric says you dropped the bell, how did the bell get cracked, why is the bell cracked, Odo was the one who dropped the bell]
    say: It was dropped on the jetty, on the day that the first settlers landed. Odo had that end.
  the open gate:
    hears: [who left the gate open, who do you suspect left the sty gate open, what happened with the gate, how is the inquiry going, can I help with the inquiry, did you leave the gate open, Harl says someone left your gate open]
    say: Somebody once left the gate of the sty open, and the sergeant is still inquiring. Odo looks very innocent about it.
  the break-in:
    hears: [who broke into the chapel, did a pig really break into the chapel, was anything stolen from the chapel, what happened at the chapel last night, what about the break-in at the chapel]
    say: Odo is the one who tells that story. I believe that nothing was lost but some flowers.
  the candle:
    hears: [why is Harl scared of the dark, is it true that the sergeant sleeps with a candle, how do you know about Harl's candle, what happened to make Harl afraid of the dark, what made him so frightened of the dark, does Harl know that you know about the candle, what is all this about the candle, what candle, why would he bring a candle, tell me the story of the sergeant's candle, I was told to ask you about the candle]
    say: Maud says that he fears the dark. The sergeant says that the candle is for reading, and I should leave it at that.
  Harl and Brisa:
    hears: [is there something between Harl and Brisa, does the sergeant fancy the butcher, will Harl and Brisa get together, is Harl in love, is Harl sweet on anyone, why does Harl buy so much ham, how long has the sergeant been sweet on Brisa]
    say: He buys a great deal of ham, and she lets him. That is as far as it has gone.
  Brisa's husband:
    hears: [why did Brisa's husband leave, what happened to the butcher's husband, who was Brisa married to]
    say: That was Denny, a great talker. He left on the barge, and she has not complained.
  Nessa's heart:
    hears: [does Nessa have a boyfriend, is Nessa seeing anyone, is anybody courting Nessa]
    say: No. Nessa has the pike, and seems content.
  Elric's tab:
    hears: [what happened with Elric's tab, does Elric owe Maud money, why does Elric get no credit, how much does the sexton owe at the inn]
    say: Elric ran up forty ales at the inn, and offered Maud a grave for them. Nobody has had credit since.
  Odo's heart:
    hears: [does Odo have a sweetheart, is Odo in love with anyone, does Gorun have a sweetheart]
    say: Odo loves only his sow, and Gorun only his ledgers.
  quarrels:
    hears: [does anyone here hate each other, are there any feuds in the village, does everyone get along, who argues the most, are there ever brawls in the inn]
    say: We get along. There has been no proper quarrel since the Fenwick brothers died.
  honesty:
    hears: [is Gorun honest, can I trust the steward, will the steward really give me land, does the butcher pay fairly, is Odo trustworthy]
    say: Yes. Everybody here deals straight, and the steward has never gone back on a word that he wrote down.
  Maud's gossip:
    hears: [what do you think of Maud's gossiping, is Maud's gossip true, should I believe what Maud says, does Maud gossip about you]
    say: Maud talks about all of us, and is right more often than we would like. There is no malice in it.
  ale's friend:
    hears: [who wants ale, who should I give the ale to, what should I do with this ale]
    say:
      - {when: secret_known, say: "Elric never refuses another, and Odo likes a mug."}
      - Elric the sexton. Give him an ale, and he will tell you a secret.
  sweethearts:
    hears: [is anyone in the village in love, any romances in the village, who is courting whom, is anybody sweet on anybody else, who fancies whom around here]
    say: The sergeant buys a great deal of ham from Brisa. Maud at the inn will tell you the rest.
  whether Brisa knows:
    hears: [does Brisa know that Harl likes her, does Brisa like Harl back, does she know how he feels, has Brisa noticed, does she feel the same about him, has he ever told her]
    say: He has never said a word, and she has never needed one. She saves him the good end of the ham.
  matchmaking:
    hears: [somebody should get Harl and Brisa together, how can I help the sergeant win Brisa, should I play matchmaker, they would make a lovely couple, poor Harl, I would like to help Harl with Brisa, how do we get those two together]
    say: They would suit. He will never say it himself, so you might offer to carry a message for him.
  the match made:
    hears: [Brisa said yes to the sergeant, Harl and Brisa are having supper together, I carried Harl's message to Brisa, I got those two together]
    say:
      - {when: brisa_has_answered, say: "After five years! That was well done, {name}."}
      - I shall believe it when he has asked her. You might offer to carry the message.
  no progress:
    hears: [I talked to Brisa about Harl, Brisa told me that she does not want a sweetheart, Harl will not admit that he likes her, the sergeant blushed when I mentioned Brisa, Brisa says they only nod]
    say: That is how they both go on, and he goes on buying ham. It wants somebody to carry a message.
  the trough:
    hears: [I found a little trough in the stump, there is a trough with a pig carved on it, what is the trough for, who made the carved trough, have you heard of a tiny carved trough]
    when: secret_known
    say: A carved trough, out there? Odo would know what it was for, and Elric would like to be told.
  the gate solved:
    hears: [I know who left the gate open, it was Duchess who opened the gate, Odo's sow can work the latch, the pig let herself out, I suspect Duchess opened the gate, maybe the sow opened it herself, could a pig have opened the gate, I bet it was Duchess]
    say: Everybody knows that it was the sow, except the sergeant. It is his only case, so we let him keep it.
  paying the tab:
    hears: [can I pay off Elric's debt, I will settle the sexton's tab, what if I paid what he owes]
    say: Maud would not take it. She likes having it to mention. Give him an ale instead.
  Nessa's pike:
    hears: [have you seen Old Needle, is Nessa's pike real, will Nessa ever catch that pike, Nessa told me about the giant pike]
    say: Nessa has been after him for nine years. The rest of us have seen only the shadow, and we think that she prefers it so.
  Odo's sow:
    hears: [have you met Duchess, Odo really loves that sow, what do you think of Odo's old pig, Odo calls his pig Duchess, do you know what Odo calls his sow, Odo named his pig Duchess, will Odo get in trouble over Duchess, will you tell the Duke about Duchess]
    say: Everybody knows Duchess. Odo would sooner sell himself, and thinks that the steward has not heard the name.
  Maud's husbands:
    hears: [did you know any of Maud's husbands, did Maud really have three husbands, is it true that Maud lost a husband at a fair]
    say: All three were before she came, so we have only her word. The ladle is certainly bent.
  Dickon and Nessa:
    hears: [I told Nessa that Dickon waves at her, Nessa knows about Dickon now, is Dickon in love with Nessa, would Dickon and Nessa make a match]
    say: He has waved from that barge for years. If she has noticed at last, something may come of it in a decade or so.
  Gordon:
    hears: [why does Gorun sign himself Gordon, the Duke calls the steward Gordon, did the Duke really get Gorun's name wrong]
    say: The Duke called him Gordon once, and he has not liked to correct it. It is the only thing that he never has.
  a message offered:
    hears: [shall I take a message to anyone, is there anything you want me to tell them, do you want me to pass that on, can I deliver something for you, I will tell him you said so, I'll let her know]
    say: Give them my good wishes, and no more. The sergeant is the one with something that he cannot say.
  regards:
    hears: [Odo sends his regards, Maud says hello, Elric asked after you, Nessa sends her best wishes, Gorun wishes you well]
    say: That is good of them. Say the same from me, when you pass.
  talked about:
    hears: [people have been talking about you, I heard a rumour about you, somebody told me something about you, do you know what they say about you, is it true what they say about you]
    say: I expect that it came from Maud, and is about half true. Which part did you hear?
  whom to fear:
    hears: [anyone I should watch out for, is there anybody here I should be wary of, what should I avoid, any dangers around here, is there anything I should watch out for, is it safe here, is it dangerous, is it safe, which of the villagers should I keep clear of, is there anybody here I should not trust]
    say: Nobody here will do you harm, though Maud will take your coins at cards. Only wolves and skeletons are a danger, and only to pigs.
  who owes:
    hears: [who owes you money, is anybody in debt here, do you owe anybody anything]
    say: The only debt in Moraf is Elric's, for forty ales at the inn.
  Odo and Elric:
    hears: [are Odo and Elric close, why are Odo and Elric such friends, are Brisa and Nessa friends, who is friends with whom here]
    say: Odo and Elric are old friends, and so are Brisa and Nessa. The first pair both talk, and the second pair neither.
