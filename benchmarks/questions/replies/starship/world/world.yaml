npcs:
  npc: {name: Ilse, position: [0, 0], knows: [lore]}
  kade: {name: Commander Kade, position: [300, 0], knows: [], pronoun: he}
  okoro: {name: Doctor Okoro, position: [600, 0], knows: [], pronoun: she}
