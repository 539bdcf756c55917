# Plain questions that no `asked_as` should take from the predicate that they ask for.
probes:
  about: ["tell me about the {subject}", "what is the {subject}?", "who is {subject}?"]
  location: ["where is the {subject}?", "how do I get to the {subject}?"]
  price: ["how much is the {subject}?", "what does the {subject} cost?"]
probe for any: "what is the {predicate} of the {subject}?"
probe for a place: "where is {subject}?"
probes for a name: ["tell me about {subject}", "what is the {subject}?"]

# Before an everyday word, these show that the place is meant.
definite: [the, our, my]

# The words of `the mill lies some 40 metres due north of the pump`, by their letters in claims.py.
bearings:
  L: [is, are, be, can, lie, lies, stand, stands, sit, sits, located, situated, found]
  W: [just, due, far, further, farther, directly, right, some, about, roughly, little, way, short,
    long, walk, bit, to, "on", off, away, out]
  M: [m, metre, metres, meter, meters]
  S: [side, end, edge]
  O: [of]
  H: [here]
  D: [the, our, my]
  A: [a, an]
  I: [it, they]
  T: [that, which]
  F: [find, try, visit]
  "&": [and, but]
