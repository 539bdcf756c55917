npcs:
  npc: {name: One-Eyed Meg, position: [0, 0], knows: [lore]}
