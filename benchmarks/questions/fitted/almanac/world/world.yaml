npcs:
  npc: {name: Librarian Quill, position: [0, 0], knows: [lore]}
