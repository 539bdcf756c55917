npcs:
  npc: {name: Mrs Pickle, position: [0, 0], knows: [lore]}
