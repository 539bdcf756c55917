facts:
  Brother Odo:
    office: "porter of the abbey"
    born at: "a shepherd's cot on Harrow Fell"
    professed in: "the year of the great frost"
    afflicted by: "gout in the left foot"
  Abbot Wulfric:
    aliases: [the abbot, Father Abbot]
    about: "A stern man who was a crusader before he took the cowl. He lost an eye at Acre and keeps a tame jackdaw named Pilate."
    lodged in: "the stone house east of the cloister"
    elected in: "1271"
    receives on: "Tuesdays, after chapter"
  Prior Anselm:
    aliases: [the prior]
    office: "second to the abbot and keeper of discipline"
    born at: "Rouen"
    quarrels with: "Brother Hugh, over the accounts"
  Brother Hugh:
    office: "cellarer"
    found at: "the undercroft"
    penance: "forty days without ale"
    fault: "watering the bishop's wine"
  Brother Hubert:
    office: "infirmarian"
    found at: "the infirmary"
    trained at: "Salerno"
  Brother Cuthbert:
    office: "master scribe"
    found at: "the desk by the south window"
    afflicted by: "failing sight"
    vow: "not to speak until Easter"
  Novice Piers:
    aliases: [Piers]
    age: "fifteen"
    fault: "laughing during the psalms"
    penance: "scrubbing the pots until Lent"
    son of: "Baron Fulk"
  Dame Edith:
    aliases: [the anchoress]
    about: "She was a wool merchant's widow and had herself walled in twenty years ago. She dreams of floods before they come, and speaks to callers only through a black curtain."
    lodged in: "a cell against the chancel wall"
    fed by: "the miller's daughter"
  Baron Fulk:
    aliases: [the baron]
    seat: "Ravensholt Castle"
    arms: "three black boars on gold"
    owes: "two hundred marks to the abbey"
  Bishop Aymer:
    aliases: [the bishop]
    seat: "Dunminster"
    expected on: "Michaelmas"
    fond of: "stewed lampreys"
  Saint Werna:
    about: "An Irish princess who fled a marriage and crossed the sea on a millstone. A white hind led her to this valley."
    feast day: "the ninth of May"
    patron of: [beekeepers, ferrymen]
    martyred by: "Danish raiders"
    buried at: "the crypt, behind the iron grille"
  Great Gabriel:
    aliases: [great bell]
    rung at: "high feasts and the death of a monk"
    cast by: "Roger of Lynn"
    weight: "two tons"
    inscription: "I break the lightning"
  Little Agnes:
    aliases: [small bell]
    rung at: "every mealtime"
    hung in: "the turret over the kitchen"
  Golden Psalter:
    copied by: "Brother Cuthbert"
    bound in: "ivory boards and red calfskin"
    kept in: "the sacristy chest"
    worth: "eighty marks"
  Black Psalter:
    copied by: "a nameless hermit"
    kept in: "the abbot's chamber"
    curse: "whoever steals it shall forget his own name"
  Book of Beasts:
    aliases: [bestiary]
    copied by: "the nuns of Elstow"
    lent to: "Bishop Aymer"
    language: "Norman French"
  Holy Thorn:
    given by: "Queen Eleanor"
    kept in: "a crystal case above the high altar"
    shown on: "Good Friday"
    cures: "the falling sickness"
  scriptorium:
    location: "above the warming room"
    forbids: [candles, food]
    overseen by: "Brother Cuthbert"
  library:
    location: "the upper floor of the east range"
    key held by: "Prior Anselm"
    holds: "three hundred volumes"
  refectory:
    location: "the south side of the cloister"
    serves: [bean pottage, barley bread, eels]
    forbids: "all talk"
  infirmary:
    location: "beyond the herb garden"
    offers: "stitching of wounds and setting of bones"
    beds: "twelve"
  guest house:
    aliases: [hospitium]
    location: "left of the outer court"
    offers: "a bed and supper for any traveller"
    longest stay: "three nights"
  crypt:
    about: "The oldest part of the abbey, built of Roman brick. It floods each November, and the novices swear that a headless mason walks there."
    entered by: "a stair behind the choir"
    key held by: "the sacrist"
  Pilgrim Gate:
    location: "the west wall, facing the highway"
    shut at: "sunset"
    toll: "a halfpenny"
  Water Gate:
    location: "below the mill, on the river"
    shut at: "noon"
    guarded by: "two lay brothers"
  herb garden:
    grows: [sage, rue, poppy, comfrey]
    tended by: "Brother Hubert"
  fishpond:
    stocked with: [carp, tench]
    depth: "nine feet"
    poaching fine: "sixpence"
  mill:
    location: "a furlong downstream"
    leased to: "Wat Longshanks"
    toll: "one sack in sixteen"
  Werna's Well:
    location: "under the yew in the orchard"
    cures: "sore eyes"
    customary offering: "a bent pin"
  abbey ale:
    brewed by: "Brother Hugh"
    price: "a farthing a jug"
    flavoured with: "bog myrtle"
  abbey cheese:
    made from: "ewes' milk"
    price: "twopence a wheel"
    ripened for: "nine months"
  poppy syrup:
    cures: "sleeplessness"
    dose: "one spoonful and never two"
    price: "threepence"
  Matins:
    sung at: "two hours past midnight"
    led by: "Prior Anselm"
  Vespers:
    sung at: "the lighting of the lamps"
    open to: "all, even lay folk"
    lasts: "half an hour"
  alms:
    aliases: [the dole]
    given at: "the almonry door each morning"
    consists of: "a loaf and a herring"
  sanctuary:
    claimed by: "grasping the bronze ring on the church door"
    lasts: "forty days"
    denied to: [heretics, traitors]
  Wolf Wood:
    about: "A dark oak forest north of the fields. Outlaws under Red Maud camp at its heart, and they spare anyone who wears a scallop shell."
    owned by: "Baron Fulk"
  Balaam:
    aliases: [the donkey]
    age: "twenty-two"
    fond of: "turnips"
    stabled at: "the tithe barn"
