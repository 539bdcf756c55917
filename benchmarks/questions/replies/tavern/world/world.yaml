npcs:
  npc: {name: Marta, position: [0, 0], knows: [lore]}
  osric: {name: Osric Vale, position: [300, 0], knows: [], pronoun: he}
  wren: {name: Wren, position: [600, 0], knows: [], pronoun: she}
