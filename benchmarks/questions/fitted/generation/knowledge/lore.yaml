facts:
  Rememberer Ilo:
    aliases: [Ilo]
    about: "I am the ninth Rememberer, and I had the telling from my aunt Sefa, who had it from Blind Coru. I was chosen at six because I corrected a lullaby. The whole telling takes me eleven nights. I am forbidden to write any of it down."
    berth: "Ring Two, door 140"
  Long Patience:
    aliases: [the ship]
    about: "We say she was built in the shadow of the Moon, and that the building took forty years. She is three kilometres from shield to nozzle. She has carried us three hundred and twelve years, and has eighty-eight to go."
    population: "6,200 souls"
  Earth:
    about: "The grandmothers said that water fell from the ceiling there and nobody had to pay it back. We left because the seas rose and the wheat failed. Its last message reached us in Year 71, and was a birthday song."
  Landfall:
    about: "That is our name for the world ahead, fourth from the star Tau Ceti. The scopes show one ocean and two small moons. A day there lasts thirty hours, and we will all weigh a fifth more."
  the Boarders:
    about: "So we call the first two thousand, who were picked by lottery from nine million. Each could bring one kilogram of their own. It is told that they wept at the windows until the windows were painted over."
  Captain Adaeze Okoro:
    aliases: [Okoro, First Captain]
    about: "She was first in the chair and held it thirty-four years. Before that she commanded a submarine. She left a twin sister behind and never spoke of her. Her last order was to plant more onions."
  Captain Brandt:
    aliases: [Brandt]
    about: "We spit when we name the seventh captain. He hid the true air figures for six years and sold breath to his friends. His own daughter exposed him. He was put out of Lock Nine without a suit."
  Captain Yun:
    aliases: [Yun]
    about: "She who sits in the chair today began as a pipe fitter. She won the vote by eleven ballots. She eats in the common mess and walks every corridor once a month."
    age: "fifty-two"
  the Dimming:
    about: "In Year 104 the sun lamps failed, for a rat had chewed the main line. The dark lasted fifty days. We lived on mushrooms and yeast, and four hundred did not see the light return."
  the Spoke War:
    about: "Ring One and Ring Three fought over water in Year 166. They used wrenches and steam, for there has never been a gun aboard. It ended when the children of both sides sat down in the lift shaft and would not move."
  the Holing:
    about: "A stone no bigger than a plum struck us in Year 230. It went through Ring Four and out the other side. Ninety died in as many seconds. We keep a minute's held breath for them each year."
  Turnover:
    about: "One day the ship must swing end for end and begin to slow. It will take nine hours, and all spin will stop. Children practise for it by tying down their toys."
    due: "Year 360"
  Ring One:
    about: "The foremost ring is home to officers and doctors. It has the only carpet left. Its people speak slowly, and think the rest of us gabble."
  Ring Two:
    about: "This is the farm ring, where the air is wet and smells of tomato leaf. We raise rice, beans and guinea pigs. Since the bees died, every flower is dusted by hand with a brush."
  Ring Three:
    about: "The makers live there among the lathes and looms. So many are deafened that they all talk with their fingers. They tattoo one line on the wrist for each trade mastered."
  Ring Four:
    about: "It has stood airless since it was struck. The tables are still laid for breakfast. The young dare each other to go in suited and bring back a spoon."
  the Hub:
    about: "Nothing has weight along the axle. The very old move there to ease their hearts and hips. Pregnant women are barred, for the child's bones would grow wrong."
    way there: "any spoke lift, top stop"
  the Hearth:
    aliases: [the reactor]
    about: "Our fire burns heavy hydrogen mined from a comet. Those who tend it serve only five years, and have their children first. It has been shut down once, for eleven minutes."
    way there: "aft tram to the yellow doors"
  the Shield:
    about: "Sixty metres of ice ride ahead of us and take the dust. It wears away by a hand's width each year. The builders froze their own names into it, on copper plates."
  Auntie:
    about: "Auntie is the mind that minds the air and the doors. She once spoke forty languages, but has been forgetting since the Dimming. She calls every boy Daniel. She cannot lie, though she can sulk."
  the Sleepers:
    about: "Three hundred experts lie frozen, to be woken when we arrive. One was thawed by mistake in Year 190 and could not understand our speech. We dust their lids and tell them the news."
    way there: "cold deck, below Ring One"
  Seed Vault:
    about: "Twelve thousand kinds of plant wait there at forty below. It opens to three keys, held by three people who may not be friends. Even in the famine, nobody ate from it."
  the Apple Tree:
    about: "It grew from a pip that a Boarder smuggled in her cheek. It bears some thirty fruit a year, which go to new mothers. All weddings are held beneath it."
    way there: "Ring Two, past the rice beds"
  the Window:
    about: "One pane was left unpainted, in the floor of a storeroom. Each child is taken there at ten to see the stars. Most are sick."
    way there: "Ring Three, ladder 12, all the way down"
  the Returning:
    about: "Our dead go into the soil beds, wrapped in bean leaves. After one year the family eats the first crop together. We say, thank you for the loan."
  Birth Ledger:
    about: "No one is born until someone has died. Couples put down their names and wait, commonly seven years. Twins are forgiven, but counted against the cousins."
  the Moot:
    about: "Sixty of us, drawn by lot, make the laws. Each serves two years. A speaker may talk only as long as she can hold a full bucket at arm's length. The Moot can unseat a captain with forty-five hands."
    meets: "every tenth day, in the old gymnasium"
  the Stayers:
    about: "They hold that we should never land, since planets are dirty and have no off switch. Pell Oduya first preached it. They go barefoot to feel the engines. About one in five agrees with them now."
  the Backers:
    about: "They wished to turn around and go home. In Year 40 they held the bridge for three days, until the navigator showed them the fuel sums. Their descendants still sleep with their heads to the stern."
  Hullwalkers:
    about: "They go outside to patch the skin. Their suits are handed from mother to daughter, and only nineteen still hold air. They never say goodbye before a shift. To join, you must sit a full day in a dark locker."
    ration: "double"
  Mina Tarrow:
    aliases: [Mina]
    about: "She was fourteen when the stone struck. She cranked the bulkhead shut by hand, from the wrong side, and saved two thousand. Her glove hangs in the schoolroom."
  Doctor Vasko:
    aliases: [Vasko]
    about: "Vasko sets our bones and pulls our teeth. He brews his medicines from mould and willow. He faints at his own blood but nobody else's."
    clinic hours: "first and second watch"
  Jory the Liar:
    aliases: [Jory]
    about: "He claimed to have found a fifth ring, full of horses. He lived in the ducts for twenty years to avoid work. When a sock goes missing we say Jory has it."
  spin sickness:
    about: "It takes those who ride the lifts too quickly. The floor seems to lean and the stomach follows. Chew ginger and lie with your feet to spinward. It passes in an hour."
  the Long Stare:
    about: "It is a sadness of the middle generations, who saw no leaving and will see no arriving. The sufferer stops eating and gazes at walls. We treat it by giving them an animal to care for."
  chits:
    about: "We trade in chits, and each stands for one hour of work. They are punched from old food tins. All are cancelled at New Year, so nobody can grow rich."
  greenbrew:
    about: "It is algae, fermented behind a warm pipe. It tastes of pond and regret. Three captains have banned it, and all three drank it."
    cost: "half a chit a cup"
  driftball:
    about: "Seven play on a side, weightless, with a bundle of rags. You may push off an opponent but never a wall. Ring Three has been champion nine years running."
  Lamp Day:
    about: "We put out every light and sit in silence for an hour. Then the youngest who can walk throws the switch. Afterward there are honey-less cakes, and everyone pretends to remember honey."
    due: "the 200th day of each year"
  Lock Nine:
    about: "It is the only door ever used for killing. Five have gone through it. The Moot had it welded shut in Year 201, and people now leave written apologies there."
