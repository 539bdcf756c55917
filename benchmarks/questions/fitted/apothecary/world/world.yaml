npcs:
  npc: {name: Mother Sedge, position: [0, 0], knows: [lore]}
