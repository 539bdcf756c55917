npcs:
  npc: {name: Old Wilf, position: [0, 0], knows: [lore]}
