npcs:
  npc: {name: Edith Marlowe, position: [0, 0], knows: [lore]}
