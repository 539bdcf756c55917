npcs:
  npc: {name: Odderick, position: [0, 0], knows: [lore]}
