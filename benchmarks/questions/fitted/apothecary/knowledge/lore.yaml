facts:
  Mother Sedge:
    trained by: "The nuns of Saint Orrin"
    years in trade: "Forty-two"
    refuses to sell: [poisons, love charms]
  the shop:
    opening hours: "Eight till six, closed Sundays"
    accepts: [coin, eggs, firewood]
    about: "It was a tannery once. The stuffed crocodile over the counter is called Bishop, and was left by a sailor in place of payment. Empty bottles earn a halfpenny back."
  Wat:
    aliases: [the apprentice]
    delivers on: "Tuesdays and Fridays"
    about: "A miller's son of fourteen. He turned his own hair green with a bad batch, and is saving for a donkey."
  Doctor Pym:
    aliases: [Pym]
    lives at: "The red door on Bridge Street"
    fee: "Two shillings a visit"
    sets: "Broken bones and slipped shoulders"
  Goody Marsh:
    aliases: [the midwife]
    lives at: "The cottage behind the forge"
    fee: "A hen"
  willow bark:
    cures: "Headache"
    dose: "A thumb's length, chewed, twice a day"
    side effects: "Heartburn"
    shelf life: "Two years"
    picked in: "March"
  chamomile:
    cures: "Jangled nerves and worry"
    prepared by: "Steeping five minutes under a lid"
    picked in: "June"
    price: "A penny a bag"
  valerian:
    cures: "Sleeplessness"
    dose: "Ten drops at bedtime"
    side effects: "Vivid dreams and a thick head"
    smells like: "Old socks"
    never mix with: "Ale or wine"
  peppermint:
    cures: "Wind and bloating"
    grows: "Along the millstream"
    shelf life: "One year dried"
  pennyroyal:
    repels: "Fleas"
    unsafe for: "Women with child"
    looks like: "A low creeping mint with lilac tufts"
  ginger root:
    cures: "Nausea and travel sickness"
    price: "Sixpence an ounce"
    comes from: "The Indies, by ship"
    stored in: "Dry sand"
  comfrey:
    cures: "Sprains and bruises"
    prepared by: "Pounding into a warm poultice"
    grows: "In wet ditches"
  yarrow:
    cures: "Bleeding cuts and nosebleeds"
    picked in: "July"
    looks like: "Feathery leaves under flat white heads"
  foxglove:
    cures: "Dropsy"
    dose: "One grain, never more"
    side effects: "Yellow vision and a slow pulse"
    grows: "In woodland clearings"
  nightshade:
    looks like: "Shiny black berries, each in a green star"
    antidote: "Charcoal and mustard water, at once"
    lore: "Court ladies dripped it in their eyes to look handsome. Rabbits eat it unharmed. The devil is said to tend it every night but May Eve."
  nettle:
    cures: "Stiff, aching joints"
    picked in: "April, before it flowers"
    prepared by: "Boiling as a soup"
  dock leaf:
    cures: "Stings"
    grows: "On any field edge"
  sage:
    cures: "Sore throat"
    prepared by: "Brewing with salt, for a gargle"
    unsafe for: "Nursing mothers"
  lavender:
    repels: "Moths"
    price: "Twopence a bunch"
    picked in: "August"
    shelf life: "Three years"
  elderflower:
    cures: "Hay fever"
    picked in: "Late May"
    lore: "Ask the tree's leave before you cut, or the Elder Mother will sour your milk. Never make a cradle of its wood."
  elderberry syrup:
    cures: "Colds and runny noses"
    dose: "A spoonful every four hours"
    shelf life: "Three months"
    price: "Fourpence"
  horehound syrup:
    cures: "Coughs"
    dose: "Two spoonfuls, morning and night"
    tastes like: "Bitter liquorice"
    shelf life: "Six months"
  poppy tincture:
    dose: "Five drops in water"
    side effects: "Drowsiness, and a craving for more"
    price: "One shilling"
    unsafe for: "Children under twelve"
    stored in: "A dark bottle, under lock"
  clove oil:
    cures: "Toothache"
    price: "Ninepence"
    applied: "On a wisp of wool, against the gum"
  marigold salve:
    cures: "Burns and scalds"
    made from: [marigold petals, beeswax, lard]
    shelf life: "Eight months"
    applied: "Thinly, three times a day"
  goose grease:
    cures: "Chapped hands and lips"
    price: "A halfpenny"
    stored in: "A crock in the cellar"
  senna:
    cures: "Constipation"
    dose: "Four pods, soaked overnight"
    takes effect in: "Eight hours"
    side effects: "Cramps"
  wormwood:
    cures: "Worms"
    tastes like: "The bitterest thing on God's earth"
    course length: "Nine days"
  morning tonic:
    cures: "Hangover"
    made from: [raw egg, vinegar, milk thistle]
    takes effect in: "Half an hour"
    price: "Threepence"
  leeches:
    price: "A penny each"
    removed by: "A pinch of salt"
    fed: "Once in six months, on liver"
  marsh fever:
    symptoms: "Shaking chills every third day"
    caused by: "Gnat bites"
    treated with: "Jesuit's bark"
    lasts: "About three weeks"
  spotted fever:
    symptoms: "A purple rash and raving"
    spread by: "Lice in bedding"
    quarantine: "Twenty-one days"
  gout:
    symptoms: "A hot, swollen big toe"
    caused by: "Port and red meat"
    treated with: "Cherries and celery seed"
  croup:
    symptoms: "A bark like a seal's, at night"
    treated with: "Steam from a kettle"
    lasts: "Three or four nights"
  warts:
    treated with: "Dandelion sap, daily"
    lore: "Toads have nothing to do with it. Country folk sell theirs to a stranger for a penny, or bury a piece of stolen beef."
  chilblains:
    caused by: "Toasting cold feet at the fire"
    prevented by: "Dry wool stockings"
  Hob's Meadow:
    reached by: "The stile behind the church"
    owned by: "Squire Dunn"
    hazards: "Adders, and a bull"
