npcs:
  npc: {name: Mr Tibbs, position: [0, 0], knows: [lore]}
