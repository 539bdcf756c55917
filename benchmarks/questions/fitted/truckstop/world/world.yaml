npcs:
  npc: {name: Earl Tibbets, position: [0, 0], knows: [lore]}
