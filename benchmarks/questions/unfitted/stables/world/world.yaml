npcs:
  npc: {name: Hob, knows: [lore]}
