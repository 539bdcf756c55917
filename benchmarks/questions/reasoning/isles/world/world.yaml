npcs:
  npc: {name: Chartkeeper Wen, position: [0, 0], knows: [lore]}
