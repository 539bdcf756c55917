facts:
  Mott:
    about: "I dig. Forty years of it, eleven thousand holes. Came here as a baby, shut in my mother's coffin by mistake. Still breathing, whatever you've heard."
    fee: "six obols a hole"
  Ushmere:
    aliases: [the city]
    about: "Two million dead and ninety living. Founded when the old empire ran out of churchyards. The dead get up at dusk and lie down at cockcrow. No bird will fly over it."
  Bone Gate:
    about: "The way in for the dead. Made from the jaw of a whale. Go through feet first or it won't open. Nobody comes back out by it."
    lies: "north wall, end of the corpse road"
  Breath Gate:
    about: "The way in for the living. A clerk holds a mirror to your mouth and gives you a red thread. Lose the thread and you stay. Barred at sundown."
    lies: "south wall, by the cypresses"
    toll: "one obol"
  Pale Regent:
    aliases: [the Regent]
    about: "Rules us until the true king dies and comes to claim the chair. Been waiting eight hundred years. Wears a wax face, fresh each week. Speaks only through a small boy."
    audiences: "on the new moon"
  Sister Natron:
    aliases: [Natron]
    about: "Chief embalmer. Takes seventy days over a body and won't be hurried. Hands stained blue to the elbow. Poisoned two husbands, and did lovely work on both."
    fee: "ninety obols"
  Tallyman Crake:
    aliases: [Crake]
    about: "Keeps the register of who lies where. Died at his desk and didn't notice for a week. Hates blots. Bring him a goose quill and he'll look up anybody."
    lies: "the counting house on Urn Street"
  Old Jessop:
    aliases: [Jessop]
    about: "Had the spade before me. Taught me to square a corner. A wall of wet clay fell on him, and we left him there since the job was done. Still knocks when I dig crooked."
  Wren:
    about: "My apprentice. Caught her stealing rings and gave her a shovel instead of a hanging. Sleeps in an unsold sarcophagus. Scared of nothing but moths."
    age: "about twelve"
  Lady Ismene:
    aliases: [Ismene]
    about: "Drowned on the morning of her wedding. Drips yet. Asks every man she meets if he's Tobias. Say no, gently, and keep walking."
  General Harrow:
    aliases: [Harrow]
    about: "Lost his head at the battle of Keld and was buried with somebody else's. The two don't get on. Drills six hundred skeletons every night for a war long over."
  the Weepers:
    about: "Mourners for hire, all of them living women. Grey veils, onions up the sleeve. Training takes seven years. One who laughs on duty has her head shaved."
    fee: "two obols an hour"
  Lamplighters:
    about: "They keep the green lamps burning so the dead can find their own beds. The oil is pressed from yew berries. They go about on stilts, always in threes."
  Resurrection Men:
    about: "Thieves. Sell bodies to the medical school at Varn. Use wooden shovels, for the quiet. When we catch one he's walled up standing."
  Kings' Row:
    about: "Thirty-one monarchs in black marble. They quarrel all night over who goes first. One tomb stands empty, its owner lost at sea. Hats off as you pass."
    lies: "top of the hill"
  Paupers' Field:
    about: "Twelve to a pit, no names. The city pays. Best company in the place, they sing. Poppies come up there without sowing."
    lies: "under the east wall"
  Little Acre:
    about: "Where the children go. I dig those with a trowel and take nothing for it. Folk leave marbles. By morning the marbles have been played with."
  Plague Ward:
    about: "Sealed with lead after the spotted fever. Nine thousand went in over one summer. Still catching. If you must go near, breathe through a rag soaked in vinegar."
  Great Ossuary:
    aliases: [the ossuary]
    about: "When a lease runs out the bones come here. Sorted by kind, not by owner. Skulls upstairs, shins in the cellar. The chandelier is all bishops."
    hours: "noon to the fourth bell"
  the catacombs:
    about: "Nine levels, the bottom two flooded. Salt miners cut them before there was a city. Keep your left hand on the wall and you'll come out. Chalk marks get moved."
    entrance: "a trapdoor in the chapel vestry"
  Ash House:
    about: "For those who'd rather burn. Three hours for a grown man. The furnace hasn't been out since my grandfather's day. Its heat warms the public baths."
    fee: "fifteen obols, urn included"
  Chapel of Last Words:
    aliases: [the chapel]
    about: "Whatever a person said last is kept here in a stoppered jar. Kin may uncork it once. Then it's gone. Most of them are just asking for water."
  Black Canal:
    aliases: [the canal]
    about: "Brings the funeral barges up from the coast. Runs uphill. One mouthful and you forget your name. The eels are white and have no eyes."
  Dumb Bell:
    about: "Hangs in the west tower with no clapper. Only those with under a year left can hear it. Cast from coffin nails. I heard it last March."
  Widow's Yew:
    about: "Older than the walls. Bleeds red when cut. Sleep under it and you dream of whoever you miss most. Its roots have got into four hundred coffins."
  The Last Drop:
    about: "Only alehouse we have. Run by a retired hangman called Pym. The living drink, and the dead pay to sniff. No dice, since the business with the knucklebones."
    lies: "corner of Shroud Lane"
  ghouls:
    about: "Were men once, till a famine. Hunt by smell, in packs of five or so. Won't cross a line of salt. Like their meat three weeks old."
  wights:
    about: "What a miser turns into. Sits on his goods and freezes whoever touches them. Steel goes straight through. Give one a present and it falls apart from shock."
  corpse candles:
    about: "Small blue flames, knee high. They're the souls of people never found. Follow one and it shows you the body. Bury that and you get a year's luck."
  Grim:
    about: "Black dog, size of a calf. First thing ever buried here, so he has to guard the rest. Leaves no prints. Soft for cheese rind."
  grave cough:
    about: "Comes of breathing tomb dust. Starts with a taste of pennies, ends with grey spit. Nettle tea and three days' sunshine shifts it. Leave it a month and I'll be measuring you."
  obols:
    about: "Our money. Each one came in under a dead man's tongue. Turns to slate outside the walls. Twelve make a talent."
  my spade:
    aliases: [Patience]
    about: "Called Patience. Ash handle, blade beaten from a fallen star. Goes through frozen ground like porridge. I don't lend her."
  burial:
    about: "Seven feet down, head to the west. Untie every knot in the shroud or they can't rest. Nearest kin throws the first earth. Never in the rain."
  grave leases:
    about: "Nobody owns a plot. You get ninety-nine years. Blood kin can renew by turning up and saying the name aloud. Few do."
  Night of Visits:
    about: "Once a year the families come in and eat supper on the slabs. They bring seed cake and plum brandy. It's rude to mention how anyone died. All out by the third bell."
    date: "last night of autumn"
  Great Waking:
    about: "Sixty years back an earthquake got them all up at noon. They marched on the palace wanting drier graves. Lasted nine days. That's why we have drains."
  Nameless Tomb:
    about: "No door, no writing. Warm to the touch, and snow won't settle on it. Three masons tried to break in and all went blind. I think it's snoring."
    lies: "dead centre of the city"
  Hob Flint:
    aliases: [Hob]
    about: "Carves the headstones. Can't spell. Works in slate for the poor and granite for the rest. Has cut his own stone four times and keeps outliving the date."
    fee: "an obol a letter"
  Dame Elm:
    about: "Makes the coffins. Can guess your height from your cough. Fits a little bell in each, in case of mistakes. I asked her to marry me once and she said I was an awkward length."
