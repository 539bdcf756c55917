facts:
  Mrs Pickle:
    job: "I look after the animals in the pet shop."
    home: "the flat upstairs"
    favourite animal: "tortoises"
  pet shop:
    aliases: [Paws and Claws]
    location: "number 4, Maple Street"
    hours: "9 to 5, closed on Sundays"
    owner: "Mrs Pickle"
    buys: [used cages, old fish tanks]
  bakery:
    location: "next to the bus stop"
    hours: "7 to 2"
    owner: "Mr Bunn"
    sells: [bread, doughnuts, sausage rolls]
  toy shop:
    location: "opposite the fountain"
    hours: "10 to 6"
    owner: "Miss Tilly"
    sells: [jigsaws, marbles, teddy bears]
  sweet shop:
    about: "The oldest shop on the street, opened in 1902. There is a chocolate train in the window, and children get a free lolly on their birthday."
    location: "on the corner"
    owner: "the Patel sisters"
  bookshop:
    location: "up the steps by the bank"
    buys: [second-hand books, comics]
    hours: "10 to 4"
  bike shop:
    location: "under the railway arch"
    repairs: [punctures, brakes, scooters]
    buys: "outgrown bicycles"
  chemist:
    aliases: [pharmacy]
    location: "beside the post office"
    sells: [plasters, sun cream, nappies]
    hours: "8 to 8"
  vet:
    aliases: [Dr Moss]
    location: "the green door at number 19"
    treats: "sick and injured pets"
    price: "£30 a visit"
    phone: "555 0142"
  cafe:
    location: "by the park gate"
    sells: [coffee, juice, toasties]
    owner: "Gino"
  toilets:
    location: "behind the cafe"
    price: "20p"
  car park:
    location: "at the bottom of the hill"
    price: "£1 an hour"
  playground:
    about: "It has a pirate ship, two slides and a zip wire. It is for under-twelves, and dogs must wait outside the fence."
    location: "in the park"
  Biscuit:
    aliases: [the puppy]
    breed: "beagle"
    age: "ten weeks"
    price: "£400"
    food: "puppy kibble"
    weight: "3 kg"
  Mittens:
    aliases: [the kitten]
    colour: "black with white paws"
    age: "three months"
    price: "£60"
    likes: "chasing string"
  Marmalade:
    aliases: [shop cat]
    about: "He walked in during a snowstorm and never left. He sleeps on the till, hides from the hoover and is not for sale."
    colour: "ginger"
    weight: "7 kg"
  Captain:
    aliases: [the parrot]
    about: "He used to belong to a sailor. He can say forty words, copies the doorbell and nips anyone in a hat."
    colour: "blue and yellow"
    food: [nuts, mango]
    age: "thirty-one"
  Sheldon:
    aliases: [the tortoise]
    age: "sixty"
    food: "dandelion leaves"
    weight: "4 kg"
    location: "under the heat lamp"
  rabbit:
    price: "£35"
    food: [hay, greens]
    colour: "grey"
    lifespan: "about ten years"
  hamster:
    price: "£10"
    food: "seeds"
    sleeps: "all day"
    lifespan: "two years"
  guinea pig:
    price: "£20"
    food: [hay, peppers]
    origin: "Peru"
    colour: "brown and white"
  goldfish:
    price: "£3"
    food: "a pinch of flakes"
    location: "the tanks along the back wall"
  angelfish:
    price: "£8"
    colour: "silver with black stripes"
    origin: "the Amazon"
  corn snake:
    length: "one metre"
    food: "frozen mice"
    temper: "gentle and harmless"
  budgie:
    price: "£15"
    colour: "green"
    food: "millet"
  small cage:
    price: "£18"
    size: "60 by 40 cm"
    suits: [hamsters, mice]
  big cage:
    price: "£55"
    weight: "9 kg"
    suits: [rabbits, guinea pigs]
  dog lead:
    price: "£7"
    colour: [red, blue]
    material: "leather"
  flea drops:
    use: "stops fleas and itching"
    price: "£9"
    seller: "the vet"
  scratching post:
    use: "keeps cats from clawing furniture"
    price: "£14"
  chew toy:
    use: "gives teething puppies something to gnaw"
    material: "rubber"
    price: "£4"
  ice cream:
    seller: "Gino at the cafe"
    price: "£2"
    flavours: [vanilla, strawberry, mint]
  birthday cake:
    seller: "Mr Bunn at the bakery"
    price: "£16"
    notice: "order two days ahead"
  kite:
    seller: "Miss Tilly at the toy shop"
    price: "£6"
    colour: "rainbow"
  umbrella:
    seller: "the chemist"
    use: "keeps the rain off"
    price: "£5"
  balloon:
    seller: "the clown by the fountain"
    price: "£1"
  pet show:
    about: "Any child may enter one animal. The mayor is the judge. Last year a duck called Gerald won."
    date: "the first Saturday in June"
    location: "the church hall"
    prize: "a silver cup"
