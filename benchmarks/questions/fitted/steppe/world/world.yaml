npcs:
  npc: {name: Grandmother Oyun, position: [0, 0], knows: [lore]}
