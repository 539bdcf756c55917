npcs:
  npc: {name: MERIDIAN, position: [0, 0], knows: [lore]}
