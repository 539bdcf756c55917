# Elric's own facts and opinions, which override the shared ones.
facts:
  Elric Dunn:
    about: I dig, I ring the bell, and I remember who is under what. Thirsty work, all three.
    spouse: I am a widower. My Annis died of a fever six years ago. She is third from the gate, and we get on very well.
    history: I came with the bell, nineteen years ago. We were both less cracked.
    origin: I am from downriver, where the soil is heavier and the trade was brisker.
    hours: The chapel never closes. From eight to ten at night I am at the inn, looking thirsty.
    occupation: I am the sexton. I dig the graves, ring the bell and sweep the chapel.
    reputation: They say that I walk at night and owe for forty ales. Both are true.
    temperament: I am a cheerful man, considering.
    family: I had a wife, Annis, and I miss her. We had no children.
    likes: I like ale most of all, and will talk for a mug of it.
    how to persuade: Give me an ale from the inn, and I shall talk.
  mausoleum:
    about: It has no door, no inscription and no moss. I have walked round it a hundred times, and I think that it is larger on some days.
    opinion: The mausoleum is beautiful work, and I should dearly like to know how they got out of it.
  skeleton:
    about: They are none of mine. Everyone I have buried has had the manners to stay put.
    sightings: I have seen them with my own eyes, many a night. They take no notice of me.
    opinion: I am rather fond of the skeletons. They are the only dead I know who take exercise.
  bell:
    about: The bell came upriver with the first settlers, and cracked when we dropped it on the jetty. Funerals sound rather cheerful.
    location: chapel
    weight: three hundred pounds
    how to ring: Only I may ring the bell, and only for funerals. One more crack and we shall have two.
  graveyard:
    about: Buried here are my wife Annis, the first miller, the two Fenwick brothers, a bargeman and six old settlers. They died of age and fever.
  Maud Tolliver:
    opinion: Maud is an angel, but she gives no credit.
  Sergeant Harl:
    opinion: A fine upright man. Six feet exactly, I should say.
  Annis:
    about: Annis was my wife for forty years, until a fever took her. I miss her, and I tell her the news every morning.
    pronoun: she
    temperament: Annis was small, loud and merry. She laughed at funerals, which is how we met.
    died of: a marsh fever, six years ago
    grave: Annis is third from the gate, and likes visitors.
  funeral:
    aliases: [burial, bury me, coffin]
    about: There has been no funeral for two years. I cannot offer you one, since nothing here can kill you.
  ghost:
    about: I do not believe in ghosts. I have given them every chance.
  ale:
    about: I never refuse an ale. Maud sells it at the inn, for a coin.
    opinion: I like any ale that somebody else has paid for.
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
  spade:
    aliases: [shovel]
    about: My spade is not for lending. It has put everybody to bed so far, and I am sentimental.
  wolf:
    opinion: I bear the wolves no grudge, though they leave nothing to bury.
  Duke:
    opinion: The Duke will need a sexton one day, like anybody. I find that I can like him for it.
  miller:
    opinion: I liked the miller, and have kept him a place.
  forest:
    opinion: I am fond of the forest, especially at night.
  ham:
    opinion: I like ham. It is so well preserved.
  inn:
    opinion: The inn is the finest building in Moraf, and I include my own.
