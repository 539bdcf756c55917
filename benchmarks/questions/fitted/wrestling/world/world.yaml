npcs:
  npc: {name: Pops Delgado, position: [0, 0], knows: [lore]}
