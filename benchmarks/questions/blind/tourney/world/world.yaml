npcs:
  npc: {name: Herald Tancred, position: [0, 0], knows: [lore]}
