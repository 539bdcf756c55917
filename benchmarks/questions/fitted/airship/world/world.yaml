npcs:
  npc: {name: Cogsby, position: [0, 0], knows: [lore]}
