npcs:
  npc: {name: Mott, position: [0, 0], knows: [lore]}
