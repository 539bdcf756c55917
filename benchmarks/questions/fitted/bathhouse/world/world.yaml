npcs:
  npc: {name: Oyuna, position: [0, 0], knows: [lore]}
