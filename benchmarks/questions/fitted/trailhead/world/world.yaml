npcs:
  npc: {name: Ranger Odell, position: [0, 0], knows: [lore]}
