npcs:
  npc: {name: Corporal Brandt, position: [0, 0], knows: [lore]}
