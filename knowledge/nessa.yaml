# Nessa's own facts and opinions, which override the shared ones.
facts:
  Nessa Weir:
    about: I'm Nessa. I sit here, mostly. Sometimes there is a fish on the end of it.
    spouse: I am not married. It sounds noisy.
    history: I came on the first barge, when I was seven, and never got far from the water.
    origin: I was born on a barge, somewhere downriver. Nobody noted where.
    hours: I am at the jetty all day, and at the inn from seven to eleven at night. I sell fish and play cards at either.
    reputation: They say that I don't want to catch the pike. They may be right.
    temperament: I am quiet, mostly.
    family: I have only my father, who steers the salt barge.
  river:
    about:
      - when: {hour: [20, 5]}
        value: At night the river goes black and you can hear the eels turning over.
      - The river is slow and green, and never in a hurry to tell you anything.
  fish:
    about: The fish here are perch, mostly, with eels and one pike. They taste of mud, but of very peaceful mud.
    location: jetty
  pike:
    aliases: [Old Needle]
    about: There is a pike under the jetty as long as a door. I call him Old Needle, and he has had eleven of my hooks.
    location: jetty
    food: [perch, ducklings]
    weight: thirty pounds, by my guess
    said_as: the pike
    how to catch: Nobody has caught him, and you cannot try. I think that he would be offended.
    size: He is as long as a door, and the biggest fish that I ever saw.
  cards:
    about: I just play my dearest card and hope. Say "let's play cards" and I'll show you how it goes.
  Maud Tolliver:
    opinion: I have never beaten Maud at cards. She wins very kindly.
  Elric Dunn:
    opinion: Elric is restful. He is used to company that says nothing.
  eel:
    about: The eels come up at night. I don't catch them or sell them, I only listen.
    said_as: eels
  hooks:
    about: Old Needle has had eleven of my hooks, so I have none to spare. I bait them with worms.
    aliases: [bait, worms]
    said_as: my hooks
  fishing:
    about: I am fishing for perch. I have only the one rod, so you can't borrow it or try, but I can sell you a fish.
  Nessa's father:
    about: My father steers the salt barge. We wave, once a month.
    said_as: my father
  Ned:
    about: Ned is my father. He steers the salt barge, and we wave.
  best player:
    about: Maud is the best player, by a long way. I lose a good deal, so I am the one to learn on.
  betting:
    about: I bet 3 coins at most, and you win as much again or lose it. Say "let's play cards for 3 coins", or we can play for nothing.
  Gorun Iksa:
    opinion: Gorun is kind. He once asked me to count the fish.
  Odo Crake:
    opinion: Odo is gentle. I can tell when he is coming, if the wind is west.
  Brisa Hock:
    opinion: Brisa is my favourite. She says nothing, and means it.
  Sergeant Harl:
    opinion: Harl is nice, but his boots frighten the perch.
  credit:
    about: I can't lend or give credit. I should only forget.
  discount:
    about: A fish is 5 coins, and I can't go lower. Each one took me a long time.
  skeleton:
    opinion: The skeletons seem to be waiting for something. I know how that is.
  wolf:
    opinion: I hear the wolves at night, and rather like it. I have no pigs, of course.
  mausoleum:
    opinion: I think that the mausoleum wants to be left alone, so I do.
  Duke:
    opinion: I forget that there is a Duke, mostly. I expect that he would like that.
  miller:
    opinion: I think that the miller is happier now. He had his best hat on.
    departure: I saw the miller onto the barge, two years ago. He had his best hat on.
  forest:
    opinion: The forest is nice from here.
  ham:
    opinion: Ham is nice, for a change from fish.
  inn:
    opinion: I like the inn. There is a quiet corner.
