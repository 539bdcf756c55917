# What Odo tells everybody whom he passes: Gorun on the way to the pump, and the others at the inn.
facts:
  break-in:
    said_as: the break-in
    about: {value: There was a break-in at the chapel last night., spreads: true}
    culprit: {value: "It was one of my pigs, and it ate the flowers.", spreads: true}
