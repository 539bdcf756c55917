# Moraf and Gorun Iksa come from WorldForge's cyphesis, as does the idea of a village that runs on
# pigs. The words and the other people are ours. Metres; x runs east and y north.
world:
  name: Moraf
  spawns: [[12, 10]]
  earshot: 15
  purse: {coin: 10}

places:
  sty: {position: [-7, -9]}
  pump: {position: [30, 24]}
  butchery: {position: [46, -14]}
  inn: {position: [24, 54]}
  guardhouse: {position: [-24, 36]}
  jetty: {position: [84, 22]}
  mill: {position: [74, 70]}
  chapel: {position: [-18, 88]}
  south field: {position: [22, -62]}
  oaks: {position: [-82, 2]}
  forest: {position: [-108, 52]}
  mausoleum: {position: [-127, 149]}
  hollow stump: {position: [-60, 118], hidden: true}
