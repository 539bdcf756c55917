npcs:
  npc: {name: Auntie Thrum, position: [0, 0], knows: [lore]}
