npcs:
  npc: {name: Mrs Garrow, position: [0, 0], knows: [lore]}
