npcs:
  npc: {name: Tutor Pell, position: [0, 0], knows: [lore]}
