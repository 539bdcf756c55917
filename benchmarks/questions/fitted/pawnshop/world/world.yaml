npcs:
  npc: {name: Sal Marchetti, position: [0, 0], knows: [lore]}
