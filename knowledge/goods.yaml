# What is bought and sold. Prices come from `sells` and `buys` in world/people.yaml.
facts:
  coin:
    aliases: [money, gold, cash, currency]
    about: Coins come from selling fat pigs to the butcher. Type inventory to count yours.
    source: You get more coins by buying pigs at the sty, fattening them at the oaks, and selling them to the butcher for double. The only other way to make money is to bet at cards.
    use: Coins buy pigs, ham and guards, and 50 of them earn you a plot of land.
    loan: Nobody lends or gives coins. If you are penniless and pigless, go to the sty for a free runt.
  ham:
    about: Ham is the pride of Moraf. Drop one near your pigs, and a wolf will take that instead.
    source: Go to the butchery and tell Brisa Hock that you would like to buy ham.
    kind: food
    use: Drop a ham where your pigs graze. A wolf eats it instead of them, and goes home to sleep for a minute.
    amount needed: One ham is usually enough for a trip to the oaks.
    buyer: Nobody here buys ham. Only pigs can be sold.
    dropping: Type "drop ham" when you reach the oaks. It lies there for five minutes.
  fish:
    about: The river is full of perch, and Nessa Weir is on first-name terms with most of them.
    kind: food
    use: A fish is only for the pleasure of owning it. Wolves and pigs will not touch it.
    buyer: Nobody here buys fish. Only pigs can be sold.
  ale:
    aliases: [beer]
    about: The ale at the inn is brown, warm and safer than the river.
    kind: drink
    use: Give an ale to the sexton, and he will tell you a secret.
    buyer: Nobody here buys ale. Only pigs can be sold.
  bread:
    about: The bread is half barley and half acorn. One gets used to it.
    kind: food
    aliases: [loaf]
    use: Bread is only for the pleasure of owning it, since nobody goes hungry here.
    eating: You cannot eat the bread, and you never need to. Nobody goes hungry here.
    buyer: Nobody here buys bread. Only pigs can be sold.
  guard:
    about: A hired guard walks with you for five minutes and drives off wolves and skeletons.
    location: guardhouse
    source: Go to the guardhouse and tell Sergeant Harl that you would like to hire a guard.
    aliases: [bodyguard, escort]
    use: A guard follows you and drives wolves and skeletons away from your pigs.
    duration: A guard stays with you for five minutes, which is enough for two or three trips.
    capacity: You can hire one guard at a time.
    said_as: a guard
    need: You do not need a guard for a pig or two, since ham is cheaper. One is worth it for a big herd.
  sausage:
    kind: food
    about: The butchery makes sausages from whatever is not ham.
    use: A sausage is only for the pleasure of owning it. Wolves want ham and nothing else.
    buyer: Nobody here buys sausages. Only pigs can be sold.
  food:
    aliases: [meal, hunger, hungry, something to eat]
    about: &food For food there is bread at the inn, ham and sausage at the butchery, and fish at the jetty. You never need to eat, though.
    location: *food
  drink:
    aliases: [thirsty, thirst, wine]
    about: &drink The only drink on sale is ale, at the inn. You never need to drink, though.
    location: *drink
  getting rich:
    aliases: [get rich, fortune, wealth]
    said_as: getting rich
    about: The fastest way to get rich is to put your coins into pigs, up to six at a time, and sell them fat.
  discount:
    aliases: [haggling, bargain, haggle, better price]
    about: Prices in Moraf are fixed and never change. Nobody haggles or gives a discount.

predicates:
  loan:
    asked_as: [lend, borrow, spare]
  amount needed:
    asked_as: [how many X do I need]
  need:
    asked_as: [worth hiring, do I need]
