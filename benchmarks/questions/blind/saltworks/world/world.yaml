npcs:
  npc: {name: Yeva Marsh, position: [0, 0], knows: [lore]}
