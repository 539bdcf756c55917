npcs:
  npc: {name: KEPLER, position: [0, 0], knows: [lore]}
