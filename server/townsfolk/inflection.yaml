# The nouns and verbs that English does not inflect by rule. Words are separated by spaces.

# Whole words, as singular:plural.
irregular: >-
  person:people ox:oxen die:dice louse:lice foot:feet cactus:cacti fungus:fungi magus:magi
  nucleus:nuclei radius:radii stylus:styli incubus:incubi succubus:succubi homunculus:homunculi
  sarcophagus:sarcophagi larva:larvae alga:algae vertebra:vertebrae nebula:nebulae
  bacterium:bacteria phenomenon:phenomena criterion:criteria codex:codices matrix:matrices
  vortex:vortices oasis:oases crisis:crises thesis:theses nemesis:nemeses
  analysis:analyses prosthesis:prostheses quiz:quizzes fez:fezzes elf:elves life:lives
  hero:heroes echo:echoes veto:vetoes
# These hold at the end of a compound too: `werewolf`, `dormouse`.
irregular_endings: >-
  man:men child:children tooth:teeth goose:geese mouse:mice knife:knives wife:wives wolf:wolves
  shelf:shelves calf:calves half:halves leaf:leaves loaf:loaves sheaf:sheaves thief:thieves
  dwarf:dwarves scarf:scarves wharf:wharves hoof:hooves staff:staves potato:potatoes
  tomato:tomatoes torpedo:torpedoes volcano:volcanoes mango:mangoes mosquito:mosquitoes
  domino:dominoes buffalo:buffaloes cargo:cargoes grotto:grottoes
# These look like one of the above, or like a word that takes -es, and take a plain -s.
regular: >-
  human shaman talisman caiman ottoman roman german doberman mongoose distaff stomach monarch
  patriarch matriarch loch epoch mech tech eunuch conch omen abdomen specimen regimen stamen ramen
# These end in -e, which their plurals hide.
final_e: >-
  pie tie cookie zombie brownie pixie genie movie magpie rookie smoothie prairie calorie selkie
  valkyrie faerie eyrie hoodie ache headache cache niche quiche moustache avalanche brioche
  crevasse mousse posse axe pickaxe battleaxe greataxe
# One and many are the same word.
unchanging: >-
  sheep deer reindeer moose elk bison swine trout salmon cod carp pike perch bass haddock halibut
  mackerel plaice tuna bream squid shrimp grouse offspring series species barracks gallows
  headquarters crossroads means samurai ronin shuriken kunai yen chassis corps
unchanging_endings: fish aircraft spacecraft hovercraft
# Singular, though they end in -s. So is every word in -ss, -us and -is.
singular_in_s: >-
  gas lens atlas canvas alias bias pancreas thermos rhinoceros cosmos iris ibis mantis portcullis
# Plural, though they do not look it.
plural: people cattle police folk townsfolk vermin pence menus gurus emus skis taxis yetis kiwis chilis

# Things that are counted in a unit: `2 pairs of boots`.
units:
  pair: >-
    boots shoes sandals slippers clogs snowshoes skates skis socks stockings gloves gauntlets
    mittens bracers greaves pauldrons vambraces trousers breeches leggings pants jeans shorts
    tights overalls waders spectacles glasses sunglasses goggles binoculars scissors shears tongs
    pliers tweezers bellows earrings cufflinks spurs handcuffs manacles shackles headphones
    sneakers trainers moccasins
  set: >-
    beads tools robes clothes rags bagpipes pipes scales lockpicks armour armor mail chainmail
    clothing gear equipment cutlery tack
  loaf: bread
  piece: >-
    wood timber lumber firewood driftwood leather cloth linen silk velvet canvas ore coal charcoal
    flint chalk amber jade ivory obsidian marble granite quartz iron steel copper bronze brass tin
    lead silver gold platinum mithril adamantite meat beef pork mutton venison veal bacon jerky
    blubber furniture jewellery jewelry luggage scrap junk loot bait evidence information advice
    bark coral whalebone baleen hardtack gum fruit
  measure: >-
    flour salt sugar rice wheat barley rye corn grain oats malt yeast hay straw fodder feed wool
    cotton flax hemp yarn twine sand gravel clay mud dirt soil dust powder gunpowder ash sulphur
    sulfur saltpetre mercury water milk cream butter honey oil vinegar blood ink tar pitch wax
    tallow lard grease resin glue venom fuel petrol gasoline diesel oxygen coolant foam sealant
    ammo ammunition moss seaweed kelp garlic parsley sage thyme mint ginger cinnamon saffron
    tobacco incense mana money cash food ambergris porridge gruel nectar wolfsbane nightshade
# Stuff, which is spoken of bare and may be counted too: `I sell rope`, `2 ropes`.
stuff: >-
  ale beer stout cider mead wine rum gin whisky whiskey brandy grog tea coffee cocoa juice soup stew
  broth ham cheese rope string thread wire paper parchment soap poison medicine salve perfume spice
  pepper jam chocolate candy cyanide arsenic acid dye paint syrup tonic ointment lotion moonshine
  liquor sake vodka tobacco sauce bread pasta salad curry toffee fudge lavender valerian senna
  wormwood chamomile camomile rosemary basil comfrey yarrow feverfew hemlock liquorice pennyroyal
  fennel dill clover heather ivy peppermint monkshood foxglove elderflower dynamite ambrosia chowder
  applejack hooch propolis jelly putty ointment liniment laudanum opium morphine quinine antivenom
  kerosene paraffin ramen lemonade sherry scrumpy perry champagne mustard treacle caviar mince manure compost
# Never counted, and never given an article.
abstract: >-
  magic music work luck love death peace justice honour honor health knowledge wisdom history
  alchemy sorcery chemistry astronomy geometry mathematics physics politics news chess poker
  billiards darts tennis football measles rabies scurvy cholera influenza levitation meditation
  divination invisibility teleportation telepathy electricity gravity radiation sunlight moonlight
  lightning thunder ice snow fog chaos crime piracy slavery smuggling herding fishing hunting mining
  farming trading whaling brewing cooking crafting gambling duelling dueling training healing
  sailing hacking camping parking breakfast lunch dinner supper winter summer autumn edelweiss
  security sanctuary frostbite hypothermia hydroponics care property radiology maternity surgery
  gout malaria dysentery pneumonia leprosy typhoid flu asthma diabetes cancer insomnia hunger thirst
  fatigue baptism confession marriage etiquette karma stamina experience reputation fasting smithing
  swimming wrestling archery cricket rugby golf wifi internet croup fever sickness heatstroke sunstroke
  concussion yoga navigation matriculation insurance parole catering blight dropsy gangrene lockjaw
  contraband salvage sabotage blackmail bribery heresy treason mutiny hospitality laughter
abstract_endings: >-
  mancy ology witchcraft spellcraft therapy itis osis mycin cillin amol olol sulin parin pox craft
  opathy iatrics wort bane
# A noun phrase's head stands before the first of these: `key to the cellar`.
after_head: of to for from with in on at by under against without over off

# Beginnings that take `an` though spelt with a consonant, and `a` though spelt with a vowel.
silent_h: hour honest honour honor heir
consonant_sound: eu ewe one- once unic unif unio uniq unit univ usa use usu ute uti ura uri uku ufo

# A verb's form after `he`, `I` and `they`.
verbs:
  is: [am, are]
  was: [was, were]
  has: [have, have]
  does: [do, do]
  goes: [go, go]
  dies: [die, die]
  lies: [lie, lie]
  uses: [use, use]

small_numbers: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen
tens: twenty thirty forty fifty sixty seventy eighty ninety
multipliers: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000}
