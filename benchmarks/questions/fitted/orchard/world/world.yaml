npcs:
  npc: {name: Wren Okafor, position: [0, 0], knows: [lore]}
