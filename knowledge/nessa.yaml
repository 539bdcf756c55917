facts:
  Nessa Weir:
    about: I'm Nessa. I sit here, mostly. Sometimes there is a fish on the end of it.
    spouse: I am not married. It sounds noisy.
    history: I came on the first barge, when I was seven, and never got far from the water.
    origin: I was born on a barge, somewhere downriver. Nobody noted where.
    duties: I bait a hook, and I wait. Then mostly I do it again.
    time in the job: I have fished here since I was seven.
    happiness: I am happy here. The river brings everything past in the end.
    hours: I am at the jetty all day, and at the inn from seven to eleven at night. I sell fish and play cards at either.
    loneliness: I am alone a good deal, but I am never lonely or bored. There is the pike.
    beliefs: I believe that the river knows something. I don't press it.
    favourite food: I like bread. One gets tired of fish.
    spare time: In my spare time I play cards, or sit somewhere else.
    hopes: I dream of landing Old Needle. Then I should put him back.
    fears: I am afraid of loud people, a little.
    friends: Brisa is my friend. We have hardly had to say so.
    recommendation: I'd suggest a game of cards for nothing. Save your coins for pigs, not fish.
    love life: I have no sweetheart. They will talk while one is fishing.
    skill at cards: I am not very good at cards, so I am the one to learn on. Say "let's play cards".
    catch: The perch are biting a little today, and I have caught a few.
    family: I have only my father, who steers the salt barge.
  river:
    about:
      - when: {hour: [20, 5]}
        value: At night the river goes black and you can hear the eels turning over.
      - The river is slow and green, and never in a hurry to tell you anything.
  fish:
    about: The fish here are perch, mostly, with eels and one pike. They taste of mud, but of very peaceful mud.
    location: jetty
    hearing: Fish hear everything, through the planks. It is why I speak softly.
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
  errand:
    about: I need no help, thank you. You could sit quietly, or play me at cards.
  credit:
    about: I can't lend or give credit. I should only forget.
  discount:
    about: A fish is 5 coins, and I can't go lower. Each one took me a long time.
  refund:
    about: I can't take a fish back. It would not be the same fish.
  work:
    opinion: I like the job. It is very nearly not doing anything.

replies:
  what are you doing:
    hears: [what are you up to, what are you doing right now, are you busy]
    say: Fishing. You can tell by the rod.
  learning cards:
    hears: [can you teach me cards, I have never played cards before, how does the card game work, I heard you can teach me to play]
    say: I can. Say "let's play cards", and we'll play for nothing. Your moves are listed, and you type a number. Whoever runs out of life loses.
  a game lost:
    hears: [I lost at cards, Maud beat me, you beat me, good game]
    say: It was a nice game, whoever won. We can have another when you like.
  a turn with the rod:
    hears: [can I fish too, can I have a go, can I help you catch the pike]
    say: I have only the one rod, I'm afraid. You can sit, which is most of it.
  sitting:
    hears: [can I sit with you, mind if I join you, it is peaceful here, I will be quiet]
    say: Do sit. Mind the worms.
  her father:
    hears: [do you miss your father, what is your father called, what about your mother]
    say: Father is called Ned, and I see him once a month. Mother died when I was small. I remember that she hummed.
  the name of the pike:
    hears: [why do you call him Old Needle, how long have you been after him, why would you put him back]
    say: He is all teeth and patience, like a needle. We have known each other nine years, and I should miss him.
  dear fish:
    hears: [why is a fish so expensive, five coins for a fish?, who buys your fish]
    say: Each one takes me a long time. Maud has one now and then, to fry.
