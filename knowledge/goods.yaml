# What is bought and sold. Prices come from `sells` and `buys` in world/people.yaml.
facts:
  coin:
    aliases: [money, gold, cash, currency]
    about: Coins come from selling fat pigs to the butcher. Type inventory to count yours.
    source: Buy pigs at the sty, fatten them at the oaks, and sell them to the butcher for double.
    use: Coins buy pigs, ham and guards, and 50 of them earn you a plot of land.
    quickest way to get rich: Put every coin into pigs, six at a time, and sell them fat. Each trip doubles your money.
  ham:
    about: Ham is the pride of Moraf. Drop one near your pigs, and a wolf will take that instead.
    source: Go to the butchery and tell Brisa Hock that you would like to buy ham.
    kind: food
    use: Drop a ham where your pigs graze. A wolf eats it instead of them, and goes home to sleep for a minute.
    amount needed: One ham is enough for each trip to the oaks.
  fish:
    about: The river is full of perch, and Nessa Weir is on first-name terms with most of them.
    kind: food
    use: A fish is only for the pleasure of owning it. Wolves and pigs will not touch it.
  ale:
    aliases: [beer]
    about: The ale at the inn is brown, warm and safer than the river.
    kind: drink
    use: Give an ale to the sexton, and he will tell you a secret.
  bread:
    about: The bread is half barley and half acorn. One gets used to it.
    kind: food
    aliases: [loaf]
    use: Bread is only for the pleasure of owning it, since nobody goes hungry here.
  guard:
    about: A hired guard walks with you for five minutes and drives off wolves and skeletons.
    location: guardhouse
    source: Go to the guardhouse and tell Sergeant Harl that you would like to hire a guard.
    aliases: [bodyguard, escort]
    use: A guard follows you and drives wolves and skeletons away from your pigs.
    duration: A guard stays with you for five minutes, which is enough for two or three trips.
    limit: You can hire one guard at a time.
    worth hiring: A guard is worth hiring for a big herd. For a pig or two, ham is cheaper.
  sausage:
    kind: food
    about: The butchery makes sausages from whatever is not ham.
    use: A sausage is only for the pleasure of owning it. Wolves want ham and nothing else.
  food:
    aliases: [meal, hunger, hungry, something to eat]
    about: For food there is bread at the inn, ham and sausage at the butchery, and fish at the jetty. You never need to eat, though.
    location: inn
  drink:
    aliases: [thirsty, thirst, wine]
    about: The only drink on sale is ale, at the inn. You never need to drink, though.
    location: inn
  discount:
    aliases: [haggling, bargain, haggle, better price]
    about: Prices in Moraf are fixed and never change. Nobody haggles or gives a discount.
