npcs:
  npc: {name: Surveyor Hob, position: [0, 0], knows: [lore]}
