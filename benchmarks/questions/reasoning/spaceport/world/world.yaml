npcs:
  npc: {name: Dockmaster Ruun, position: [0, 0], knows: [lore]}
