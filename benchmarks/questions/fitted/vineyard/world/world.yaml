npcs:
  npc: {name: Odile Farge, position: [0, 0], knows: [lore]}
