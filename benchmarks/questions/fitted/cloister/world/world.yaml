npcs:
  npc: {name: Novice Anselm, position: [0, 0], knows: [lore]}
