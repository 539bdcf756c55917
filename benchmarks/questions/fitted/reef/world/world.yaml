npcs:
  npc: {name: Divemaster Lani, position: [0, 0], knows: [lore]}
