npcs:
  npc: {name: Mother Tansy, position: [0, 0], knows: [lore]}
