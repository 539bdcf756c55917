facts:
  Sir Aldric: {kind: knight, age: 34, height: 185 cm, home: Westmarch, rides: Thunder, lodges at: Gilded Spur, wins: 12, emblem: lion, squire: Pip}
  Dame Isolde: {kind: knight, age: 29, height: 174 cm, home: Ravenmoor, rides: Snowdrop, lodges at: Gilded Spur, wins: 15, emblem: falcon, squire: Wren}
  Sir Bertram: {kind: knight, age: 52, height: 178 cm, home: Westmarch, rides: Barley, lodges at: Crooked Crown, wins: 21, emblem: boar, squire: Colm}
  Sir Gareth: {kind: knight, age: 23, height: 192 cm, home: Saltcliff, rides: Ember, lodges at: Sleeping Fox, wins: 3, emblem: stag}
  Dame Rowena: {kind: knight, age: 38, height: 169 cm, home: Highfell, rides: Midnight, lodges at: Crooked Crown, wins: 9, emblem: wolf}
  Sir Osmund: {kind: knight, age: 45, height: 181 cm, home: Ravenmoor, rides: Biscuit, lodges at: Gilded Spur, wins: 7, emblem: bear}
  Pip: {kind: squire, age: 14, home: Saltcliff}
  Wren: {kind: squire, age: 17, home: Highfell}
  Colm: {kind: squire, age: 19, home: Westmarch}
  Hilda: {kind: merchant, age: 47, trade: blacksmith, home: Highfell, works at: Forge Row}
  Jory: {kind: merchant, age: 31, trade: bowyer, home: Saltcliff, works at: North Field}
  Maud: {kind: merchant, age: 63, trade: baker, works at: Market Green}
  Fenwick: {kind: merchant, age: 40, trade: armourer, home: Ravenmoor, works at: Forge Row}
  Agnes: {kind: innkeeper, age: 56, brother: Fenwick}
  Tobias: {kind: innkeeper, age: 49, wife: Hilda}
  Nell: {kind: innkeeper, age: 27, mother: Maud}
  Thunder: {kind: horse, colour: black, breed: destrier, age: 8, weight: 720 kg, speed: 28 mph}
  Snowdrop: {kind: horse, colour: white, breed: courser, age: 6, weight: 540 kg, speed: 36 mph}
  Barley: {kind: horse, colour: brown, breed: destrier, age: 16, weight: 760 kg, speed: 22 mph}
  Ember: {kind: horse, colour: chestnut, breed: courser, age: 4, weight: 510 kg, speed: 39 mph}
  Midnight: {kind: horse, colour: black, breed: destrier, age: 10, weight: 690 kg, speed: 31 mph}
  Biscuit: {kind: horse, colour: grey, breed: palfrey, age: 11, weight: 470 kg, speed: 25 mph}
  Gilded Spur: {kind: inn, keeper: Agnes, location: Castle Hill, room price: 18 coins, beds: 24, serves: [wine, venison]}
  Crooked Crown: {kind: inn, keeper: Tobias, location: Market Green, room price: 9 coins, beds: 32, serves: [ale, stew]}
  Sleeping Fox: {kind: inn, keeper: Nell, location: River Meadow, room price: 5 coins, beds: 10, serves: [ale, cider, trout]}
  longsword: {kind: weapon, price: 85 coins, weight: 2 kg, material: steel, seller: Hilda}
  war hammer: {kind: weapon, price: 60 coins, weight: 4 kg, material: iron, seller: Hilda}
  lance: {kind: weapon, price: 25 coins, weight: 6 kg, material: ash, seller: Jory}
  longbow: {kind: weapon, price: 45 coins, weight: 1 kg, material: yew, seller: Jory}
  great helm: {kind: armour, price: 70 coins, weight: 3 kg, material: steel, seller: Fenwick}
  breastplate: {kind: armour, price: 140 coins, weight: 9 kg, material: steel, seller: Fenwick}
  kite shield: {kind: armour, price: 35 coins, weight: 5 kg, material: oak, seller: Fenwick}
  pork pie: {kind: food, price: 4 coins, seller: Maud}
  honey cake: {kind: food, price: 3 coins, seller: Maud}
  baked apple: {kind: food, price: 2 coins, seller: Maud}
  Grand Joust: {kind: event, day: Sunday, location: Castle Hill, entry fee: 30 coins, prize: 500 coins, judge: Agnes, champion: Dame Isolde, entrants: [Sir Aldric, Dame Isolde, Sir Bertram, Sir Osmund]}
  Melee: {kind: event, day: Saturday, location: North Field, entry fee: 20 coins, prize: 300 coins, judge: Hilda, champion: Sir Bertram, entrants: [Sir Bertram, Dame Rowena, Sir Gareth]}
  Archery Contest: {kind: event, day: Friday, location: North Field, entry fee: 6 coins, prize: 80 coins, judge: Jory, champion: Wren, entrants: [Wren, Colm, Dame Rowena]}
  Steeplechase: {kind: event, day: Saturday, location: River Meadow, entry fee: 12 coins, prize: 150 coins, judge: Tobias, champion: Sir Gareth, entrants: [Sir Gareth, Dame Isolde]}
