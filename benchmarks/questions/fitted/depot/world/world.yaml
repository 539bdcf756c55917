npcs:
  npc: {name: Juno Okafor, position: [0, 0], knows: [lore]}
