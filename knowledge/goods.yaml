# What is bought and sold. Prices come from `sells` and `buys` in world/people.yaml.
facts:
  coin:
    aliases: [money, gold, cash, currency]
    about: Coins come from selling fat pigs to the butcher. Type inventory to count yours.
    source: You get more coins by buying pigs at the sty, fattening them at the oaks, and selling them to the butcher for double. The only other way to make money is to bet at cards.
    use: Coins buy pigs, ham and guards. Show the steward 50 from herding for a plot of land, and you keep them all.
  ham:
    about: Ham is the pride of Moraf. Drop one near your pigs, and a wolf will take that instead.
    source: Go to the butchery and tell Brisa Hock that you would like to buy ham.
    kind: food
    use: Drop a ham where your pigs graze. A wolf eats it instead of them, and goes home to sleep for a minute.
    buyer: Nobody here buys ham. Only pigs can be sold.
    where to drop: Type "drop ham" when you reach the oaks, and not before. It lies there for five minutes.
    how to eat: You never need to eat the ham yourself. Keep it for the wolves.
    taste: The ham is very good, salty and smoky. Ask any wolf.
  fish:
    about: The river is full of perch, and Nessa Weir is on first-name terms with most of them.
    kind: food
    use: A fish is only for the pleasure of owning it. Wolves and pigs will not touch it.
    buyer: Nobody here buys fish. Only pigs can be sold.
    aliases: [perch]
  ale:
    aliases: [beer]
    about: The ale at the inn is brown, warm and safer than the river.
    kind: drink
    use: Give an ale to the sexton, and he will tell you a secret.
    buyer: Nobody here buys ale. Only pigs can be sold.
    effect: The ale is weak. You cannot get drunk on it, though the sexton tries.
  bread:
    about: The bread is half barley and half acorn. One gets used to it.
    kind: food
    aliases: [loaf]
    use: Bread is only for the pleasure of owning it, since nobody goes hungry here.
    buyer: Nobody here buys bread. Only pigs can be sold.
    taste: The bread is fresh every morning, and tastes of acorns.
  guard:
    about: A hired guard walks with you for five minutes and drives off wolves and skeletons.
    location: guardhouse
    source: Go to the guardhouse and tell Sergeant Harl that you would like to hire a guard.
    aliases: [bodyguard, escort]
    use: A guard follows you and drives wolves and skeletons away from your pigs. He cannot kill them for good.
    said_as: a guard
    duration: A guard stays with you for five minutes, which is enough for two or three trips.
    quantity: The watch has four guards and a sergeant. You can hire one at a time.
  sausage:
    kind: food
    about: The butchery makes sausages from whatever is not ham.
    use: A sausage is only for the pleasure of owning it. Wolves want ham and nothing else.
    buyer: Nobody here buys sausages. Only pigs can be sold.
  food:
    aliases: [hungry, meal, something to eat, hunger, starving, menu, stew, soup]
    about: For food there is bread at the inn, ham and sausage at the butchery, and fish at the jetty. You never need to eat, though.
    said_as: food
  discount:
    aliases: [haggle, better price, bargain, haggling, too expensive]
    about: Prices in Moraf are fixed and never change. Nobody haggles or gives a discount.
  thirst:
    aliases: [thirsty, something to drink, wine, anything to drink]
    about: The only drink on sale is ale, at the inn. You never need to drink, though.
    said_as: something to drink
  credit:
    aliases: [loan, lend money, borrow money, borrow coins, pay later, spare a coin, spare some money]
    about: Nobody in Moraf lends money or gives credit. If you have no pigs and under 5 coins, go to the sty for a free runt.
    said_as: credit
  truffle:
    about: Nobody has found a truffle here, and nobody buys or sells them.
    said_as: truffles

predicates:
  where to drop:
    asked_as: [where drop X, when drop X, where put X]
  duration:
    asked_as: [how long X stay, how long X last]
  effect:
    asked_as: [drunk]
