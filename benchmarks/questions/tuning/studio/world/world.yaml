npcs:
  npc: {name: Coordinator Dee, position: [0, 0], knows: [lore]}
