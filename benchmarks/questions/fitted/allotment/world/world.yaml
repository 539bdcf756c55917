npcs:
  npc: {name: Dilys Plumtree, position: [0, 0], knows: [lore]}
