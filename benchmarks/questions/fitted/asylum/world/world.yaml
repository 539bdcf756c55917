npcs:
  npc: {name: Porter Grimsby, position: [0, 0], knows: [lore]}
