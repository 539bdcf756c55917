npcs:
  npc: {name: Mrs Honor Pell, position: [0, 0], knows: [lore]}
