npcs:
  npc: {name: Guide Samira, position: [0, 0], knows: [lore]}
