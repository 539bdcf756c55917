npcs:
  npc: {name: Toll Keeper Wat, position: [0, 0], knows: [lore]}
