npcs:
  npc: {name: Chief Okonkwo, position: [0, 0], knows: [lore]}
