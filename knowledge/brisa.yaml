# Brisa's own facts and opinions, which override the shared ones.
facts:
  Brisa Hock:
    about: Butcher. Third of my family. Still have ten fingers.
    spouse: Married once. He talked. He left on the barge, still talking, and I do not miss him.
    history: Came twelve years ago. Followed the pigs.
    pay: Fat pig, 10 coins. Thin pig, 4.
    origin: I was born downriver. Over a butcher's.
    hours: I never close. Pump at two, inn from nine to eleven. I trade there too.
    reputation: They say I save Harl the good end. Somebody has to have it.
    family: Two daughters. Tilda is fifteen and Wren is thirteen.
    temperament: I am not grumpy. I am busy. Talk wastes time.
  pig:
    about: Thin pig, thin price. Take it to the oaks first.
    fate: &fate I do not feel bad for the pigs. They have a good life and a quick end.
    opinion: *fate
    best cut: Best cut is the leg. That is the ham.
  ham:
    about: Salted, smoked, cheap. Wolves love it. Drop one where your pigs graze.
    ingredients: [pork, salt, oak smoke]
    buyer: I sell it, I do not buy it. The Duke takes most. The sergeant, one a day. Nobody eats that much.
    opinion: Best ham on the river. Mine.
    origin: All from Odo's pigs. Fattened by herders. Cured by me.
  sausage:
    about: Good sausage. Ask no more.
    ingredients: [pork, sage, the rest of the pork]
  cleaver:
    about: Chopping pork, with my grandmother's cleaver. Not for sale. Not for borrowing.
    aliases: [chopping]
  salt:
    about: Salt comes by barge. Costs too much. None to sell.
  Odo Crake:
    opinion: Good pigs. Too fond of them.
  Gorun Iksa:
    opinion: Honest. Slow.
  daughters:
    about: Tilda is fifteen and Wren is thirteen. Both good with a knife. They work in the back.
    said_as: my daughters
    father: Denny. Their father. Talked. Left eight years ago. Downriver now.
    names: They are called Tilda and Wren.
    age: Tilda is fifteen and Wren is thirteen.
    aliases: [girls, Tilda, Wren]
  fingers:
    about: Ten fingers. My mother kept nine.
    said_as: my fingers
  meat:
    aliases: [bacon, pork, beef, steak]
    about: I sell ham and sausage. No other meat.
    said_as: meat
    seller: I sell ham and sausage. No other meat.
  truffle:
    about: I do not buy truffles. Pigs only.
  Maud Tolliver:
    opinion: Good ale. Never stops talking.
  Sergeant Harl:
    opinion: Brief. I approve.
  Nessa Weir:
    opinion: Quiet. Best of the lot.
  Elric Dunn:
    opinion: Same trade as mine, but slower.
  cards:
    about: I do not play cards. Maud does. So does Nessa. Tell them "let's play cards".
  credit:
    about: No credit, no loans. Coins first. If you are broke and pigless, see Odo.
  discount:
    about: No discounts. No haggling. Same price for all.
  skeleton:
    opinion: Bones. No meat. No use to me.
  wolf:
    opinion: Wolves sell a lot of ham. No complaint.
  mausoleum:
    opinion: Big stone box. Not my business.
  Duke:
    opinion: Eats my ham. Stays away. Good Duke.
  miller:
    opinion: Left. They do.
  forest:
    opinion: Trees. Good for smoking ham.
  inn:
    opinion: Good ale. Too much talk.
  bones:
    about: Bones go for stock. Nothing wasted.
    said as: bones
