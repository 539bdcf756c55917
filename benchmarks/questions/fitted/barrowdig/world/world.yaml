npcs:
  npc: {name: Professor Winifred Ames, position: [0, 0], knows: [lore]}
