npcs:
  npc: {name: Brother Odo, position: [0, 0], knows: [lore]}
