npcs:
  npc: {name: Chief Mags, position: [0, 0], knows: [lore]}
