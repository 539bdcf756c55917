npcs:
  npc: {name: Hattie Boone, position: [0, 0], knows: [lore]}
