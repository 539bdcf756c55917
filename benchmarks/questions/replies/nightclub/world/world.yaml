npcs:
  npc: {name: Vera Lusk, position: [0, 0], knows: [lore]}
  dolan: {name: Dolan, position: [300, 0], knows: [], pronoun: he}
  mimi: {name: Mimi Carr, position: [600, 0], knows: [], pronoun: she}
