npcs:
  npc: {name: Peg Trewin, position: [0, 0], knows: [lore]}
