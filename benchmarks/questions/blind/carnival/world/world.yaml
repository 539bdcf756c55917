npcs:
  npc: {name: Barker Tolliver, position: [0, 0], knows: [lore]}
