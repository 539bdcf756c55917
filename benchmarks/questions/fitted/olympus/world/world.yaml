npcs:
  npc: {name: Porter Pylos, position: [0, 0], knows: [lore]}
