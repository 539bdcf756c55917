npcs:
  npc: {name: Archivist Lume, position: [0, 0], knows: [lore]}
