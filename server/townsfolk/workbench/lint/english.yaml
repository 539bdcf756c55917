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

# The words of `The mill lies some 40 metres due north of the pump`.
lies: [is, are, lie, lies, stand, stands, sit, sits, located, situated, found, be, can, which]
on the way: [just, due, far, further, farther, well, directly, right, some, about, roughly, a,
  little, way, short, long, walk, bit, to, the, "on", off, away, out]
metres: [m, metre, metres, meter, meters]
sides: [side, end, edge]
itself: [it, they]
here: [here]
