npcs:
  npc: {name: Kalani Reyes, position: [0, 0], knows: [lore]}
