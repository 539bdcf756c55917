npcs:
  npc: {name: Steward Jaz, position: [0, 0], knows: [lore]}
