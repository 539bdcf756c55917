npcs:
  npc: {name: Concierge Lucien, position: [0, 0], knows: [lore]}
