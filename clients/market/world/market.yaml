# Nobody has a position here. The engine says where they are.
world: {name: Market}
npcs:
  gorun: {name: Gorun, knows: market, sells: {ham: 3}}
  maud: {name: Maud, knows: market}
items:
  ham: {}
endings:
  hero: {title: Hero of the market, text: The watch comes running.}
