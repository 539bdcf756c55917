npcs:
  npc: {name: Dixie Malone, position: [0, 0], knows: [lore]}
