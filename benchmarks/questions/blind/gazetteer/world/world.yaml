npcs:
  npc: {name: Registrar Imre, position: [0, 0], knows: [lore]}
