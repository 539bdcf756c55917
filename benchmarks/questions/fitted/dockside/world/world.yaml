npcs:
  npc: {name: Clerk Tamsin, position: [0, 0], knows: [lore]}
