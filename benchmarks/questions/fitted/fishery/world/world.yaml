npcs:
  npc: {name: Nan Pickett, position: [0, 0], knows: [lore]}
