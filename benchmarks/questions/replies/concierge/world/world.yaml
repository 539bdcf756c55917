npcs:
  npc: {name: Aurel, position: [0, 0], knows: [lore]}
