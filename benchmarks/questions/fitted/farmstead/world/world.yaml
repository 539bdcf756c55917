npcs:
  npc: {name: Auntie Bea, position: [0, 0], knows: [lore]}
