npcs:
  npc: {name: Maureen Platt, position: [0, 0], knows: [lore]}
