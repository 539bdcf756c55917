facts:
  gold coin: {kind: coin, worth: 20 silver}
  Ember Forge: {kind: stall, owner: Brunna, location: north row}
  Shield Wall: {kind: stall, owner: Tolvar, location: north row}
  Green Quiver: {kind: stall, owner: Corwin, location: east gate}
  Bubbling Pot: {kind: stall, owner: Yselle, location: fountain square}
  Honey Cart: {kind: stall, owner: Garrick, location: fountain square}
  Dusty Quill: {kind: stall, owner: Old Nabb, location: temple steps}
  Magpie Nest: {kind: stall, owner: Zafira, location: fountain square}
  Wayfarer Tent: {kind: stall, owner: Odalys, location: east gate}
  Brunna: {kind: trader, age: 52, spouse: Tolvar, hometown: Ironhollow, works at: Ember Forge}
  Tolvar: {kind: trader, age: 55, spouse: Brunna, hometown: Ironhollow, works at: Shield Wall}
  Yselle: {kind: trader, age: 29, spouse: Corwin, hometown: Mistfen, works at: Bubbling Pot}
  Corwin: {kind: trader, age: 33, spouse: Yselle, hometown: Oakmere, works at: Green Quiver}
  Old Nabb: {kind: trader, age: 81, hometown: Mistfen, works at: Dusty Quill}
  Pippa: {kind: trader, age: 19, hometown: Oakmere, works at: Honey Cart}
  Garrick: {kind: trader, age: 46, spouse: Maud, hometown: Oakmere, works at: Honey Cart}
  Maud: {kind: trader, age: 44, spouse: Garrick, hometown: Saltmarsh, works at: Wayfarer Tent}
  Zafira: {kind: trader, age: 38, spouse: Idris, hometown: Sunspire, works at: Magpie Nest}
  Idris: {kind: trader, age: 41, spouse: Zafira, hometown: Sunspire, works at: Dusty Quill}
  Hodge: {kind: trader, age: 24, hometown: Ironhollow, works at: Ember Forge}
  Wren: {kind: trader, age: 17, hometown: Mistfen, works at: Bubbling Pot}
  Kestrin: {kind: trader, age: 36, hometown: Saltmarsh, works at: Magpie Nest}
  Odalys: {kind: trader, age: 63, works at: Wayfarer Tent}
  iron sword: {kind: weapon, price: 12 gold, weight: 3 kg, seller: Brunna, material: iron}
  war hammer: {kind: weapon, price: 18 gold, weight: 7 kg, seller: Brunna, material: steel}
  bronze dagger: {kind: weapon, price: 15 silver, weight: 400 g, seller: Hodge, material: bronze}
  battle axe: {kind: weapon, price: 16 gold, weight: 5 kg, seller: Hodge, material: steel}
  longbow: {kind: weapon, price: 14 gold, weight: 1 kg, seller: Corwin, material: yew}
  crossbow: {kind: weapon, price: 25 gold, weight: 4 kg, seller: Corwin, material: oak}
  hunting spear: {kind: weapon, price: 6 gold, weight: 2 kg, seller: Corwin, material: ash}
  moonblade: {kind: weapon, price: 150 gold, weight: 1.5 kg, seller: Kestrin, material: mithril}
  chainmail: {kind: armour, price: 40 gold, weight: 11 kg, seller: Tolvar, material: steel}
  plate cuirass: {kind: armour, price: 90 gold, weight: 15 kg, seller: Tolvar, material: steel}
  round shield: {kind: armour, price: 8 gold, weight: 4 kg, seller: Tolvar, material: oak}
  horned helmet: {kind: armour, price: 10 gold, weight: 2.5 kg, seller: Tolvar, material: iron}
  leather boots: {kind: armour, price: 3 gold, weight: 1.2 kg, seller: Maud, material: leather}
  padded gloves: {kind: armour, price: 9 silver, weight: 200 g, seller: Maud, material: wool}
  healing potion: {kind: potion, price: 5 gold, weight: 300 g, seller: Yselle, colour: red}
  mana potion: {kind: potion, price: 7 gold, weight: 250 g, seller: Yselle, colour: blue}
  invisibility potion: {kind: potion, price: 60 gold, weight: 150 g, seller: Yselle, colour: grey}
  troll tonic: {kind: potion, price: 22 gold, weight: 600 g, seller: Yselle, colour: green}
  antidote: {kind: potion, price: 12 silver, weight: 100 g, seller: Wren, colour: green}
  sleeping draught: {kind: potion, price: 2 gold, weight: 350 g, seller: Wren, colour: purple}
  rye bread: {kind: food, price: 2 silver, weight: 500 g, seller: Pippa}
  plum tart: {kind: food, price: 4 silver, weight: 180 g, seller: Pippa}
  apple: {kind: food, price: 1 silver, weight: 120 g, seller: Pippa}
  goat cheese: {kind: food, price: 6 silver, weight: 900 g, seller: Garrick}
  smoked ham: {kind: food, price: 18 silver, weight: 3.5 kg, seller: Garrick}
  fireball scroll: {kind: scroll, price: 35 gold, weight: 50 g, seller: Old Nabb}
  frost scroll: {kind: scroll, price: 28 gold, weight: 60 g, seller: Old Nabb}
  teleport scroll: {kind: scroll, price: 75 gold, weight: 40 g, seller: Idris}
  warding scroll: {kind: scroll, price: 11 gold, weight: 70 g, seller: Idris}
  ruby ring: {kind: jewellery, price: 120 gold, weight: 20 g, seller: Zafira}
  jade amulet: {kind: jewellery, price: 45 gold, weight: 80 g, seller: Zafira}
  pearl earrings: {kind: jewellery, price: 30 gold, weight: 10 g, seller: Kestrin}
  rope: {kind: tool, price: 8 silver, weight: 2 kg, seller: Odalys}
  lantern: {kind: tool, price: 30 silver, weight: 800 g, seller: Odalys}
  lockpick: {kind: tool, price: 14 silver, weight: 30 g, seller: Odalys}
  shovel: {kind: tool, price: 1 gold, weight: 2.2 kg, seller: Maud}
  dragon egg: {kind: curio, weight: 9 kg, seller: Kestrin}
  cracked mirror: {kind: curio, price: 4 gold}
