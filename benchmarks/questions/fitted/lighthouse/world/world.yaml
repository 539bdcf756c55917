npcs:
  npc: {name: Keeper Morwen, position: [0, 0], knows: [lore]}
