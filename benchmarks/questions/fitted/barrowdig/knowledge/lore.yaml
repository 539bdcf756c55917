facts:
  Professor Winifred Ames:
    aliases: [Ames, professor]
    about: "Winifred Ames. I dig up dead people and write about their pots."
    job: "I direct the excavation."
    time on the site: "This is my seventh summer on this hill."
    age: "Sixty-one, which is recent by my standards."
    university: "I teach at Durham, when they can find me."
    birthplace: "I was born in Simla and shipped home at six."
    husband: "Arthur died at the Somme."
    children: "We had no time for children."
    brother: "My brother is a bishop, poor man."
    fears: "Cows. They look at one so."
    likes: "I love the first cut of a clean trench."
    dislikes: "I loathe journalists."
    best find: "I found a gold collar in Ireland in 1911."
    book: "I wrote Barrows of the North, which sold ninety copies."
    smoking: "A pipe, and I shall not apologise."
    eyesight: "I am blind as a mole without my spectacles."
    travels: "I have dug in Egypt, Crete and Orkney."
    hobby: "I knit socks, all of them too large."
    breakfast: "Porridge, with salt."
    belief in ghosts: "I have opened two hundred graves and met nobody."
    motorcar: "I drive an Austin, at speed."
    lodging: "I sleep in the green tent."
  barrow:
    aliases: [mound, tomb]
    about: "The barrow is a chieftain's grave, ninety feet long."
    age: "About four thousand years"
    builders: "Farmers raised it with antler picks and baskets."
    entrance: "The way in is on the east side, behind the tarpaulin."
    danger: "The roof of the inner chamber may fall at any time."
  skeleton:
    aliases: [bones, chieftain]
    about: "The skeleton is of a tall man of about forty."
    cause of death: "An arrow in the spine."
  dagger:
    about: "The dagger is bronze, with an amber pommel."
    location: "Locked in the finds hut."
    value: "A museum would give three hundred pounds."
  pottery:
    aliases: [pots, sherds]
    about: "The pots are beakers, and held something like beer."
  amber beads:
    aliases: [beads]
    about: "The beads came all the way from the Baltic."
    number: "Forty-two"
  carvings:
    aliases: [spirals]
    about: "Nobody knows what the spirals mean."
  curse:
    about: "The village says that whoever opens the mound will drown."
  standing stones:
    aliases: [circle]
    about: "Nine stones stand in a ring on the next hill."
    purpose: "They line up with the midwinter sunrise."
  trowel:
    about: "Scrape with the edge, never dig with the point."
    source: "Spare trowels are in the bucket by the hut."
  sieve:
    about: "Every barrowload goes through the sieve."
  finds:
    aliases: [found something]
    about: "If you find anything, leave it where it lies and shout."
  volunteers:
    aliases: [help, join]
    about: "Anyone may dig who can kneel and keep quiet."
    pay: "Two shillings a day and lunch."
    hours: "Eight until the light goes."
  Cedric:
    aliases: [assistant]
    about: "Cedric is my assistant, brilliant and always in love."
    location: "He is drawing in trench two."
  Mrs. Tuck:
    aliases: [cook]
    about: "Mrs. Tuck cooks for us, chiefly mutton."
  Dr. Fenwick:
    aliases: [rival]
    about: "Fenwick is a treasure hunter with a doctorate."
    quarrel: "He published my notes under his own name."
  Lord Harbury:
    aliases: [patron]
    about: "Lord Harbury pays for the dig and hopes for gold."
  Farmer Dodd:
    aliases: [farmer]
    about: "Dodd owns the field and wants it back by harvest."
  theft:
    aliases: [stolen]
    about: "A jet button vanished from the hut on Tuesday night."
    suspect: "I suspect the man from the newspaper."
  Biscuit:
    aliases: [terrier, dog]
    about: "Biscuit is my terrier, and is not allowed near the bones."
  tea:
    about: "Tea is at eleven and four, and is sacred."
  lunch:
    about: "Lunch is at one, in the big tent."
  latrine:
    aliases: [lavatory]
    location: "Behind the hawthorns, downwind."
  village:
    about: "Askby has a church, a shop and a grudge."
    distance: "Two miles"
  Black Bull:
    aliases: [pub]
    about: "The diggers drink at the Black Bull."
  train:
    aliases: [station]
    about: "The train for York leaves at ten past five."
  museum:
    about: "Everything we find goes to the museum at York."
  Romans:
    about: "The Romans came two thousand years too late to interest me."
  rain:
    aliases: [weather]
    about: "When it rains we cover the trenches and wash pots."
  adders:
    aliases: [snakes]
    about: "Adders bask on the spoil heap, so wear boots."
  photographs:
    about: "You may take photographs, but not for the papers."
  spring:
    aliases: [water]
    about: "We draw water from the spring below the wall."
  post:
    aliases: [letters]
    about: "The postman cycles up at ten."
  telephone:
    about: "The nearest telephone is at the vicarage."
  vicar:
    about: "The vicar thinks we are disturbing the dead, and comes to watch daily."
    name: "Mr. Pym"
  flints:
    aliases: [arrowhead]
    about: "Flints turn up everywhere, and you may keep the broken ones."
  second grave:
    aliases: [child]
    about: "There is a child's grave under the north edge."
    contents: "A clay rattle and a dog's tooth."
  first aid:
    aliases: [cut]
    about: "Iodine and bandages are in the cook's tent."
  end of the dig:
    about: "We fill everything in on the first of September."
  wheelbarrows:
    about: "Run the wheelbarrows on the planks, never on the grass."
  sheep:
    about: "The sheep get in and eat the labels."
  lamp:
    about: "Take the paraffin lamp if you go inside."
