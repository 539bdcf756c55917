facts:
  Indomitable: {kind: ship, class: battleship, captain: Helena Voss, base: Anchorage Prime, mass: 92000 tonnes, length: 1.8 km, crew: 2400, endurance: 180 days, weapons: [siege railgun, plasma lance, flak battery]}
  Sovereign: {kind: ship, class: battleship, captain: Marcus Okafor, base: Bastion Station, mass: 88000 tonnes, length: 1650 m, crew: two thousand, endurance: 150 days, weapons: [siege railgun, nova torpedo]}
  Leviathan: {kind: ship, class: carrier, captain: Ingrid Sato, base: Anchorage Prime, mass: 120000 tonnes, length: 2.4 km, crew: 3100, endurance: two hundred days, weapons: [flak battery, pulse laser]}
  Resolute: {kind: ship, class: cruiser, captain: Tomas Reyes, base: Bastion Station, mass: 31000 tonnes, length: 900 m, crew: 640, endurance: ninety days, weapons: [plasma lance, ion cannon]}
  Halcyon: {kind: ship, class: cruiser, captain: Priya Nair, base: Cinder Dock, mass: 28500 tonnes, length: 0.85 km, crew: six hundred, endurance: 100 days, weapons: [ion cannon, hornet missile]}
  Tempest: {kind: ship, class: cruiser, captain: Dmitri Kessler, base: Farwatch, mass: 34000 tonnes, length: 1.1 km, crew: 720, endurance: 120 days, weapons: [plasma lance, nova torpedo, pulse laser]}
  Vigilant: {kind: ship, class: frigate, captain: Amara Diallo, base: Farwatch, mass: 6200 tonnes, length: 320 m, crew: 140, endurance: 45 days, weapons: [hornet missile, pulse laser]}
  Corsair: {kind: ship, class: frigate, captain: Felix Brandt, base: Cinder Dock, mass: 5800 tonnes, length: 0.3 km, crew: one hundred and twenty, endurance: forty days, weapons: [coil gun, hornet missile]}
  Nightjar: {kind: ship, class: frigate, captain: Yuki Laurent, base: Drift Haven, mass: 4900 tonnes, length: 280 m, crew: ninety, endurance: 60 days, weapons: [nova torpedo, coil gun]}
  Sparrow: {kind: ship, class: scout, captain: Owen Pryce, base: Farwatch, mass: 85000 kg, length: 40 m, crew: four, endurance: 96 hours, weapons: [pulse laser]}
  Firefly: {kind: ship, class: scout, captain: Lucia Marin, base: Drift Haven, mass: 110 tonnes, length: fifty-five m, crew: six, endurance: five days, weapons: [coil gun]}
  Mercy: {kind: ship, class: hospital ship, captain: Samuel Adeyemi, base: Anchorage Prime, mass: 19000 tonnes, length: 600 m, crew: 450, endurance: 75 days}
  Packhorse: {kind: ship, class: freighter, captain: Greta Lindqvist, base: Cinder Dock, mass: 54000 tonnes, length: 1.3 km, crew: thirty-five, endurance: 240 days, weapons: [flak battery]}
  Dart: {kind: ship, class: courier, base: Bastion Station, mass: 42000 kg, length: 25 m, crew: two, endurance: 36 hours}
  Helena Voss: {kind: captain, age: 58, homeworld: Earth, service: thirty-six years}
  Marcus Okafor: {kind: captain, age: 54, homeworld: Mars, service: 31 years}
  Ingrid Sato: {kind: captain, age: sixty-one, homeworld: Titan, service: 40 years}
  Tomas Reyes: {kind: captain, age: 47, homeworld: Earth, service: 24 years}
  Priya Nair: {kind: captain, age: forty-three, homeworld: Luna, service: twenty years}
  Dmitri Kessler: {kind: captain, age: 50, homeworld: Mars, service: 28 years}
  Amara Diallo: {kind: captain, age: 38, homeworld: Europa, service: fifteen years}
  Felix Brandt: {kind: captain, age: 35, homeworld: Mars, service: 12 years}
  Yuki Laurent: {kind: captain, age: 41, homeworld: Titan, service: 19 years}
  Owen Pryce: {kind: captain, age: twenty-seven, homeworld: Luna, service: five years}
  Lucia Marin: {kind: captain, age: 29, homeworld: Earth, service: 7 years}
  Samuel Adeyemi: {kind: captain, age: 56, homeworld: Europa, service: 22 years}
  Greta Lindqvist: {kind: captain, age: 49, service: 26 years}
  siege railgun: {kind: weapon, mass: 400 tonnes, range: 9000 km, maker: Krell Foundry, refit time: twelve days}
  plasma lance: {kind: weapon, mass: 75 tonnes, range: 1200 km, maker: Helios Arms, refit time: 6 days}
  ion cannon: {kind: weapon, mass: 48000 kg, range: 2500 km, maker: Helios Arms, refit time: 72 hours}
  nova torpedo: {kind: weapon, mass: nine tonnes, range: 15000 km, maker: Orbital Dynamics, refit time: two days}
  hornet missile: {kind: weapon, mass: 650 kg, range: four thousand km, maker: Orbital Dynamics, refit time: 8 hours}
  pulse laser: {kind: weapon, mass: 1200 kg, range: 300 km, maker: Helios Arms, refit time: five hours}
  flak battery: {kind: weapon, mass: 14 tonnes, range: 8000 m, maker: Krell Foundry, refit time: 30 hours}
  coil gun: {kind: weapon, mass: 3 tonnes, range: sixty km, maker: Krell Foundry, refit time: 1 day}
  Anchorage Prime: {kind: base, orbits: Earth, berths: forty, personnel: 18000, diameter: 12 km, travel time: six hours}
  Bastion Station: {kind: base, orbits: Mars, berths: 24, personnel: 9500, diameter: 7 km, travel time: 3 days}
  Cinder Dock: {kind: base, orbits: Mercury, berths: sixteen, personnel: 4200, diameter: 3500 m, travel time: 60 hours}
  Farwatch: {kind: base, orbits: Neptune, berths: 8, personnel: eight hundred, diameter: 900 m, travel time: twenty-one days}
  Drift Haven: {kind: base, orbits: Saturn, berths: twelve, personnel: 1500, diameter: 2 km, travel time: 9 days}
