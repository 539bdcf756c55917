# yaml-language-server: $schema=../schema/knowledge.json
# What everyone here knows: subject, then predicate, then value.
# NPCs say only what is written, but players may ask for it in their own words.

facts:
  ferry:
    aliases: [boat]
    about: The ferry crosses the river whenever the fog lifts.   # said word for word
    location: jetty     # a place, so the answer has a distance and a bearing
    owner: Odo          # a subject, so `how old is the owner of the ferry` works
  jetty:
    about: The jetty is older than the village, and in worse repair.
  mill:
    about: The mill grinds for both banks of the river.
  heron:
    kind: bird          # for `what birds are there`
    about: A heron on your roof is good luck, unless you keep a pond.
    food: [eels, frogs]   # any predicate you like, with one value or several

predicates:             # optional: other ways to ask, and how to answer
  food:
    asked_as: [eat, hunt]
    answer: "A {subject} lives on {value}."
