# Known to those who make their living from pigs, or from herders.
facts:
  pig:
    aliases: [hog, swine, piglet]
    about: Buy a pig at the sty, fatten it under the oaks, and the butcher will pay you double.
    location: sty
    food: acorns
    source: Go to the sty and tell Odo Crake that you would like to buy a pig.
    care: Walk your pigs to the oaks, and give them a minute among the acorns.
  fat pig:
    about: A pig is fat after about a minute of acorns. Then it is ready for the butcher.
    food: anything it can reach
    source: Buy a thin pig at the sty, and stand with it under the oaks for a minute.
  herding:
    aliases: [fattening, grazing]
    about: Lead your pigs to the oaks, at the edge of the forest, and stand by while they eat. Take ham for the wolves.
    location: oaks
  acorn:
    about: Nothing puts weight on a pig like acorns, and they cost nothing.
    location: oaks
  wolf:
    about: Wolves come out of the forest to catch pigs, but any wolf would rather have ham. Drop one and see.
    location: forest
    food: [ham, pigs]
    weakness: ham
  skeleton:
    aliases: [undead]
    about: People say that the dead walk around the old mausoleum. They never stray far from it, so keep your pigs away.
    location: mausoleum
    weakness: a hired guard
  work:
    aliases: [job, quest]
    about: The work here is herding. Buy pigs at the sty, fatten them at the oaks and sell them to the butcher.
    location: sty

predicates:
  care:
    asked_as: [fatten, herd, raise, look after]
    answer: "{value}"
  food:
    asked_as: [eat, feed]
    answer: "A {subject} eats {value}."
