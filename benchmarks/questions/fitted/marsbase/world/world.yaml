npcs:
  npc: {name: Imre Sandoval, position: [0, 0], knows: [lore]}
