npcs:
  npc: {name: Hob, position: [0, 0], knows: [lore]}
  greta: {name: Greta Stone, position: [300, 0], knows: [], pronoun: she}
  tam: {name: Tam, position: [600, 0], knows: [], pronoun: he}
