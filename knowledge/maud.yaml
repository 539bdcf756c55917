facts:
  Maud Tolliver:
    about: I'm Maud, my duck. I pour the ale, I hear the news, and I have not lost at cards since the spring.
    age: a thing that you do not ask
  inn:
    about: I named it the Crooked Ladle after the one I bent on my second husband.
    age: fifteen years
  ale:
    about: I brew it myself, my duck. Elric Dunn would tell you anything for a mug.
    ingredients: [barley, pump water, bog myrtle]
  cards:
    about: You summon creatures and cast spells until one of us is out of life. Say "let's play cards", or "let's play cards for 5 coins" if you're feeling brave.
  gossip:
    aliases: [news, rumour]
    about:
      - They say the miller never went for a stone at all, and is living downriver with a bargeman's widow.
      - Sergeant Harl sleeps with a candle lit. You didn't hear it from me.
      - Elric Dunn knows a secret about the forest. Give him an ale and see.
  room:
    aliases: [bed]
    about: Both my beds are full of drying onions, my duck. You're welcome to the bench.
