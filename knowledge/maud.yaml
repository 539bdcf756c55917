facts:
  Maud Tolliver:
    about: I'm Maud, my duck. I pour the ale, I hear the news, and I have not lost at cards since the spring.
    age: a thing that you do not ask
    spouse: I've had three husbands, my duck, and I'm resting.
    history: I came fifteen years ago, my duck, with a barrel and a ladle.
  inn:
    about: I named it the Crooked Ladle after the one I bent on my second husband.
  ale:
    about: I brew it myself, my duck. Elric Dunn would tell you anything for a mug.
    ingredients: [barley, pump water, bog myrtle]
  cards:
    about: You summon creatures and cast spells until one of us is out of life. Say "let's play cards", or "let's play cards for 5 coins" if you're feeling brave.
  news:
    about:
      - They say the miller never went for a stone at all, and is living downriver with a bargeman's widow.
      - Sergeant Harl sleeps with a candle lit. You didn't hear it from me.
      - Elric Dunn knows a secret about the forest. Give him an ale and see.
  room:
    about: Both my beds are full of drying onions, my duck. You're welcome to the bench.
  Gorun Iksa:
    opinion: Gorun is a dear, and makes one ale last all winter.
  Nessa Weir:
    opinion: Nessa is a sweet girl, and plays cards like a turnip.
  Elric Dunn:
    opinion: Elric is my best customer, when somebody else is paying.
