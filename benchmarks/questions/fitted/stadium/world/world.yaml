npcs:
  npc: {name: Mick Doyle, position: [0, 0], knows: [lore]}
