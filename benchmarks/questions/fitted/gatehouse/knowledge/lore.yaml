facts:
  Corporal Brandt:
    aliases: [Brandt, corporal]
    about: "Corporal Brandt, of the east gate. State your business."
    job: "I keep the east gate."
    time in the job: "Twelve winters on this gate."
    age: "Thirty-nine."
    birthplace: "I was born over a tannery in Low Street."
    home: "I bunk in the barracks."
    fears: "Deep water. I never learned to swim."
    likes: "I like a quiet shift and dry boots."
    dislikes: "I detest jugglers."
    wife: "My wife Hedda ran off with a tinker."
    daughter: "My girl Liesl is nine and lives with my sister."
    father: "My father was a tanner and smelled like one."
    pay: "Eight marks a month, when it comes."
    weapon: "I carry a halberd, and mostly lean on it."
    scar: "A goose did that. Tell no one."
    kills: "I have never had to kill a man."
    bribes: "I do not take bribes. I have been known to take pies."
    ambition: "I mean to make sergeant before I am grey."
    hobby: "I keep pigeons on the gatehouse roof."
    drink: "Small beer on duty, dark beer off it."
    shift: "I stand from noon until the midnight bell."
    opinion of the duke: "He is my lord, and that is all I shall say."
    travels: "I have never been farther than the second milestone."
    reading: "I can read a pass, slowly."
  east gate:
    aliases: [gate]
    about: "The east gate is oak and iron, and has never been forced."
    closing time: "It is barred at sundown."
    toll: "Two pennies on foot, six with a cart."
  pass:
    aliases: [papers, permit]
    source: "The clerk at the town hall issues passes."
    price: "1 mark"
    validity: "Thirty days"
  Eisenau:
    aliases: [city, town]
    about: "Eisenau is a walled town that lives on wool and iron."
    population: "Nine thousand"
    ruler: "Duke Albrecht"
  Duke Albrecht:
    aliases: [duke]
    about: "The duke is old and seldom leaves his bed."
    heir: "His niece Mathilde will follow him."
  Captain Voss:
    aliases: [captain]
    about: "Captain Voss commands the watch."
    location: "You will find her in the north tower."
    temper: "She shouts first and asks after."
  watch:
    aliases: [guards]
    about: "The watch keeps the gates and walks the streets at night."
    joining: "Any sound man or woman over sixteen may sign on at the barracks."
  Pim:
    aliases: [recruit]
    about: "Pim is my recruit, and he faints at blood."
  curfew:
    about: "Be indoors by the tenth bell or spend the night in a cell."
  weapons:
    aliases: [sword]
    about: "Blades longer than a hand must be tied in the scabbard."
  jail:
    aliases: [cells, prison]
    location: "Under the town hall"
    food: "Prisoners get bread and turnips."
  gallows:
    aliases: [hanging]
    about: "The gallows has not been used in three years."
  Red Anna:
    aliases: [outlaw]
    about: "Red Anna robs wool wagons on the forest road."
    reward: "200 marks, alive"
    appearance: "Tall, freckled, with one ear missing."
  smugglers:
    about: "Smugglers bring brandy in through the sewers."
  pickpockets:
    aliases: [thieves]
    about: "Pickpockets work the market, so mind your purse."
  market:
    location: "Straight on, in the great square."
    days: "Wednesdays and Saturdays"
  Golden Ram:
    aliases: [inn, tavern]
    about: "The Golden Ram has clean beds and watered wine."
    price: "Five pennies a night"
    location: "Second left, by the fountain."
  stables:
    aliases: [horse]
    about: "Horses are left at the stables just inside the wall."
    fee: "A penny a day, with hay."
  cathedral:
    aliases: [church]
    about: "The cathedral has been a hundred years building and still has no roof."
  healer:
    aliases: [physician]
    about: "Mother Agathe sets bones in Candle Lane."
  pies:
    about: "The best pies come from Greta's stall."
    price: "1 penny"
  Greta:
    about: "Greta is a widow with a loud laugh."
  forest:
    about: "The forest begins a league east, and is no place after dark."
  bears:
    about: "Bears come down from the hills in autumn."
    weakness: "They run from fire and loud noise."
  siege:
    about: "The town held out two hundred days in my grandfather's time."
  plague:
    about: "There is fever in the south, so we turn back anyone with a rash."
  moat:
    about: "The moat is more mud than water."
  wall:
    about: "The wall is forty feet high."
  beggars:
    about: "Beggars may sit at the cathedral steps and nowhere else."
  bell:
    about: "The great bell rings the hours, and rings without stopping for fire."
  Fang:
    aliases: [dog]
    about: "Fang is the gate dog. He is toothless and sleeps all day."
  midsummer games:
    aliases: [games]
    about: "There is archery and wrestling on the meadow at midsummer."
    prize: "A silver cup"
  magic:
    aliases: [wizards]
    about: "Spells are forbidden inside the walls."
  fountain:
    about: "The fountain water is fit to drink."
  armourer:
    aliases: [smith]
    about: "The armourer mends mail and will not be hurried."
    location: "Hammer Street"
  moneylender:
    aliases: [loan]
    about: "Old Fugger lends at one in five."
  west gate:
    about: "The west gate was bricked up after the siege."
  baths:
    about: "The baths are by the river and cost a penny."
