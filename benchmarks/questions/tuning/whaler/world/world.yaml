npcs:
  npc: {name: Widow Tarr, position: [0, 0], knows: [lore]}
