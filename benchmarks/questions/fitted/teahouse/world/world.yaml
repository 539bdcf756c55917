npcs:
  npc: {name: Master Genzo, position: [0, 0], knows: [lore]}
