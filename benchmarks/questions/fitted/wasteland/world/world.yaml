npcs:
  npc: {name: Scab, position: [0, 0], knows: [lore]}
