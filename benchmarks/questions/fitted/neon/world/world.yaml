npcs:
  npc: {name: Zik, position: [0, 0], knows: [lore]}
