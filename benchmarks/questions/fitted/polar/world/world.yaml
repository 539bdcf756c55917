npcs:
  npc: {name: Engineer Halvorsen, position: [0, 0], knows: [lore]}
