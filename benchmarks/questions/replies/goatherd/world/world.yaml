npcs: {npc: {name: "Brunna", position: [0, 0], knows: [lore]}}
