npcs:
  npc: {name: Prefect Isolde, position: [0, 0], knows: [lore]}
