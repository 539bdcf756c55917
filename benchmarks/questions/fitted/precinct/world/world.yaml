npcs:
  npc: {name: Sergeant Kowalski, position: [0, 0], knows: [lore]}
