npcs:
  npc: {name: Tatterwick, position: [0, 0], knows: [lore]}
