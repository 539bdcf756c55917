npcs:
  npc: {name: Receptionist Maureen, position: [0, 0], knows: [lore]}
