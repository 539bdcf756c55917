npcs:
  npc: {name: Chamberlain Voss, position: [0, 0], knows: [lore]}
