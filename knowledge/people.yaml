# What everybody knows about everybody else.
facts:
  Gorun Iksa:
    aliases: [steward, mayor, elder, chief, reeve]
    about: Gorun Iksa is the Duke's steward. He welcomes newcomers and grants land.
    hours: Gorun is at his post day and night.
    occupation: steward
    kind: villager
    pronoun: he
    age: fifty-four
    family: Gorun has a sister downriver.
    spouse: Gorun has never married.
    best friend: Gorun counts Odo as his friend.
    temperament: Gorun is fair, dry and very exact.
    hobby: Gorun rules lines in next year's ledger for fun.
    likes: tidy ledgers most of all
    works for: Duke
    lives in: a cottage by the pump
    history: Gorun was a clerk downriver, until the Duke made him steward for his handwriting. He came on the first barge.
  Odo Crake:
    aliases: [pig seller, swineherd, pig farmer]
    about: Odo Crake is the pig seller. He will start you off in herding, even if your purse is empty.
    hours: Odo sells pigs day and night, wherever he is. He is at the pump at noon, and at the inn from nine to eleven at night.
    occupation: pig seller
    kind: villager
    pronoun: he
    age: sixty-one
    works at: sty
    family: Odo has a brother downriver.
    spouse: Odo has never married.
    best friend: Odo's best friend is his sow, and after her Elric.
    temperament: Odo is the softest-hearted man in Moraf.
    hobby: Odo spends his spare time scratching Duchess, or at the inn.
    likes: Odo likes pigs most of all.
    lives in: a hut behind the sty
    history: Odo came on the first barge with six pigs, and has thought of little else since.
  Brisa Hock:
    aliases: [butcher]
    about: Brisa Hock is the butcher. She pays well for a fat pig and wastes no words over it.
    hours: Brisa never closes, and trades wherever she is. She is at the pump at two, and at the inn from nine to eleven at night.
    occupation: butcher
    kind: villager
    pronoun: she
    age: thirty-eight
    works at: butchery
    family: Brisa has two daughters.
    spouse: Brisa was married to Denny, who left eight years ago.
    best friend: Brisa's friend is Nessa.
    temperament: Brisa is short with everybody, and kinder than she sounds.
    hobby: Brisa sharpens things for fun, or sits with Nessa.
    likes: sharp knives most of all
    lives in: the rooms over the butchery
    pay: The butcher pays 10 coins for a fat pig, and 4 for a thin one.
    history: Brisa came twelve years ago, with two small daughters and a husband who did not last.
  Maud Tolliver:
    aliases: [innkeeper, landlady, barkeep, bartender]
    about: Maud Tolliver keeps the inn. Do not play her at cards for more than you can spare.
    hours: Maud never closes the inn.
    occupation: innkeeper
    kind: villager
    pronoun: she
    age: fifty-eight
    works at: inn
    family: Maud has a son on the barges.
    spouse: Maud has had three husbands, and has none at present.
    best friend: Maud is friends with everybody, and fondest of Nessa.
    temperament: Maud is warm, nosy and never quiet.
    hobby: Maud plays cards for fun, and for profit.
    likes: gossip and cards most of all
    lives in: the attic of the inn
    history: Maud came fifteen years ago with a barrel and a ladle, after three husbands.
  Sergeant Harl:
    aliases: [sergeant, sarge, captain]
    about: Sergeant Harl commands the watch, and will hire you a guard.
    hours: Harl hires out guards day and night. He inspects the chapel at eleven and the mill at four.
    occupation: watch sergeant
    kind: villager
    pronoun: he
    age: forty-five
    works at: guardhouse
    family: The sergeant has an old mother downriver.
    spouse: Harl is not married.
    best friend: Harl keeps to himself, but he nods to Brisa.
    temperament: Harl is stiff, honest and shy.
    hobby: Harl spends his spare time polishing his boots.
    likes: polished boots most of all
    works for: Duke
    lives in: the back of the guardhouse
    history: Harl was posted here five years ago, after being rude to the Duke's nephew.
  Nessa Weir:
    aliases: [fisher, fisherwoman, fisherman]
    about: Nessa Weir fishes from the jetty. She is the one to learn cards from, since she often loses.
    hours: Nessa is at the jetty all day, and at the inn from seven to eleven at night.
    occupation: fisher
    kind: villager
    pronoun: she
    age: twenty-six
    works at: jetty
    family: Nessa has a father on the barges.
    spouse: Nessa is not married.
    best friend: Nessa's friend is Brisa.
    temperament: Nessa is gentle, dreamy and very quiet.
    hobby: Nessa plays cards for fun, or sits somewhere else.
    likes: quiet mornings most of all
    lives in: a shed by the jetty
    history: Nessa came on the first barge when she was seven, and has sat by the water ever since.
  Elric Dunn:
    aliases: [sexton, gravedigger]
    about: Elric Dunn is the sexton. Nobody knows more about the dead, or is gladder to tell you.
    hours: Elric is at the chapel, except from eight to ten at night, when he is at the inn.
    occupation: sexton
    kind: villager
    pronoun: he
    age: seventy
    works at: chapel
    family: Elric had a wife, Annis, who died six years ago.
    spouse: Elric is a widower. His wife Annis was the merriest of us, and a fever took her six years ago.
    best friend: Elric's best friend is Odo.
    temperament: Elric is a cheerful man with a gloomy way of showing it.
    hobby: Elric walks at night, and guesses people's heights for fun.
    likes: Elric likes ale most of all, and will talk for a mug of it.
    lives in: a lean-to behind the chapel
    how to persuade: Elric will talk if you buy an ale at the inn and give it to him.
    history: Elric came on the first barge, with the bell and his wife Annis. She died six years ago.

  # Those whom players hear of and never meet.
  Annis:
    about: Annis was Elric's wife, and the merriest of us. A fever took her six years ago.
    pronoun: she
    temperament: Annis was small, loud and merry, and laughed even at funerals.
  Denny:
    about: Denny was Brisa's husband, a great talker. He went downriver eight years ago, and she has not complained.
    pronoun: he
  Fenwick brothers:
    aliases: [Fenwicks]
    about: Hob and Wil Fenwick built the jetty, and argued over every plank. The fever took them both in one week.
    said_as: the Fenwick brothers
  daughters:
    aliases: [Tilda, Wren]
    about: Brisa's daughters are Tilda, who is fifteen, and Wren, who is thirteen. They work in the back of the butchery.
    said_as: Brisa's daughters
    father: Their father is Denny, who went downriver eight years ago.
  Maud's son:
    aliases: [Dickon]
    about: Dickon is Maud's son. He works on the salt barge, and comes home once a month with his washing.
    said_as: Dickon
    pronoun: he
  Duchess:
    about: Duchess is Odo's old sow, and the mother of all his pigs. He would sooner sell himself.
    said_as: Duchess
    pronoun: she
  pike:
    aliases: [Old Needle]
    about: Old Needle is the great pike under the jetty. Nessa has been after him for nine years.
    said_as: the pike

predicates:
  temperament:
    answer: "{value}"
  hobby:
    asked_as: [X do for fun, X spare time, X free time]
    answer: "{value}"
  reputation:
    asked_as: [dirt on X, juicy about X, scandal about X, gossip about X, gossip on X, rumour about X, people say about X]
    answer: "{value}"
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
