npcs:
  npc: {name: Gondolier Nevio, position: [0, 0], knows: [lore]}
