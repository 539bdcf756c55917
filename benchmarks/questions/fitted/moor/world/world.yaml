npcs:
  npc: {name: Mrs Tibbet, position: [0, 0], knows: [lore]}
