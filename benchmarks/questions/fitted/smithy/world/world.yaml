npcs:
  npc: {name: Brannoch the Smith, position: [0, 0], knows: [lore]}
