npcs:
  npc: {name: Auntie Clover, position: [0, 0], knows: [lore]}
