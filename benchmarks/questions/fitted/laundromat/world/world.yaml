npcs:
  npc: {name: Dolores Pike, position: [0, 0], knows: [lore]}
