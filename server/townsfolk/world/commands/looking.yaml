# After the verb: `look closely at the desk`, `look under the bed`, `search through the papers`.
closely: [at, in, into, inside, under, underneath, beneath, behind, through, over, "on", upon, around,
  round, closely, closer, carefully]
this: [this]
# `search the room`.
this_place: [room, place, area, here, surroundings]

# The same in a player's own words, after any of the openings in `spoken.yaml`. These count only
# before the name of something within reach that has a description.
examines:
  - look|looking|examine|examining|inspect|inspecting|read|reading|search|searching|check|study|investigate|peer|open|unlock
  - (take|have) a (closer|close|good|quick|) look
  - check out
# `what does the letter say`
reads_as: [what does, what do, (what is|what's|whats) written]
says: [say, read]
