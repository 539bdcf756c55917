npcs:
  npc: {name: Okiku, position: [0, 0], knows: [lore]}
