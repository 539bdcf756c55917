npcs:
  npc: {name: Sal the Barman, position: [0, 0], knows: [lore]}
