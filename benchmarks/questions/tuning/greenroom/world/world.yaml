npcs:
  npc: {name: Nora Quill, position: [0, 0], knows: [lore]}
