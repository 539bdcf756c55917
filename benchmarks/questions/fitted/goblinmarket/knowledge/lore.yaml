facts:
  Snik:
    aliases: [goblin]
    about: "Snik is me. Best junk in the Underway, hardly any of it cursed."
    job: "I sell what adventurers drop."
    time in the job: "Forty years I have had this stall."
    age: "Ninety, which is young for a goblin."
    birthplace: "I hatched in the Soot Warrens."
    mother: "My mum is Big Grizzel, and she still hits hard."
    siblings: "I have thirty-one brothers, and owe money to all of them."
    sweetheart: "I am courting a troll called Petunia."
    fears: "Sunlight. It makes me peel."
    likes: "I love anything shiny."
    dislikes: "I hate elves and their clean hair."
    favourite food: "Pickled slugs."
    missing ear: "A mimic had my ear."
    home: "I sleep under the counter."
    dream: "One day I will own a shop with a door."
    fighting: "I do not fight. I hide, very well."
    honesty: "I lie only about prices."
    hobby: "I collect left boots."
    prison: "I did two years in the dwarf king's jail."
    god: "I pray to Mog, who is a big rock."
    wealth: "I have savings, and you will never find them."
    opinion of humans: "Tall, loud and easy to overcharge."
  Underway:
    aliases: [market]
    about: "The Underway is a market in a dry sewer, where nobody may draw a blade."
    ruler: "The Rat Queen"
    hours: "It never shuts."
  Rat Queen:
    aliases: [queen]
    about: "The Rat Queen is nine rats in one crown."
    location: "She holds court in the old cistern."
    tribute: "She expects cheese from every visitor."
  torch:
    price: "2 coppers"
    duration: "Burns an hour"
  rope:
    price: "5 coppers"
    length: "Fifty feet"
  healing potion:
    aliases: [potion]
    about: "The red potion closes wounds and tastes of feet."
    price: "3 silver"
    side effect: "Your hair may fall out."
    maker: "Old Mother Wort brews them."
  lockpicks:
    price: "1 silver"
  magic ring:
    aliases: [ring]
    about: "The ring makes you invisible to chickens."
  map:
    about: "My map shows the first three levels, roughly."
    price: "8 silver"
  rusty sword:
    aliases: [sword]
    about: "The sword belonged to a paladin who does not need it now."
  refunds:
    aliases: [money back]
    about: "No refunds. It upsets the stock."
  credit:
    aliases: [owe, tab]
    about: "I give no credit to anyone who is going downstairs."
  selling:
    aliases: [loot]
    about: "I buy teeth, buckles and anything that glows."
  dungeon:
    about: "The dungeon goes down seven levels."
    entrance: "Through the grate behind the mushroom seller."
  mimics:
    about: "A mimic looks like a chest until it is too late."
    how to spot: "Watch for breathing."
  slimes:
    about: "Slimes drip from ceilings and eat metal."
    weakness: "Salt"
  skeletons:
    about: "Skeletons guard the second level and never tire."
    weakness: "Use a hammer, not a blade."
  dragon:
    aliases: [Vorrax]
    about: "Vorrax sleeps at the very bottom."
    age: "Older than the mountain"
    food: "He eats an ox a month."
    hoard: "Enough gold to drown in."
  traps:
    about: "Step only on the black tiles."
  Petunia:
    aliases: [troll]
    about: "Petunia keeps the bridge and has lovely tusks."
    toll: "One goat or ten coppers"
  Mother Wort:
    aliases: [witch]
    about: "Mother Wort is a witch who lifts curses for a fee."
    location: "Third tunnel on the left"
  Sir Aldous:
    aliases: [knight]
    about: "Sir Aldous went down last week and has not come up."
  Nibbles:
    aliases: [bat, pet]
    about: "Nibbles is my bat, and he watches the till."
    food: "Moths"
  thieves guild:
    aliases: [guild]
    about: "The guild takes a tenth from every stall."
    password: "Wet candle"
  Drowned Rat:
    aliases: [tavern]
    about: "The Drowned Rat serves fungus beer and has hammocks."
  mushrooms:
    about: "Blue mushrooms are food. Green ones are a long nap."
  underground lake:
    aliases: [lake]
    about: "The lake is black and something in it sings."
  dwarves:
    about: "The dwarves dug these tunnels and left in a hurry."
  way out:
    aliases: [exit, surface]
    about: "The ladder by the drain goes up to the city."
  resurrection:
    aliases: [die]
    about: "If you die, the temple upstairs will raise you for a hundred gold."
  cheese:
    seller: "The blind kobold by the steps sells it."
  errand:
    aliases: [quest]
    about: "Fetch me a slime's core and I will give you a lantern."
  spiders:
    about: "The spiders on level three are as big as ponies."
    weakness: "Fire"
  shield:
    price: "4 silver"
  rations:
    aliases: [food, hungry]
    about: "My rations are dried something and keep forever."
    price: "3 coppers"
  ghost:
    about: "The ghost on the stairs only wants to be asked about his day."
  bank:
    aliases: [storage]
    about: "The ogre at the vault minds goods for a copper a day."
  flood:
    about: "The tunnels flood every spring, up to my chin."
  hirelings:
    aliases: [porter]
    about: "Kobolds by the grate will carry your bags for a share."
