npcs:
  npc: {name: Marlowe, position: [0, 0], knows: [lore]}
