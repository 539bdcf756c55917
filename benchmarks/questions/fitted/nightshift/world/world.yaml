npcs:
  npc: {name: Des Malloy, position: [0, 0], knows: [lore]}
