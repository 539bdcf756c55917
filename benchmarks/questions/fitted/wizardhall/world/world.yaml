npcs:
  npc: {name: Dame Philippa, position: [0, 0], knows: [lore]}
