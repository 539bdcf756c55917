npcs:
  npc: {name: Tic-Tac Charlie, position: [0, 0], knows: [lore]}
