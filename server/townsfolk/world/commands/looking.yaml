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
# The verbs of other adventure games. Done to something that has a description, each is a look at it.
handles:
  - use|try|push|pull|press|move|shift|lift|turn|twist|shake|touch|feel|rub|smell|sniff|taste|kick|hit|break|smash
  - force|pry|cut|dig|climb|enter|close|shut|lock|light|burn|ring|insert|fill|empty|eat|drink|wear|wield|attack|kill|feed|pet
  - (listen to|listen at|knock|knock on|knock at|sit on|sit in|sit at|stand on|climb up|climb into|reach into|reach in|dig in|dig up|pry open|force open|break open|turn on|turn off|switch on|switch off|put on)
# `unlock the desk with the key`, `use the key on the desk`.
with: [with, using]
onto: ["on", in, into]
# With one of these after the verb, a line is speech: `take care`, `hit me`.
no_things: [me, us, you, your, yourself, care, lost, luck, well, ready, going, started]
# `what does the letter say`
reads_as: [what does, what do, (what is|what's|whats) written]
says: [say, read]
