facts:
  Vera Koss: {kind: trader, age: 44, species: human, homeworld: Tessaly, guild: Orion Combine, partner: Dax Moro}
  Dax Moro: {kind: trader, age: 36, species: human, homeworld: Brannock, guild: Orion Combine, partner: Vera Koss}
  Ixil: {kind: trader, age: 131, species: Veshi, homeworld: Ombra, guild: Free Haulers}
  Juno Park: {kind: trader, age: 27, species: human, homeworld: Tessaly, guild: Free Haulers, mentor: Ixil}
  Grum: {kind: trader, age: 68, species: Korrag, homeworld: Cinder}
  Sable: {kind: trader, age: 12, species: android, guild: Free Haulers}
  Teth: {kind: trader, age: 85, species: Veshi, homeworld: Nerida, guild: Orion Combine}
  Kestrel: {kind: ship, class: courier, captain: Juno Park, speed: 920 km/s, capacity: 40 tonnes, crew: 2, cargo: [medicine], destination: Ombra, built at: Tessaly}
  Iron Mule: {kind: ship, class: freighter, captain: Grum, speed: 210 km/s, capacity: 1800 tonnes, crew: 14, cargo: [titanium, coolant], destination: Tessaly, built at: Brannock}
  Long Wager: {kind: ship, class: freighter, captain: Vera Koss, speed: 340 km/s, capacity: 1200 tonnes, crew: 11, cargo: [grain, medicine], destination: Cinder, built at: Brannock}
  Pale Moth: {kind: ship, class: courier, captain: Ixil, speed: 780 km/s, capacity: 65 tonnes, crew: 3, cargo: [spice, silk], destination: Nerida}
  Halcyon: {kind: ship, class: liner, captain: Dax Moro, speed: 500 km/s, capacity: 300 tonnes, crew: 46, cargo: [silk, grain], destination: Nerida, built at: Tessaly}
  Deep Drum: {kind: ship, class: tanker, captain: Teth, speed: 150 km/s, capacity: 2600 tonnes, crew: 8, cargo: [coolant], destination: Cinder, built at: Brannock}
  Wisp: {kind: ship, class: scout, captain: Sable, speed: 1100 km/s, capacity: 10 tonnes, crew: 1}
  Tessaly: {kind: planet, climate: temperate, gravity: 1.0 g, population: 9000000, distance: 4 light years, moons: 1, system: Aurel, governor: Lio Chen}
  Brannock: {kind: planet, climate: frozen, gravity: 1.4 g, population: 2500000, distance: 11 light years, moons: 3, system: Aurel, governor: Hilde Stroud}
  Ombra: {kind: planet, climate: desert, gravity: 0.8 g, population: 640000, distance: 19 light years, moons: 2, system: Kappa}
  Cinder: {kind: planet, climate: volcanic, gravity: 1.9 g, population: 72000, distance: 26 light years, moons: 0, system: Kappa, governor: Oma Rusk}
  Nerida: {kind: planet, climate: oceanic, gravity: 0.9 g, population: 4100000, distance: 7 light years, moons: 5, system: Aurel}
  Yarrow: {kind: planet, climate: desert, gravity: 0.5 g, population: 3000, distance: 42 light years, moons: 4, system: Zeller}
  Hollow Moon: {kind: station, distance: 15 light years}
  Tollgate: {kind: station, population: 800}
  spice: {kind: cargo, price: 900 credits, origin: Ombra, category: luxury}
  silk: {kind: cargo, price: 650 credits, origin: Nerida, category: luxury}
  titanium: {kind: cargo, price: 280 credits, origin: Cinder, category: industrial}
  coolant: {kind: cargo, price: 75 credits, origin: Brannock, category: industrial}
  grain: {kind: cargo, price: 20 credits, origin: Tessaly, category: essential}
  medicine: {kind: cargo, price: 410 credits, origin: Tessaly, category: essential}
  scrap: {kind: cargo, price: 8 credits, category: industrial}
  Orion Combine: {kind: guild, headquarters: Tessaly, dues: 500 credits}
  Free Haulers: {kind: guild, headquarters: Yarrow}
