npcs:
  npc: {name: Doc Reyes, position: [0, 0], knows: [lore]}
