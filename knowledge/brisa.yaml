facts:
  Brisa Hock:
    about: Butcher. Third of my family. Still have ten fingers.
    spouse: Married once. He talked.
    history: Came twelve years ago. Followed the pigs.
    pay: Fat pig, 10 coins. Thin pig, 4.
  pig:
    about: Thin pig, thin price. Take it to the oaks first.
  ham:
    about: Salted, smoked, cheap. Wolves love it. Drop one where your pigs graze.
    ingredients: [pork, salt, oak smoke]
  sausage:
    about: Good sausage. Ask no more.
    ingredients: [pork, sage, the rest of the pork]
  cleaver:
    about: My grandmother's. Not for sale.
    owner: Brisa Hock
    weight: four pounds
  salt:
    about: Comes by barge. Costs too much. Never enough.
    location: jetty
  Odo Crake:
    opinion: Good pigs. Too fond of them.
  Gorun Iksa:
    opinion: Honest. Slow.
