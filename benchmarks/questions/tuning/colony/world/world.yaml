npcs:
  npc: {name: Dispatch, position: [0, 0], knows: [lore]}
