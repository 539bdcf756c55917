# What players go on to ask about the village and its people. Those concerned answer in answers/.
replies:
  the villagers:
    hears: [who lives here, tell me about the people who live here, who are the other villagers, what are the people here like, who else lives in the village]
    say: There are Gorun the steward, Odo at the sty, Brisa the butcher, Maud at the inn, Sergeant Harl, Nessa at the jetty and Elric the sexton.
  everybody else:
    hears: [where are the other sixty people, where is everybody, why is the village so empty, are there any children here]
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
  prospects:
    hears: [is the village doing well, is Moraf growing, what does the village need most, how has the village changed over the years, what are the biggest problems in the village]
    say: Moraf has grown from one bargeload to sixty people. It could do with a miller, more herders and fewer wolves.
  the name:
    hears: [why is it called Moraf, what does the name Moraf mean, who named the village]
    say: Nobody remembers why it is called Moraf. It was written so on the Duke's map.
  the site:
    hears: [why did the settlers choose this spot, why was the village built here, why did the Duke send settlers, what does the Duke want with this place]
    say: The Duke wanted settlers on his land and ham on his table. Here there were oaks for the pigs, and a river for the ham.
  earlier people:
    hears: [did anyone live here before the settlers came, who was here before the village, was there an older people in these parts]
    say: Somebody built the mausoleum, centuries ago, and left no name. The first settlers found nobody living.
  the Duke's visits:
    hears: [has the Duke ever visited the village, does the Duke ever come here, is the Duke coming to Moraf]
    say: No, never. He leaves everything to his steward.
  meeting the Duke:
    hears: [have you ever met the Duke, have you seen the Duke yourself, do you know the Duke personally]
    say: No. Gorun met him once, and is the only one of us who has.
  the Duke's name:
    hears: [what is the Duke's name, what is the Duke called, does the Duke have a family, is the Duke married]
    say: Nobody here calls him anything but the Duke. He has a Duchess, and a nephew in the cavalry.
  over the river:
    hears: [what is across the river, what's across the water, can I cross the river, what is on the far bank, is there a bridge]
    say: Across the river there are only reeds and marsh, and there is no way over.
  along the river:
    hears: [what is upriver, where does the river come from, where does the river go, what is the river called, how deep is the river, how wide is the river]
    say: We only call it the river. It is deep and cold, comes out of the north, and runs down nine days to the Duke's castle.
  a passage:
    hears: [can I ride on the barge, can the barge take me downriver, can I get a lift on the boat]
    say: No, the barge takes only salt and ham now. You had better settle.
  the water:
    hears: [is the water safe to drink, can I drink from the pump, what is the pump for, where can I get some water]
    say: The pump gives clean water, but you never need any, and nor do your pigs.
  length of a day:
    hears: [how long is a day here, why does it get dark so fast, how quickly does time pass]
    say: A whole day and night in Moraf passes in twenty minutes.
  hauntings:
    hears: [is the mill haunted, is the chapel haunted, is the forest haunted, is this place cursed]
    say: Nobody has seen a ghost in Moraf, though the skeletons at the mausoleum are real enough.
  the idle mill:
    hears: [who runs the mill now, does anyone live at the mill, where does the flour come from without a mill, could I take over the mill]
    say: Nobody has run the mill or lived in it since the miller left, and nobody can without a stone. What flour we need is ground by hand.
  the miller's return:
    hears: [will the miller ever come back, should I go and look for the miller, has anyone heard from the miller, is it true that the miller ran off with a widow, do you think the miller will come back]
    say: There has been no word from him in two years, and Maud says that he has found a widow. Nobody expects him back, or wants him fetched.
  who the skeletons were:
    hears: [who were the skeletons when they were alive, why are there skeletons, why do the skeletons attack pigs, what do the skeletons want, are the skeletons guarding something, did the skeletons really keep pigs, why do the skeletons walk]
    say: Nobody knows who they were, or what they want with pigs. The sexton has an idea, and an ale would get it out of him.
  laying them to rest:
    hears: [can the skeletons be laid to rest, is there a way to lift the curse on the skeletons, can I talk to the skeletons, could we make peace with the skeletons, can I help the skeletons, could they be laid to rest, can they be put to rest]
    say: No. They do not speak or listen, and nothing has ever made them lie down. We leave them be.
  clearing them out:
    hears: [why doesn't somebody get rid of the skeletons, why hasn't the watch killed the wolves, you should do something about the wolves, can't anything be done about the wolf problem]
    say: The watch has tried, and they always come back. Ham is cheaper.
  who lies there:
    hears: [who is buried in the mausoleum, whose tomb is it, what is inside the mausoleum, what do you think is in the tomb]
    say: Nobody knows. It has no door and no inscription.
  the secret told:
    hears: [the skeletons put acorns in a stump, Elric told me his secret, I found the hollow stump, I know the sexton's secret now, Elric thinks the skeletons used to keep pigs]
    when: {flag: stood elric a drink}
    say: That is more than I ever got out of Elric. I should leave the skeletons to it, and keep your pigs away.
  the sexton's secret:
    hears: [do you know what the sexton's secret is, what is Elric hiding, how do I get Elric to tell me his secret, I hear the sexton has a secret]
    say: He has never told me. Buy an ale at the inn, give it to him, and ask.
  remembering Annis:
    hears: [did you know Annis, who was Annis, what was Elric's wife like, what happened to Elric's wife, do you remember the sexton's wife]
    say: Annis was Elric's wife, and the merriest of us. A fever took her six years ago, and he still tells her the news.
  the fever:
    hears: [what was the fever, did many people die of the fever, is the fever still around, could I catch the fever]
    say: It was a marsh fever, six years ago. It took Annis Dunn and the two Fenwicks, and has not been back.
  the dropped bell:
    hears: [who dropped the bell, was it Odo who dropped the chapel bell, Elric says you dropped the bell, how did the bell get cracked, why is the bell cracked, Odo was the one who dropped the bell]
    say: It was dropped on the jetty, on the day that the first settlers landed. Odo had that end.
  the open gate:
    hears: [who left the gate open, who do you suspect left the sty gate open, what happened with the gate, how is the inquiry going, can I help with the inquiry, did you leave the gate open, I know who left the gate open, it was Duchess who opened the gate, Harl says someone left your gate open]
    say: Somebody once left the gate of the sty open, and the sergeant is still inquiring. Odo looks very innocent about it.
  the break-in:
    hears: [who broke into the chapel, did a pig really break into the chapel, was anything stolen from the chapel, what happened at the chapel last night, what about the break-in at the chapel]
    say: Odo is the one who tells that story. I believe that nothing was lost but some flowers.
  the candle:
    hears: [why is Harl scared of the dark, is it true that the sergeant sleeps with a candle, how do you know about Harl's candle, what happened to make Harl afraid of the dark]
    say: Maud says that he fears the dark. The sergeant says that the candle is for reading, and I should leave it at that.
  Harl and Brisa:
    hears: [is there something between Harl and Brisa, does the sergeant fancy the butcher, does Brisa like Harl back, does Brisa know that Harl likes her, will Harl and Brisa get together, is Harl in love, is Harl sweet on anyone]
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
  government:
    hears: [is there a council, are there elections here, who settles disputes, who makes the laws, how is the village governed]
    say: There is no council or court. The Duke makes the laws, the steward settles quarrels, and the sergeant stands by.
  breaking the law:
    hears: [what happens if I break the law, what is the punishment for leaving the gate open, will I be arrested, is there a fine]
    say: There is no jail, so the sergeant looks at you and the steward writes it down. Nobody has risked it twice.
  hard times:
    hears: [what is the worst thing that has happened in Moraf, has there ever been a disaster here, has the village ever been attacked, what was the hardest year, has anyone ever drowned, has anyone ever gone missing, has anyone ever gone missing in the forest]
    say: Our only bad time was the fever, six years ago, which took three of us. Nobody has been attacked, drowned or lost, unless you count the miller.
  the Duke's rule:
    hears: [is the Duke a good ruler, does the Duke treat you fairly, do people like the Duke, does the Duke pay you well, is the Duke cruel]
    say: The Duke leaves us alone, and we think well of him for it.
  the tomb's magic:
    hears: [is there magic in the mausoleum, is the mausoleum cursed, is there a secret way into the mausoleum, could I dig under the mausoleum, what is the mystery of the mausoleum, why not just burn the mausoleum down, has anyone tried to break the mausoleum open]
    say: Something keeps those skeletons walking, but nobody knows what. The stone takes no mark from pick or fire, and there is no way in.
  Odo's heart:
    hears: [does Odo have a sweetheart, is Odo in love with anyone, does Gorun have a sweetheart]
    say: Odo loves only his sow, and Gorun only his ledgers.
  quarrels:
    hears: [does anyone here hate each other, are there any feuds in the village, does everyone get along, who argues the most, are there ever brawls in the inn]
    say: We get along. There has been no proper quarrel since the Fenwick brothers died.
  writing to the Duke:
    hears: [could I write to the Duke, can I send the Duke a message, can I deliver a letter for you, is there any post here]
    say: Letters go by the monthly barge, so there are none for you to carry. The Duke has never answered one.
  the ham trade:
    hears: [where does the ham get sent, what does the village export, who does Moraf trade with, where do your supplies come from]
    say: Ham goes down by barge to the Duke, and salt and ironwork come back. That is all our trade.
  honesty:
    hears: [is Gorun honest, can I trust the steward, will the steward really give me land, does the butcher pay fairly, is Odo trustworthy]
    say: Yes. Everybody here deals straight, and the steward has never gone back on a word that he wrote down.
  Maud's gossip:
    hears: [what do you think of Maud's gossiping, is Maud's gossip true, should I believe what Maud says, does Maud gossip about you]
    say: Maud talks about all of us, and is right more often than we would like. There is no malice in it.
  ale's friend:
    hears: [who wants ale, who should I give the ale to, what should I do with this ale]
    say: Elric the sexton. Give him an ale, and he will tell you a secret.
  the Fenwicks:
    hears: [who were the Fenwick brothers, what happened to the Fenwicks, what did the Fenwicks quarrel about]
    say: Hob and Wil Fenwick built the jetty, and argued over every plank. The fever took them both in one week.
