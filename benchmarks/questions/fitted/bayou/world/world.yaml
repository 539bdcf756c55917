npcs:
  npc: {name: Tante Zo, position: [0, 0], knows: [lore]}
