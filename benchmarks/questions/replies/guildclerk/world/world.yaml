npcs:
  npc: {knows: [lore]}
