# yaml-language-server: $schema=../schema/world.json
# Who and what is where. Positions are [x, y] in metres: x runs east and y north.
# Every .yaml file under world/ is read, so split this one up as it grows.

world:
  name: Heron Landing
  spawns: [[0, 0]]      # where new players start
  purse: {coin: 10}     # and what they start with

places:
  jetty: {position: [0, -6]}
  mill: {position: [40, 40]}

items:
  lantern: {aliases: [lamp]}

npcs:
  odo:
    name: Odo
    aliases: [ferryman]
    position: [2, -4]
    knows: [landing, odo]   # files under knowledge/; a later one overrides an earlier
    greeting:
      - Welcome to Heron Landing. Mind the wet planks.
      - Ask me about the ferry, or the way to the mill.
    sells: {lantern: 4}     # he quotes this price and charges it
    behaviour:              # a list runs in order, and then starts again
      - wait: 60
      - emote: coils a rope.
