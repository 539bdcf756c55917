npcs:
  npc: {name: Scout Ilo Varga, position: [0, 0], knows: [lore]}
