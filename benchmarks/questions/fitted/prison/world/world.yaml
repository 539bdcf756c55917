npcs:
  npc: {name: Lenny Two-Stamps, position: [0, 0], knows: [lore]}
