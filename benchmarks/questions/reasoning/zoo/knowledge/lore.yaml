facts:
  Rumba: {kind: animal, species: lion, eats: [beef, chicken], lives in: Big Cat Rocks, looked after by: Hassan, weighs: 190 kg, age: 9, comes from: Kenya}
  Nala: {kind: animal, species: lion, eats: [beef], lives in: Big Cat Rocks, looked after by: Hassan, weighs: 130 kg, age: 7, comes from: Kenya}
  Raja: {kind: animal, species: tiger, eats: [beef, chicken], lives in: Big Cat Rocks, looked after by: Hassan, weighs: 220 kg, age: 11, comes from: India}
  Tembo: {kind: animal, species: elephant, eats: [hay, apples, bananas], lives in: Sunny Plains, looked after by: Bridget, weighs: 4800 kg, age: 32, comes from: Tanzania}
  Stretch: {kind: animal, species: giraffe, eats: [leaves, carrots], lives in: Sunny Plains, looked after by: Bridget, weighs: 1100 kg, age: 12, comes from: Kenya}
  Ziggy: {kind: animal, species: zebra, eats: [hay, carrots], lives in: Sunny Plains, looked after by: Tom, weighs: 320 kg, age: 6, comes from: Tanzania}
  Bubbles: {kind: animal, species: hippo, eats: [hay, lettuce], lives in: Muddy Lagoon, looked after by: Tom, weighs: 1500 kg, age: 20, comes from: Uganda}
  Snap: {kind: animal, species: crocodile, eats: [chicken, fish], lives in: Muddy Lagoon, looked after by: Carlos, weighs: 400 kg, age: 45, comes from: Egypt}
  Pip: {kind: animal, species: penguin, eats: [fish], lives in: Icy Bay, looked after by: Freya, weighs: 4 kg, age: 3, comes from: Chile}
  Waddles: {kind: animal, species: penguin, eats: [fish, squid], lives in: Icy Bay, looked after by: Freya, weighs: 5 kg, age: 8, comes from: Chile}
  Pebble: {kind: animal, species: penguin, eats: [fish], lives in: Icy Bay, looked after by: Freya, weighs: 2 kg, age: 1}
  Splash: {kind: animal, species: seal, eats: [fish, squid], lives in: Icy Bay, looked after by: Freya, weighs: 95 kg, age: 10, comes from: Scotland}
  Kongo: {kind: animal, species: gorilla, eats: [leaves, bananas, apples], lives in: Jungle House, looked after by: Mei, weighs: 170 kg, age: 24, comes from: Uganda}
  Coco: {kind: animal, species: monkey, eats: [bananas, crickets], lives in: Jungle House, looked after by: Mei, weighs: 7 kg, age: 5, comes from: Brazil}
  Rio: {kind: animal, species: parrot, eats: [seeds, apples], lives in: Jungle House, looked after by: Anika, weighs: 900 g, age: 28, comes from: Brazil}
  Dozy: {kind: animal, species: sloth, eats: [leaves], lives in: Jungle House, looked after by: Anika, weighs: 6 kg, age: 14, comes from: Peru}
  Bao: {kind: animal, species: panda, eats: [bamboo, apples], lives in: Misty Grove, looked after by: Mei, weighs: 105 kg, age: 13, comes from: China}
  Sheldon: {kind: animal, species: tortoise, eats: [lettuce, carrots], lives in: Reptile Cave, looked after by: Carlos, weighs: 150 kg, age: 88, comes from: Ecuador}
  Noodle: {kind: animal, species: snake, eats: [mice], lives in: Reptile Cave, looked after by: Carlos, weighs: 30 kg, age: 15, comes from: India}
  Dot: {kind: animal, species: gecko, eats: [crickets], lives in: Reptile Cave, looked after by: Carlos, weighs: 60 g, age: 2}
  Clover: {kind: animal, species: rabbit, eats: [hay, lettuce, carrots], lives in: Petting Farm, looked after by: Tom, weighs: 3 kg, age: 4, comes from: England}
  Gruff: {kind: animal, species: goat, eats: [hay, apples], lives in: Petting Farm, weighs: 55 kg, age: 16, comes from: England}
  Hassan: {kind: keeper, age: 44, speaks: [English, Arabic], comes from: Morocco}
  Bridget: {kind: keeper, age: 57, speaks: [English], comes from: Ireland}
  Tom: {kind: keeper, age: 23, speaks: [English, French], comes from: Canada}
  Carlos: {kind: keeper, age: 36, speaks: [English, Spanish], comes from: Mexico}
  Freya: {kind: keeper, age: 29, speaks: [English, Norwegian], comes from: Norway}
  Mei: {kind: keeper, age: 41, speaks: [English, Chinese, French], comes from: China}
  Anika: {kind: keeper, age: 26, speaks: [English, German]}
  Big Cat Rocks: {kind: enclosure, covers: 3000 square metres, opens at: 10 am, stands near: north gate}
  Sunny Plains: {kind: enclosure, covers: 12000 square metres, opens at: 9 am, stands near: picnic lawn}
  Muddy Lagoon: {kind: enclosure, covers: 2200 square metres, opens at: 9 am, stands near: wooden bridge}
  Icy Bay: {kind: enclosure, covers: 1400 square metres, opens at: 10 am, stands near: cafe}
  Jungle House: {kind: enclosure, covers: 1800 square metres, opens at: 11 am, stands near: gift shop}
  Misty Grove: {kind: enclosure, covers: 950 square metres, opens at: 10 am, stands near: gift shop}
  Reptile Cave: {kind: enclosure, covers: 400 square metres, opens at: 11 am, stands near: north gate}
  Petting Farm: {kind: enclosure, covers: 700 square metres, opens at: 9 am, stands near: playground}
  beef: {kind: food, costs: 12 pounds, kept in: freezer}
  chicken: {kind: food, costs: 7 pounds, kept in: freezer}
  fish: {kind: food, costs: 8 pounds, kept in: freezer}
  squid: {kind: food, costs: 14 pounds, kept in: freezer}
  mice: {kind: food, costs: 10 pounds, kept in: freezer}
  hay: {kind: food, costs: 1 pound, kept in: barn}
  leaves: {kind: food, costs: 2 pounds, kept in: barn}
  bamboo: {kind: food, costs: 9 pounds, kept in: greenhouse}
  apples: {kind: food, costs: 4 pounds, kept in: pantry}
  bananas: {kind: food, costs: 5 pounds, kept in: pantry}
  seeds: {kind: food, costs: 6 pounds, kept in: pantry}
  carrots: {kind: food, costs: 2 pounds, kept in: fridge}
  lettuce: {kind: food, costs: 3 pounds, kept in: fridge}
  crickets: {kind: food, costs: 11 pounds, kept in: greenhouse}
