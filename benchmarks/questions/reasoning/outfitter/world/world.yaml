npcs:
  npc: {name: Guide Pell, position: [0, 0], knows: [lore]}
