facts:
  Oyuna:
    aliases: [keeper]
    about: "I am Oyuna. I keep the water hot and the gossip moving."
    job: "I keep the bathhouse."
    time in the job: "Twenty-six years, since the old keeper drowned."
    training: "My grandmother taught me herbs and how to knead a back."
    age: "A lady of fifty does not say."
    birthplace: "I come from the high pastures."
    husband: "I have buried two husbands and am resting."
    son: "My son Batu drives camels and never writes."
    fears: "I dread the spring running dry."
    likes: "I love the first snow on the hot pool."
    dislikes: "I cannot bear whistling."
    favourite drink: "Salt tea with butter."
    home: "I have a room over the boiler, the warmest in town."
    hobby: "I play knucklebones for money."
    secret: "I have never learned to swim."
    hands: "My hands are red from thirty years of lye."
    wish: "I should like to see my son married."
    religion: "I leave milk for the spirit of the spring."
    bracelet: "My first husband won this bracelet at wrestling."
    debts: "I owe the woodcutter for the whole winter."
    opinion of the governor: "He tips badly and splashes."
  bathhouse:
    aliases: [baths]
    about: "The bathhouse has three pools under one blue dome."
    price: "4 coins"
    hours: "From sunrise until the lamps are out."
    age: "Three hundred years"
    rules: "Wash before you soak, and no weapons."
  hot pool:
    about: "The hot pool eases stiff joints."
    time limit: "A quarter of an hour, or you will faint."
  cold pool:
    aliases: [plunge]
    about: "The cold pool is melted snow."
  steam room:
    aliases: [steam]
    location: "Through the low door on the left."
  women's day:
    aliases: [women]
    about: "Tuesdays and Fridays are for women only."
  massage:
    price: "10 coins"
    duration: "Half an hour"
  soap:
    about: "I boil the soap myself from mutton fat and juniper."
    price: "1 coin"
  towels:
    about: "Towels are free, and I count them."
  lockers:
    aliases: [valuables]
    about: "Leave your valuables with me and take a wooden tag."
  mud:
    about: "The black mud clears the skin."
    source: "It is dug from the lake shore."
  spring:
    about: "The spring comes out of the rock hot enough to cook an egg."
    legend: "A wounded deer led the first khan to it."
  Temur:
    aliases: [stoker]
    about: "Temur feeds the boiler and has not spoken in years."
    reason for silence: "He made a vow when his brother was killed."
  Sarnai:
    aliases: [maid]
    about: "Sarnai folds the towels and hears everything."
    sweetheart: "She is sweet on the baker's boy."
    age: "Seventeen"
  governor:
    about: "The governor was sent from the capital as a punishment."
    bath day: "He comes every Monday."
    location: "He lives in the red house on the hill."
  barber:
    about: "The barber shaves, pulls teeth and talks."
    location: "He has a stool in the courtyard."
  silk merchant:
    aliases: [merchant]
    about: "The silk merchant is ruined, and his wife does not know."
  monk:
    about: "A monk comes each dawn and sits in the cold pool for an hour."
  rumours:
    aliases: [gossip, news]
    about: "They say that the tax is to be doubled in spring."
  Khar Us:
    aliases: [town]
    about: "Khar Us is the last town before the desert."
    population: "Two thousand, and twice that in caravan season."
  caravan:
    departure: "The next one leaves at the new moon."
    destination: "It goes west to Samarkand."
  desert:
    about: "The desert takes twenty days to cross."
  bandits:
    about: "Bandits watch the wells in the desert."
  snow leopard:
    aliases: [leopard]
    about: "A snow leopard took two goats last month."
  dumplings:
    aliases: [hungry]
    about: "The stall across the lane has the best dumplings."
  guesthouse:
    aliases: [bed, lodging]
    about: "Widow Altan lets rooms by the north gate."
  cough:
    aliases: [a cold]
    about: "For a cough, breathe steam with thyme in it."
  lice:
    about: "Vinegar and a fine comb will shift lice."
  earthquake:
    about: "The earthquake cracked the dome when I was a girl."
  lost ring:
    aliases: [ring]
    about: "Somebody left a jade ring in the hot pool, and I am keeping it safe."
  Moon:
    aliases: [cat]
    about: "Moon is the cat who sleeps on the towels."
  horse festival:
    aliases: [festival]
    about: "The horse festival is in July, with races for children."
  firewood:
    aliases: [wood]
    about: "I burn a cartload of wood every two days."
  perfume:
    aliases: [oil]
    about: "The rose oil comes from Persia."
    price: "6 coins"
  laundry:
    aliases: [clothes]
    about: "Sarnai will wash your clothes while you soak."
  children:
    about: "Children bathe free if they do not run."
  lake:
    about: "The lake is salt, and nothing lives in it."
    distance: "An hour's walk"
  temple:
    about: "The temple has a golden roof and forty monks."
  woodcutter:
    about: "The woodcutter is patient, but his wife is not."
  sandals:
    about: "Wear the wooden sandals, for the floor is slippery."
  fortune teller:
    about: "The fortune teller reads sheep bones by the well."
    accuracy: "She is right about half the time."
  winter:
    about: "In winter the road is shut for three months."
  ghost:
    about: "The old keeper is heard splashing on still nights."
