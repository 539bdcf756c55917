npcs:
  npc: {name: Miss Adler, position: [0, 0], knows: [lore]}
