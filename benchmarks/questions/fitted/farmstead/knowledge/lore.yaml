facts:
  Auntie Bea:
    job: "I show new farmers the ropes."
    birthday: "Spring 9"
    favourite gift: "Honey"
  getting started:
    how to: "Clear a patch of weeds, plant your free turnip seeds, then go and say hello in the village."
  fishing:
    how to: "Face the water, hold the action button to cast, and reel when the bobber dips."
    best time: "Dawn, or any rainy day"
    requires: "A fishing rod and bait"
  planting:
    how to: "Till a square with the hoe, drop in a seed and water it daily."
  mining:
    how to: "Break rocks with the pickaxe until you uncover a ladder."
    reward: [copper, iron, amethyst]
  cooking:
    how to: "Stand at the stove and choose a recipe you have the ingredients for."
    requires: "The first house upgrade"
  making friends:
    how to: "Chat every day and give up to two gifts a week."
  getting married:
    how to: "Reach ten hearts and offer a blue ribbon."
  saving the game:
    how to: "Sleep in your bed; it saves overnight."
  making money:
    how to: "Drop crops and forage in the shipping bin; you are paid next morning."
  energy:
    about: "The green bar in the corner. Using tools drains it; a snack or a nap fills it up. If it runs out you faint and lose 50 coins."
  turnip:
    price: "35 coins"
    season: "Spring"
    growing time: "4 days"
  strawberry:
    price: "120 coins"
    season: "Late spring"
    buyer: "Poppy"
  tomato:
    season: "Summer"
    growing time: "11 days"
    price: "60 coins"
  pumpkin:
    season: "Autumn"
    growing time: "13 days"
    buyer: "Mayor Alder"
  chicken:
    price: "400 coins"
    food: "Corn"
    seller: "Hazel"
    produce: "One egg a day"
  cow:
    price: "1,500 coins"
    food: "Hay"
    home: "A barn"
  sheep:
    food: "Clover"
    produce: "Wool every third day"
    seller: "Hazel"
  horse:
    price: "5,000 coins"
    food: "Apples and oats"
  Pickles:
    about: "The scruffy terrier who follows the post cart. He was found in a pickle barrel as a pup. Pat him daily and he may dig you up a truffle."
    owner: "Finn"
    food: "Sausages"
  trout:
    location: "Willow River"
    season: "Spring and autumn"
    buyer: "Old Moss"
  catfish:
    location: "The mill pond"
    price: "200 coins"
    bait: "Cheese"
  mushroom:
    location: "Under the oaks in Fern Wood"
    season: "Autumn"
  honey:
    price: "100 coins"
    seller: "Rowan"
  fishing rod:
    price: "250 coins"
    seller: "Old Moss"
  watering can:
    refill: "At the well or any pond"
    upgrade: "Five copper bars, at the smithy"
  axe:
    use: "Chopping trees and stumps"
    location: "In the chest by your bed"
  scarecrow:
    use: "Keeps crows off crops within eight squares"
    materials: [20 wood, 5 straw]
  sprinkler:
    use: "Waters the squares round it each morning"
    materials: [1 iron bar, 1 copper bar]
  backpack:
    upgrade: "Twelve more slots for 2,000 coins at the general store"
  barn:
    price: "6,000 coins"
    builder: "Rowan"
    capacity: "Four big animals"
  coop:
    price: "3,000 coins"
    capacity: "Six birds"
  general store:
    location: "On the village square"
    owner: "Mr Tibbs"
    hours: "9 to 5, closed Wednesdays"
    sells: [seeds, flour, fertiliser]
  bakery:
    location: "Beside the bridge"
    owner: "Poppy"
    hours: "6 to 2"
  smithy:
    location: "At the top of Cinder Lane"
    owner: "Greta"
  old mine:
    location: "North, behind the waterfall"
    history: "Dug by the mayor's grandfather, and shut after a flood. It goes down forty floors, and miners swore they heard singing at the bottom."
  Poppy:
    birthday: "Summer 3"
    favourite gift: "Sunflowers"
    dislikes: "Fish"
  Hazel:
    job: "Rancher"
    location: "The ranch south of your farm"
    favourite gift: "Pumpkin pie"
  Rowan:
    job: "Carpenter"
    birthday: "Winter 12"
    about: "Hazel's shy twin. He left a city bank to work with his hands, and secretly writes poems."
  Finn:
    job: "Postman"
    favourite gift: "Coffee"
  Old Moss:
    aliases: [Moss]
    location: "The shack on the pier"
    about: "Once a ferry captain. He has chased the same golden carp for thirty years, and calls her Duchess."
  Mayor Alder:
    aliases: [the mayor]
    location: "The town hall"
    dislikes: "Litter"
  Harvest Fair:
    date: "Autumn 16"
    location: "The village green"
    prize: "A golden watering can"
  Lantern Night:
    date: "Winter 25"
    about: "Everyone floats a paper lantern down the river and makes a wish. It began when a lost child was guided home by lights."
  goat:
    price: "900 coins"
    food: "Brambles"
    seller: "Hazel"
  cherry:
    season: "Early summer"
    location: "The orchard behind the town hall"
    buyer: "Mr Tibbs"
  decorating:
    how to: "Hold a piece of furniture indoors and click where you want it."
  Seed Swap:
    date: "Spring 20"
    location: "The schoolyard"
  rowing boat:
    owner: "Old Moss"
    price: "20 coins a day to hire"
