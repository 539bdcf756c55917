npcs:
  npc: {name: Hester Quill, position: [0, 0], knows: [lore]}
