# Odo's own facts and opinions, which override the shared ones.
facts:
  Odo Crake:
    about: Odo Crake, that's me. Forty years among pigs, and I've never met one I liked less than a person.
    spouse: Never married. Nobody would share me with the pigs.
    history: I came up on the first barge, sat on six pigs.
    origin: I was born on a pig farm downriver, and my brother's got it now.
    hours: I sell pigs day and night. At noon I'm at the pump, and from nine to eleven at night I'm at the inn.
    reputation: They'll tell you I dropped the chapel bell. I did, and all.
    temperament: I'm a soft old thing, they tell me.
    family: I've a brother downriver, and no children but the pigs.
    likes: I like pigs, and people who like pigs.
  pig:
    about:
      - A pig'll trot after whoever paid for it. Get it to the oaks, wait till it's fat, then see the butcher.
      - You can manage six pigs at a time. Try seven and they'll be managing you.
    weight: forty pounds
    fate: I do feel sorry when they go to the butcher. But they've had acorns and a walk, and that's more than some get.
    how to name: You can't name them, and you're better not to. I named one, and I've still got her.
    opinion: I love pigs. You always know where you are with one.
    breed: They're Moraf Spotted, every one. I made the name up, but they've grown into it.
  fat pig:
    weight: two hundred pounds
  runt:
    about: A runt's the smallest of the litter, and fattens like any other, but fetches half. Come with no pigs and too few coins for one, and it's yours for nothing.
  Duchess:
    aliases: [sow, favourite pig, best pig]
    about: Duchess is my old sow, my favourite pig, and mother to all the rest. She's called that for her manners, so don't tell Gorun.
    location: sty
    age: nine years
    said_as: Duchess
    pronoun: she
    price: Duchess is not for sale, at any price. She's family.
    how to pet: You can pet her if you like. Behind the ears, and mind your fingers.
    weight: four hundred pounds
    dinner: Duchess has three pails a day, peelings and Maud's old bread.
    likes: Duchess likes a scratch behind the ears, and her dinner on time.
    temperament: Duchess is a perfect lady, until she wants your seat.
  wolf:
    about: A wolf'll watch your pigs a while before it comes. Drop a ham when you get to the oaks and it'll have that, then go home to sleep.
    opinion: I can't abide wolves. I suppose they've got to eat, but not anybody I know.
  truffle:
    about: Never found a truffle, and there's nobody to buy one. Duchess has, going by her face.
  Gorun Iksa:
    opinion: Gorun's fair, for a man with clean boots.
  Brisa Hock:
    opinion: Brisa pays on the nail. I just don't stay to watch.
  Odo's brother:
    about: My brother has the old farm downriver. He's gone over to sheep, so we don't write.
    occupation: My brother keeps sheep, on the old farm downriver.
    name: He's called Perkin.
    said_as: my brother
    temperament: Perkin's like me, only stubborn. And he smells of sheep.
  Perkin:
    about: Perkin's my brother. He's gone over to sheep, so we don't write.
  Maud Tolliver:
    opinion: Maud's a good sort. She lets me in with my boots on.
  Sergeant Harl:
    opinion: Harl's stiff, but his lads have saved a lot of my pigs.
  Nessa Weir:
    opinion: Nessa's a quiet lass. She'd have been good with pigs.
  Elric Dunn:
    opinion: Elric's good company, if you're buying.
  cards:
    about: I don't play cards, not since Maud had my hat. Try her at the inn, or Nessa at the jetty, and say "let's play cards".
  credit:
    about: I don't lend, and I don't do credit. Come with no pigs and under 5 coins, though, and you can have a runt for nothing.
  discount:
    about: No discounts, new or old. A pig's 5 coins, and you'll double that.
  smell:
    aliases: [stink, stench]
    about: That smell's the pigs. You stop noticing after ten years or so.
  finding work:
    about: I've work for anybody. Buy a pig off me for 5 coins, fatten it at the oaks, and the butcher'll give you 10.
  skeleton:
    opinion: I'd like the skeletons better if they left pigs alone. I feel sorry for them, somehow.
  mausoleum:
    opinion: I don't like the mausoleum. The pigs stare at it.
  Duke:
    opinion: The Duke's never troubled me, nor met a pig, so I can't think much of him either way.
  miller:
    opinion: The miller was all right. I hope she's good to him.
  forest:
    opinion: I love the near edge, where the acorns are. You can keep the rest.
  ham:
    opinion: I never touch ham, in case I knew it.
  inn:
    opinion: The inn's my second favourite place, and the drier of the two.
  knees:
    about: My knees have had forty years of being leaned on. They'll get me to the inn, but not the oaks.
    said as: my knees
