facts:
  first cohort:
    commander: "Centurion Varro"
    size: "800 men"
    marches at: "dawn"
    emblem: "a boar"
  second cohort:
    commander: "Centurion Crispus"
    size: "480 men"
    marches at: "noon"
    emblem: "a bull"
  third cohort:
    commander: "Centurion Naso"
    marches at: "dusk"
    duty: "mending the road"
  cavalry:
    aliases: [ala]
    commander: "Decurion Bato"
    pay: "350 denarii a year"
    size: "120 riders"
    comes from: "Gaul"
  archers:
    commander: "Prefect Barates"
    comes from: "Syria"
    pay: "200 denarii a year"
    duty: "guarding the towers"
  legionary:
    pay: "300 denarii a year"
    ration: [two pounds of wheat, bacon, sour wine]
    service: "25 years"
    carries: [sword, two javelins, shield, spade, cooking pot]
  auxiliary:
    pay: "250 denarii a year"
    ration: [wheat, cheese, beer]
    reward: "Roman citizenship on discharge"
  centurion:
    pay: "4,500 denarii a year"
    carries: [a vine stick]
    duty: "leading eighty men"
  standard bearer:
    aliases: [signifer]
    pay: "600 denarii a year"
    wears: "a bearskin over his helmet"
    duty: "carrying the standard and keeping the men's savings"
  recruit:
    ration: [porridge, beans]
    training: "four months with wooden swords"
    minimum age: "seventeen"
  mules:
    ration: [hay, five pounds of barley]
    carries: [tents, millstones]
  sleeping on watch:
    punishment: "being beaten with clubs by your own tent-mates"
  desertion:
    punishment: "death"
  stealing:
    punishment: "a flogging, and paying back double"
  lateness:
    punishment: "a week of cleaning the latrines"
  losing your sword:
    punishment: "standing all day outside headquarters without a belt"
  north gate:
    guarded by: "the second cohort"
    closes at: "sunset"
    leads to: "the wild country of the Picts"
  south gate:
    guarded by: "the first cohort"
    closes at: "midnight"
    leads to: "the village and the road to Eboracum"
  bathhouse:
    about: "You go through the warm room, then the hot room, then jump in the cold pool. A furnace under the floor heats it. There is no soap; we scrape ourselves with oil and a strigil."
    location: "outside the walls, by the river"
    price: "one copper coin"
  latrines:
    about: "Twenty men sit side by side. We wipe with a sponge on a stick, and rainwater flushes the drain."
    location: "the south-east corner"
  granary:
    about: "Its floor is raised on pillars to keep out damp and rats. It holds enough for a whole year."
    location: "next to headquarters"
    guarded by: "the third cohort"
  barracks:
    location: "along the east wall"
    sleeps: "eight men to a room"
  hospital:
    location: "behind the granary"
    run by: "Doctor Anicius"
    treatment: "vinegar, honey and cobwebs for wounds"
  headquarters:
    aliases: [principia]
    location: "the very middle of the fort"
    holds: [the pay chest, the standards]
  workshop:
    run by: "Lucco the smith"
    makes: [nails, armour, arrowheads]
  temple of Mithras:
    about: "It is dark like a cave, and only men may join. The carving shows the god killing a bull."
    location: "in the hollow west of the fort"
  the Wall:
    about: "Emperor Hadrian ordered it, and three legions built it in six years. There is a small fort at every mile."
    length: "eighty Roman miles"
    height: "fifteen feet"
    made of: "stone and turf"
  gladius:
    length: "two feet"
    made of: "iron, with a bone grip"
    used for: "stabbing at close quarters"
  pilum:
    length: "seven feet"
    range: "thirty paces"
    used for: "throwing, to stick in an enemy's shield"
  scutum:
    made of: "layers of wood covered with leather"
    weight: "twenty-two pounds"
  ballista:
    range: "four hundred paces"
    crew: "three men"
    location: "on the north tower"
  testudo:
    used for: "getting close to a wall under falling arrows"
    crew: "twenty-seven men"
  Legate Severus:
    age: "forty-four"
    comes from: "Spain"
    wife: "Claudia"
    duty: "commanding the whole fort"
  Picts:
    leader: "Calgacus"
    weapons: [spears, chariots]
    wears: "blue paint and checked cloaks"
  supply convoy:
    marches at: "the third hour, every market day"
    carries: [olive oil, fish sauce, letters]
  night patrol:
    commander: "Tesserarius Felix"
    marches at: "the second trumpet after dark"
    password: "Victoria"
  Saturnalia:
    about: "The officers serve dinner to the men, and everyone swaps candles and plays dice."
    date: "the seventeenth of December"
  Optio Marcus:
    age: "thirty-one"
    comes from: "a farm near Capua"
    pay: "600 denarii a year"
    duty: "second in command of a century"
  trumpeter:
    pay: "450 denarii a year"
    duty: "sounding the changes of the watch"
    wears: "a wolfskin"
  scouts:
    commander: "Decurion Verax"
    marches at: "an hour before dawn"
    ration: [hard biscuit, dried beef]
  rusty armour:
    punishment: "barley instead of wheat for ten days"
