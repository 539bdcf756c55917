# What players go on to ask about the village and its past. Those concerned answer in answers/.
replies:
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
    hears: [did anyone live here before the settlers came, who was here before the village, was there an older people in these parts, what stood here before Moraf, what was this land before it was settled, who were the old people who built the tomb]
    say: There was only forest, and the mausoleum. Somebody built that centuries ago and left no name, and the first settlers found nobody living.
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
    hears: [can I ride on the barge, can the barge take me downriver, can I get a lift on the boat, why does the barge take no passengers, then how did people leave on the barge, how did the miller get away if it carries nobody, how did I get here]
    say: The barge brings settlers up, and used to take people down. Since it took the miller, the Duke lets nothing leave on it but ham.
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
    hears: [who runs the mill now, does anyone live at the mill, where does the flour come from without a mill, could I take over the mill, who makes the flour these days, how do you get bread with no miller]
    say: Nobody has run the mill or lived in it since the miller left, and nobody can without a stone. What flour we need is ground by hand.
  the miller's return:
    hears: [will the miller ever come back, should I go and look for the miller, has anyone heard from the miller, is it true that the miller ran off with a widow, do you think the miller will come back]
    say: There has been no word from him in two years, and Maud says that he has found a widow. Nobody expects him back, or wants him fetched.
  who the skeletons were:
    hears: [who were the skeletons when they were alive, why are there skeletons, why do the skeletons attack pigs, what do the skeletons want, did the skeletons really keep pigs, why do the skeletons walk]
    say:
      - {when: secret_known, say: "Nobody knows for sure. If Elric takes them for old herders, I would not argue."}
      - Nobody knows who they were, or what they want with pigs. The sexton has an idea, and an ale would get it out of him.
  laying them to rest:
    hears: [can the skeletons be laid to rest, is there a way to lift the curse on the skeletons, can I talk to the skeletons, could we make peace with the skeletons, can I help the skeletons, could they be laid to rest, can they be put to rest]
    say: No. They do not speak or listen, and nothing has ever made them lie down. We leave them be.
  clearing them out:
    hears: [why doesn't somebody get rid of the skeletons, why hasn't the watch killed the wolves, you should do something about the wolves, can't anything be done about the wolf problem]
    say: The watch has tried, and they always come back. Ham is cheaper.
  who lies there:
    hears: [who is buried in the mausoleum, whose tomb is it, what is inside the mausoleum, what do you think is in the tomb]
    say: Nobody knows. It has no door and no inscription.
  the fever:
    hears: [what was the fever, did many people die of the fever, is the fever still around, could I catch the fever]
    say: It was a marsh fever, six years ago. It took Annis Dunn and the two Fenwicks, and has not been back.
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
    hears: [is there magic in the mausoleum, is the mausoleum cursed, is there a secret way into the mausoleum, could I dig under the mausoleum, what is the mystery of the mausoleum, why not just burn the mausoleum down]
    say: Something keeps those skeletons walking, but nobody knows what. The stone takes no mark from pick or fire, and there is no way in.
  writing to the Duke:
    hears: [could I write to the Duke, can I send the Duke a message, can I deliver a letter for you, is there any post here]
    say: Letters go by the monthly barge, so there are none for you to carry. The Duke has never answered one.
  the ham trade:
    hears: [where does the ham get sent, what does the village export, who does Moraf trade with, where do your supplies come from]
    say: Ham goes down by barge to the Duke, and salt and ironwork come back. That is all our trade.
  the Fenwicks:
    hears: [who were the Fenwick brothers, what happened to the Fenwicks, what did the Fenwicks quarrel about]
    say: Hob and Wil Fenwick built the jetty, and argued over every plank. The fever took them both in one week.
  inside the mill:
    hears: [what is in the mill, can I go into the mill, is there anything to find at the mill, why is the mill shut up]
    say: It has been shuttered since the miller left. There is nothing inside but sacks, mice and a gap where the stone should be.
  another miller:
    hears: [will there be a new miller, is anyone going to replace the miller, why doesn't somebody fetch a new millstone, have you asked the Duke for another miller]
    say: The steward has written to the Duke for a miller and a stone. Nobody expects either.
  the miller himself:
    hears: [what was the miller like, what was the miller's name, did you know the miller well, do you miss the miller]
    say: He was Sim Garth, the first miller's nephew, a dusty bachelor who sighed a good deal. We miss the flour more.
  what they guard:
    hears: [are the skeletons guarding something, what are the skeletons protecting, why do the skeletons stay by the mausoleum, what are they keeping watch over]
    say: If they guard anything, nobody knows what. They look less like sentries than like somebody waiting.
  the skeletons' looks:
    hears: [what do the skeletons look like, are the skeletons armed, do the skeletons make any noise, how fast are the skeletons, what do the skeletons do all day]
    say: They are two bare sets of bones, slow and unarmed. They walk round and round the mausoleum, clicking.
  a pig for the dead:
    hears: [what if I gave a pig to the skeletons, should I take the skeletons a pig, maybe the skeletons just want a pig of their own, could I leave them an offering]
    say: They would kill it, as they have every pig that came near. I doubt that they mean to, but keep yours away.
  breaking in:
    hears: [has anyone tried to break the mausoleum open, has nobody ever got inside the tomb, did anybody try to force a way in, how can a tomb have no door, how did they get the dead in without a door, has anybody been in the mausoleum, has anyone ever seen the inside of the tomb]
    say: The first settlers tried it with picks and fire, and did not leave a mark. How anybody was put in, or came out, nobody knows.
  the wolves' ways:
    hears: [where is the wolves' den, how big are the wolves, how long have the wolves been here, why do the wolves prefer ham]
    say: They are two lean grey beasts that den in the forest, and were here before us. They like ham because it does not run.
  the old oaks:
    hears: [how old are the oaks, who planted the oaks, why are there always acorns]
    say: The oaks are centuries old, and drop acorns all the year round. Nobody knows who planted them.
  the wider world:
    hears: [what country is this, is there a war on, what news from downriver, what lies beyond the Duke's lands]
    say: This is the far end of the Duke's land, and he is at peace. Little else reaches us, and that a month late.
  oldest villager:
    hears: [who has been here the longest, who knows the most about this place]
    say: Gorun, Odo, Elric and Nessa all came on the first barge, nineteen years ago. Elric is the oldest, and Maud knows the most.
  beyond the forest:
    hears: [what is beyond the forest, what is on the other side of the woods, how far does the forest go]
    say: More forest, as far as anybody has gone. Nothing past the mausoleum is worth the walk.
  who is in charge:
    hears: [who is in charge here, who runs this village, who is the boss around here, take me to your leader, are you the one in charge]
    say: Gorun Iksa, the steward, runs Moraf for the Duke.
  the worst danger:
    hears: [what is the greatest threat to Moraf, what is the most dangerous thing around here, "which is worse, the wolves or the skeletons"]
    say: The wolf at the oaks does the most harm, and only to pigs. The skeletons never leave the mausoleum.
  failed settlers:
    hears: [what becomes of settlers who fail, has anybody ever given up herding, do people get sent away if they earn nothing]
    say: Nobody is sent away. Whoever loses everything gets a runt from Odo, and starts again.
  customs:
    hears: [do you have any traditions, what are the local customs, is there anything I should not do here, how do you celebrate things]
    say: We shut the gate, pay what we owe, and meet at the inn. That is all the custom that nineteen years have given us.
  weddings:
    hears: [has there ever been a wedding here, are any babies born in Moraf, who marries people if there is no priest]
    say: There have been a few weddings and a good many babies. The steward writes them down, and that is held to be enough.
  illness:
    hears: [what do you do when somebody falls ill, who looks after the sick, who delivers the babies]
    say: Maud brings broth and Elric calls to look, and between the two most people get up.
