npcs:
  npc: {name: Rememberer Ilo, position: [0, 0], knows: [lore]}
