npcs:
  npc: {name: Hob Garrity, position: [0, 0], knows: [lore]}
