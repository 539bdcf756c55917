npcs:
  npc: {name: Optio Marcus, position: [0, 0], knows: [lore]}
