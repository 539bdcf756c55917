npcs:
  npc: {name: Warden Brokka, position: [0, 0], knows: [lore]}
