npcs:
  npc: {name: Desk Clerk Maya, position: [0, 0], knows: [lore]}
