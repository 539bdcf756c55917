npcs:
  npc: {name: Ned Harbin, position: [0, 0], knows: [lore]}
