facts:
  Elric Dunn:
    about: I dig, I ring the bell, and I remember who is under what. Thirsty work, all three.
    spouse: I am a widower. She is third from the gate, and we get on very well.
    history: I came with the bell, nineteen years ago. We were both less cracked.
  mausoleum:
    about: It has no door, no inscription and no moss. I have walked round it a hundred times, and I think that it is larger on some days.
  skeleton:
    aliases: [undead]
    about: They are none of mine. Everyone I have buried has had the manners to stay put.
    location: mausoleum
  bell:
    about: The bell came upriver with the first settlers. It is cracked, so funerals sound rather cheerful.
    location: chapel
    weight: three hundred pounds
  graveyard:
    aliases: [cemetery]
    about: Eleven graves in nineteen years. I had hoped for more from a frontier.
    location: chapel
  secret:
    about:
      - when: {flag: stood elric a drink}
        value: On still nights the skeletons leave acorns in a hollow stump, in neat rows. I think that they used to keep pigs.
      - My throat is far too dry for secrets. Now, if somebody were to give me an ale...
  hollow stump:
    hidden: true
    when: {flag: stood elric a drink}
    about: It is an oak stump as wide as a cart. Look, but leave the acorns as they lie.
    location: [-60, 118]
  Maud Tolliver:
    opinion: Maud is an angel, but she gives no credit.
  Sergeant Harl:
    opinion: A fine upright man. Six feet exactly, I should say.
