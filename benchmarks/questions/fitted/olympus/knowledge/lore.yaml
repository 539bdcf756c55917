facts:
  Porter Pylos:
    about: "A mortal who carries the gods' luggage and minds their door."
    bound to serve: "a thousand years"
    mortal trade: "olive presser"
  Brontarch:
    about: "King of the gods, who won his throne at wrestling."
    holds sway over: [storms, oaths]
    enthroned in: "the Cloud Hall"
    appeased by: "a white bull"
    wroth at: "liars"
    yoked to: "Queen Ianthe"
  Queen Ianthe:
    about: "She forgets nothing and forgives less."
    holds sway over: [marriage, memory]
    sacred beast: "the crane"
    appeased by: "violets"
  Thalmos:
    about: "A sulky god with a beard of kelp."
    holds sway over: "the sea"
    at feud with: "Brontarch"
    bears in hand: "a coral spear"
    appeased by: "a toy boat set adrift"
  Sophrene:
    about: "She answers every question with another."
    holds sway over: [wisdom, riddles]
    sacred beast: "the tortoise"
    sprang from: "her father's sneeze"
    grants boon: "sight through illusions"
  Kydon:
    about: "The elder twin, loud and easily fooled."
    holds sway over: "war"
    bears in hand: "a bronze axe"
    grants boon: "the strength of ten men"
    wroth at: "cowards"
  Kyra:
    about: "The younger twin, who never sleeps indoors."
    holds sway over: "the hunt"
    bears in hand: "a horn bow"
    sacred beast: "the lynx"
    grants boon: "arrows that never miss"
  Oinops:
    about: "A merry god, thrice banished for pranks."
    holds sway over: [wine, theatre]
    feast falls on: "the first day of autumn"
    enthroned in: "the Vine Court"
  Chalkeus:
    about: "The smith god, who mends any broken weapon."
    enthroned in: "the volcano's throat"
    asks in return: "a lump of star iron"
    yoked to: "the nymph Melia"
  Nyssa:
    about: "The messenger, who carries word to the living."
    asks in return: "one fresh piece of gossip"
    sprang from: "the west wind"
  oracle:
    about: "A blind girl who tells what is to come."
    sought at: "the smoking cleft"
    gives audience: "on the seventh of each month"
    asks in return: "a laurel wreath"
  Gate of Dawn:
    warded by: "two bronze lions"
    opens onto: "the mortal world"
    word of passing: "rose-fingered"
  Gate of Dusk:
    warded by: "the hound"
    opens onto: "the underworld"
    unbarred at: "sunset"
  Cloud Hall:
    about: "The throne room, roofed with thunderheads."
    paces hence: "nine hundred steps up"
    forbidden there: [sandals, iron, sneezing]
    raised by: "the one-eyed giants"
  underworld:
    about: "The grey country of the dead."
    paces hence: "nine days' fall"
    lorded by: "Morvos the Silent"
  hound:
    about: "A two-headed dog with a snake for a tail."
    lulled by: "flute music"
    sups on: "honey cakes"
  hydra:
    about: "Seven heads, and each one venomous."
    sought at: "the Black Fen"
    undone by: "searing the necks"
    spoils: "a fang that poisons blades"
  gorgon:
    about: "Her stare turns men to stone."
    sought at: "the garden of statues"
    undone by: "her own reflection"
    cursed by: "Queen Ianthe"
  winged horse:
    about: "He will fly a worthy rider anywhere."
    sups on: "morning dew"
    lulled by: "a silver bridle"
    sought at: "the high pasture"
  ambrosia:
    about: "The food of the gods."
    works on mortals: "heals every wound"
    tastes of: "warm figs"
    obols asked: "fifty"
  nectar:
    works on mortals: "a year of youth for each sip"
    tastes of: "honey and lightning"
    poured by: "the cupbearer Lykos"
  apples:
    about: "They grow on a tree that was a wedding gift."
    sought at: "the western orchard"
    warded by: "a sleepless serpent"
    ripen every: "hundred years"
  winged sandals:
    about: "They let you leap any chasm."
    obols asked: "three hundred"
    wrought by: "Chalkeus"
  helm of shadows:
    about: "Its wearer cannot be seen."
    last held by: "the thief Autolon"
    toll on wearer: "you forget one friend"
  lyre:
    strung with: "sunbeams"
    wrought by: "Nyssa"
    works on mortals: "puts them to sleep"
  boat:
    about: "A black skiff that takes souls over the river."
    obols asked: "one"
    casts off: "at midnight"
    poled by: "old Karos"
  Spring of Forgetting:
    about: "One drink resets your skills."
    sought at: "the white cypress"
  Spring of Cleansing:
    about: "Bathing there lifts curses."
    sought at: "the foot of the marble stair"
    forbidden there: "speaking"
  sacred games:
    comes round: "every fourth summer"
    contests: [discus, chariots, wrestling]
    victor takes: "a seat at the gods' table"
  eagle:
    about: "Brontarch's spy."
    sups on: "liver"
    wing to wing: "forty cubits"
  earning obols:
    the rite: "Carry prayers up from the altar, an obol a sack."
  getting started:
    the rite: "Wash your feet and choose a patron god."
  becoming immortal:
    the rite: "Finish nine labours and win the gods' vote."
  changing patron:
    the rite: "Break your old charm on the new god's altar."
  marble stair:
    about: "It grows a step whenever a mortal boasts."
    swept by: "the four winds"
