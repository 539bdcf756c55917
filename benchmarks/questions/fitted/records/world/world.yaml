npcs:
  npc: {name: Quizmaster Dell, position: [0, 0], knows: [lore]}
