npcs:
  npc: {name: Crier Dunstan, position: [0, 0], knows: [lore]}
