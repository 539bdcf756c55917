npcs:
  npc: {name: Skald Ulfar, position: [0, 0], knows: [lore]}
