npcs:
  npc: {name: Quartermaster Zahra, position: [0, 0], knows: [lore]}
