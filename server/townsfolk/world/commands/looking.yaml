# After the verb: `look closely at the desk`, `look under the bed`, `search through the papers`.
closely: [at, in, into, inside, under, underneath, beneath, behind, through, over, "on", upon, around,
  round, closely, closer, carefully]
this: [this]
# `search the room`.
this_place: [room, place, area, here, surroundings]
