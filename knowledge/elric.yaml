facts:
  Elric Dunn:
    about: I dig, I ring the bell, and I remember who is under what. Thirsty work, all three.
    spouse: I am a widower. My Annis died of a fever six years ago. She is third from the gate, and we get on very well.
    history: I came with the bell, nineteen years ago. We were both less cracked.
    origin: I am from downriver, where the soil is heavier and the trade was brisker.
    duties: A sexton digs the graves, rings the bell and sweeps the chapel. Chiefly he waits.
    time in the job: I have been sexton here for nineteen years, and never had a complaint.
    happiness: I am happy here, and I have picked out a spot to stay in.
    hours: The chapel never closes. From eight to ten at night I am at the inn, looking thirsty.
    loneliness: I am a little lonely in the evenings. By day I have eleven good listeners.
    beliefs: I believe that the dead are resting. If there is a god or an afterlife, none of them has mentioned it.
    favourite food: I like to drink ale, best of all when somebody gives it to me.
    spare time: In my spare time I guess people's heights.
    hopes: I hope that whoever digs mine keeps the corners square.
    fears: I am not afraid of death or the dead. It would be like a baker fearing bread.
    friends: Most of my friends are underfoot. Of the upright ones, I like Odo best.
    recommendation: I recommend a look at the mausoleum, without your pigs.
    occupation: I am the sexton. I dig the graves, ring the bell and sweep the chapel.
    family: I had a wife, Annis, and I miss her. We had no children.
  mausoleum:
    about: It has no door, no inscription and no moss. I have walked round it a hundred times, and I think that it is larger on some days.
  skeleton:
    about: They are none of mine. Everyone I have buried has had the manners to stay put.
    sightings: I have seen them with my own eyes, many a night. They take no notice of me.
  bell:
    about: The bell came upriver with the first settlers, and cracked when we dropped it on the jetty. Funerals sound rather cheerful.
    location: chapel
    weight: three hundred pounds
    how to ring: Only I may ring the bell, and only for funerals. One more crack and we shall have two.
    crack: The bell cracked when we dropped it on the jetty. I say we, out of kindness to Odo.
  graveyard:
    about: Buried here are my wife Annis, the first miller, the two Fenwick brothers, a bargeman and six old settlers. They died of age and fever.
    quantity: There are eleven graves. I had hoped for more from a frontier.
  secret:
    about:
      - when: {flag: stood elric a drink}
        value: On still nights the skeletons leave acorns in a hollow stump, in neat rows. I think that they used to keep pigs.
      - My throat is far too dry for secrets. Now, if somebody were to give me an ale...
    price: The secret costs one ale, given to me. I cannot do it for less.
  hollow stump:
    hidden: true
    when: {flag: stood elric a drink}
    about: It is an oak stump as wide as a cart, with nothing in it but acorns. Look, but leave them as they lie.
    location: [-60, 118]
    aliases: [stump]
  Maud Tolliver:
    opinion: Maud is an angel, but she gives no credit.
  Sergeant Harl:
    opinion: A fine upright man. Six feet exactly, I should say.
  Annis:
    about: Annis was my wife for forty years, until a fever took her. I miss her, and I tell her the news every morning.
    pronoun: she
    cause of death: She died of a fever, six years ago.
  funeral:
    aliases: [burial, bury me, coffin]
    about: There has been no funeral for two years. I cannot offer you one, since nothing here can kill you.
  ghost:
    about: I do not believe in ghosts. I have given them every chance.
  ale:
    about: I never refuse an ale. Maud sells it at the inn, and then you need only type "give ale to Elric".
    opinion: I like any ale that somebody else has paid for.
  another drink:
    aliases: [a drink, brought you an ale, got you an ale, your ale, thirsty work]
    about: How kind. I never refuse an ale, so if you have one, type "give ale to Elric".
    said_as: a drink for me
  Gorun Iksa:
    opinion: Gorun and I both keep lists of everybody. Mine is the more final.
  Odo Crake:
    opinion: Odo is a dear man, and the only one who grieves for his stock.
  Brisa Hock:
    opinion: Brisa does neat work. I admire it as a colleague.
  Nessa Weir:
    opinion: Nessa sits so still that I have twice gone for my spade.
  cards:
    about: I do not play cards, having nothing to lose. Maud and Nessa do, if you say "let's play cards".
  errand:
    about: I need no help with the digging. But if you were to bring me an ale from the inn, I should be talkative.
  death:
    about: I am not afraid of dying, and you need not be. Nothing in Moraf can hurt you, only your pigs.
  work:
    opinion: I like the job, and I enjoy digging. It is outdoors, and the customers are patient.
  spade:
    aliases: [shovel]
    about: My spade is not for lending. It has put everybody to bed so far, and I am sentimental.

replies:
  what are you doing:
    hears: [what are you up to, what are you doing right now, are you busy]
    say: Waiting for custom. No hurry, on your part.
  asking for the secret:
    hears: [I heard you have a secret, Maud says you know something, they say you will talk for an ale, what did you want to tell me]
    say:
      - when: {flag: stood elric a drink}
        say: On still nights the skeletons leave acorns in a hollow stump, in neat rows. I think that they used to keep pigs.
      - So I have, but my throat is far too dry for it. Now, if somebody were to give me an ale...
  more secrets:
    hears: [do you have any other secrets, is that all, is there more to it]
    say: I have only the one secret, and I have made it last six years.
  another ale:
    hears: [want another ale, would you like a drink, can I get you a beer]
    say: How kind. Maud sells it at the inn, and then you need only type "give ale to Elric".
  the stump's acorns:
    hears: [can my pigs eat those acorns, can I take the acorns, is it safe to take my pigs to the stump]
    when: {flag: stood elric a drink}
    say: I should not take a pig so near the skeletons. The oaks are safer, and those acorns are somebody's.
  why they do it:
    hears: [why do they leave acorns, why do you think they kept pigs, so they were herders, why do they kill pigs then]
    when: {flag: stood elric a drink}
    say: Habit, I think. They were herders once, and they have remembered the acorns and forgotten how to be gentle.
  how he knows:
    hears: [how did you find out, have you told anyone else, what were you doing in the forest at night]
    when: {flag: stood elric a drink}
    say: I walk at night, since Annis went. I have told only those who paid.
  Annis:
    hears: [what was she like, how did you meet her, can I see her grave]
    say: She laughed at funerals, which is how we met. She is third from the gate, and likes visitors.
  mending the bell:
    hears: [can the bell be fixed, why don't you get a new bell, can I hear the bell]
    say: There is no smith to mend it, and we are used to the note. You will hear it when somebody dies.
  no priest:
    hears: [why is there no priest, are you the priest, which god is the chapel for]
    say: I am only the sexton. The Duke meant to send a priest, and till he does, the chapel is for any god who will have it.
  my height:
    hears: [how tall do you think I am, why do you guess people's heights, are you measuring me]
    say: About five feet nine, lying down. It is only a professional interest.
