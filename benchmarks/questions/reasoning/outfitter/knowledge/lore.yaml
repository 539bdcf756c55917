facts:
  Black Anvil: {kind: shop, owner: Borin, district: Forge Row, opens at: dawn}
  Green Flask: {kind: shop, owner: Selma, district: Market Ward, opens at: noon}
  Bent Feather: {kind: shop, owner: Tilda, district: Market Ward}
  Curio Corner: {kind: shop, owner: Quill, district: Dockside, opens at: dusk}
  Tin Turtle: {kind: shop, district: Forge Row}
  iron sword: {kind: weapon, price: 45 gold, damage: 12, weight: 3 kg, material: iron, sold at: Black Anvil, made by: Borin}
  war hammer: {kind: weapon, price: 80 gold, damage: 19, weight: 8 kg, material: iron, sold at: Black Anvil, made by: Borin}
  battle axe: {kind: weapon, price: 95 gold, damage: 22, weight: 6 kg, material: steel, sold at: Black Anvil, made by: Hedda}
  silver dagger: {kind: weapon, price: 60 gold, damage: 7, weight: 0.5 kg, material: silver, sold at: Curio Corner}
  longbow: {kind: weapon, price: 70 gold, damage: 14, weight: 1.5 kg, material: yew, sold at: Bent Feather, made by: Tilda}
  crossbow: {kind: weapon, price: 130 gold, damage: 17, weight: 4 kg, material: steel, sold at: Bent Feather, made by: Hedda}
  quarterstaff: {kind: weapon, price: 9 gold, damage: 5, weight: 2 kg, material: oak, sold at: Bent Feather}
  healing potion: {kind: potion, price: 15 gold, colour: red, sold at: Green Flask, brewed by: Selma, ingredients: [bloodmoss, honey]}
  mana potion: {kind: potion, price: 25 gold, colour: blue, sold at: Green Flask, brewed by: Selma, ingredients: [moonleaf, honey]}
  swiftness potion: {kind: potion, price: 35 gold, colour: yellow, duration: 10 minutes, sold at: Green Flask, brewed by: Wick, ingredients: [ginger, moonleaf]}
  invisibility potion: {kind: potion, price: 150 gold, duration: 3 minutes, sold at: Curio Corner, brewed by: Quill}
  strength potion: {kind: potion, price: 40 gold, colour: red, duration: 20 minutes, sold at: Curio Corner, ingredients: [ginger, boar tusk]}
  leather jerkin: {kind: armour, price: 30 gold, defence: 4, weight: 5 kg, sold at: Tin Turtle}
  chainmail: {kind: armour, price: 120 gold, defence: 9, weight: 11 kg, sold at: Tin Turtle, made by: Hedda}
  breastplate: {kind: armour, price: 210 gold, defence: 13, weight: 14 kg, sold at: Black Anvil, made by: Borin}
  lantern: {kind: tool, price: 6 gold, sold at: Curio Corner}
  grappling hook: {kind: tool, weight: 2 kg, sold at: Tin Turtle}
  Sleepy Griffin: {kind: inn, owner: Marta, district: Market Ward, price: 8 gold, rooms: 12, serves: [stew, cider]}
  Drowned Rat: {kind: inn, owner: Jory, district: Dockside, price: 2 gold, rooms: 5, serves: [eel pie, ale]}
  Golden Stag: {kind: inn, owner: Aldous, district: Temple Hill, price: 20 gold, rooms: 18, serves: [venison, wine, cider]}
  Borin: {kind: person, job: blacksmith, race: dwarf, age: 112, lives in: Forge Row, spouse: Hedda}
  Hedda: {kind: person, job: blacksmith, race: dwarf, age: 98, lives in: Forge Row, spouse: Borin}
  Selma: {kind: person, job: alchemist, race: human, age: 54, lives in: Temple Hill, apprentice: Wick}
  Wick: {kind: person, job: alchemist, race: halfling, age: 17, lives in: Dockside}
  Tilda: {kind: person, job: bowyer, race: elf, age: 203, lives in: Market Ward}
  Quill: {kind: person, job: merchant, race: gnome, age: 76}
  Marta: {kind: person, job: innkeeper, race: human, age: 47, lives in: Market Ward, brother: Jory}
  Jory: {kind: person, job: innkeeper, race: human, age: 39, lives in: Dockside, sister: Marta}
  Aldous: {kind: person, job: innkeeper, age: 63, lives in: Temple Hill}
  Forge Row: {kind: district}
  Market Ward: {kind: district}
  Dockside: {kind: district}
  Temple Hill: {kind: district}
