# What everybody knows about everybody else.
facts:
  Gorun Iksa:
    aliases: [steward, mayor, elder, chief, reeve]
    about: Gorun Iksa is the Duke's steward. He welcomes newcomers and grants land.
    occupation: steward
    kind: villager
    pronoun: he
    age: fifty-four
    family: Gorun has a sister downriver.
    likes: tidy ledgers most of all
    works for: Duke
    lives in: a cottage by the pump
    history: Gorun was a clerk downriver, until the Duke made him steward for his handwriting. He came on the first barge.
  Odo Crake:
    aliases: [pig seller, swineherd, pig farmer]
    about: Odo Crake is the pig seller. He will start you off in herding, even if your purse is empty.
    occupation: pig seller
    kind: villager
    pronoun: he
    age: sixty-one
    works at: sty
    family: Odo has a brother downriver.
    likes: Odo likes pigs most of all.
    lives in: a hut behind the sty
    history: Odo came on the first barge with six pigs, and has thought of little else since.
  Brisa Hock:
    aliases: [butcher]
    about: Brisa Hock is the butcher. She pays well for a fat pig and wastes no words over it.
    occupation: butcher
    kind: villager
    pronoun: she
    age: thirty-eight
    works at: butchery
    family: Brisa has two daughters.
    likes: sharp knives most of all
    lives in: the rooms over the butchery
    pay: The butcher pays 10 coins for a fat pig, and 4 for a thin one.
    history: Brisa came twelve years ago, with two small daughters and a husband who did not last.
  Maud Tolliver:
    aliases: [innkeeper, landlady, barkeep, bartender]
    about: Maud Tolliver keeps the inn. Do not play her at cards for more than you can spare.
    occupation: innkeeper
    kind: villager
    pronoun: she
    age: fifty-eight
    works at: inn
    family: Maud has a son on the barges.
    likes: gossip and cards most of all
    lives in: the attic of the inn
    history: Maud came fifteen years ago with a barrel and a ladle, after three husbands.
  Sergeant Harl:
    aliases: [sergeant, sarge, captain]
    about: Sergeant Harl commands the watch, and will hire you a guard.
    occupation: watch sergeant
    kind: villager
    pronoun: he
    age: forty-five
    works at: guardhouse
    family: The sergeant has an old mother downriver.
    likes: polished boots most of all
    works for: Duke
    lives in: the back of the guardhouse
    history: Harl was posted here five years ago, after being rude to the Duke's nephew.
  Nessa Weir:
    aliases: [fisher, fisherwoman, fisherman]
    about: Nessa Weir fishes from the jetty. She is the one to learn cards from, since she often loses.
    occupation: fisher
    kind: villager
    pronoun: she
    age: twenty-six
    works at: jetty
    family: Nessa has a father on the barges.
    likes: quiet mornings most of all
    lives in: a shed by the jetty
    history: Nessa came on the first barge when she was seven, and has sat by the water ever since.
  Elric Dunn:
    aliases: [sexton, gravedigger]
    about: Elric Dunn is the sexton. Nobody knows more about the dead, or is gladder to tell you.
    occupation: sexton
    kind: villager
    pronoun: he
    age: seventy
    works at: chapel
    family: Elric had a wife, Annis, who died six years ago.
    likes: Elric likes ale most of all, and will talk for a mug of it.
    lives in: a lean-to behind the chapel
    how to persuade: Elric will talk if you buy an ale at the inn and give it to him.
    history: Elric came on the first barge, with the bell and his wife Annis. She died six years ago.

predicates:
  lives in:
    asked_as: [where X live, where X sleep, where X home]
  occupation:
    asked_as: [job, do for a living]
  family:
    asked_as: [X have children, X have kids, X got children, X got kids]
  opinion:
    asked_as: [think of, think about, make of, feel about, do you like X, do you enjoy X, get on with, get along with, trust, opinion of]
    answer: "{value}"
  how to persuade:
    asked_as: [get X to talk, make X talk]
  spouse:
    asked_as: [X have a wife, X have a husband, X got a wife, X got a husband]
  best friend:
    asked_as: [closest friend]
