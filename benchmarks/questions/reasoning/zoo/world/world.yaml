npcs:
  npc: {name: Guide Poppy, position: [0, 0], knows: [lore]}
