npcs:
  npc: {name: Snik, position: [0, 0], knows: [lore]}
