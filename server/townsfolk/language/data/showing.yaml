# Ways to show a thing, which is X. Fillers, courtesies and the hearer's name are left out.
showing:
  # These can mean nothing else, so a player who lacks the thing is told so.
  plain:
    - (i|i will|let me|i want to|i need to|can i|may i|i have to|i would like to|) show (you|him|her|them|) X
    - (i|) (present|produce|hold up|hold out|pull out|take out|flash) the|this|these|my|a|an X
    - (can you|could you|will you|would you|) (look|have a look|take a look) at this|these|my X
    - (can you|could you|will you|would you|) (have a look|take a look) at the X
    - (can you|could you|will you|would you|) (see|read|examine|inspect|check out|behold) this|these X
    - (do you|) recognise|recognize this|these X
    - what do you make of this|these X
  # These show it only if the player holds it, and the NPC has a reply to being shown it.
  loose:
    - (can you|could you|will you|would you|) (look at|explain|read) the|this|these X
    - (do you|) know|remember this|these X
    - have you seen this|these X (before|)
    - (what about|how about|what is|what are|whose is|what do you think of|what do you think about) this|these X
    - (tell me about|what can you tell me about|what do you know about|do you know anything about) this|these X
    - is|are this|these (your X|X yours|X familiar)
    - does|do this|these X (look familiar|ring a bell|belong to you|mean anything)
    - here is|are the|a|an|my|your|this X
    - (look|) i (found|have found|have|have got|brought|brought you) this|these|a|an|the|your X
  # Idle words that count in these forms.
  kept: [here]
  # May come before the hearer's name, or before a `you`.
  before_a_hearer: [to, the]
  # After a thing's name, these start something else: `the letter that I found`.
  after_a_name: [that, what]
  # Every form has one of these words, so a line with none is not looked at.
  cues: [show, present, produce, hold, pull, out, flash, look, this, these, explain, read, here, found, have, ve, brought]
