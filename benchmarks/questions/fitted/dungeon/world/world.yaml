npcs:
  npc: {name: Grizzle, position: [0, 0], knows: [lore]}
