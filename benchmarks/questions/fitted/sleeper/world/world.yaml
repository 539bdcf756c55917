npcs:
  npc: {name: Attendant Marek, position: [0, 0], knows: [lore]}
