npcs:
  npc: {name: Porter Higgs, position: [0, 0], knows: [lore]}
