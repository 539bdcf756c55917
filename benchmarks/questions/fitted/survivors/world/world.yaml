npcs:
  npc: {name: Denise, position: [0, 0], knows: [lore]}
