npcs:
  npc: {name: Chief Dunmore, position: [0, 0], knows: [lore]}
