npcs:
  npc: {name: Pennock, position: [0, 0], knows: [lore]}
