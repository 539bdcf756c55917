npcs:
  npc: {name: Hedda Brack, position: [0, 0], knows: [lore]}
