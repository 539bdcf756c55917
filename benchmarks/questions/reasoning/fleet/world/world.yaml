npcs:
  npc: {name: Quartermaster Ione, position: [0, 0], knows: [lore]}
