# Whole sentences that ask after what has just been said.
remarks:
  why:
    - why (is that|is it|was that|is this|would that be|was it|)
    - why (do|did|would) you (say|think|believe) (that|it|this|)
    - why (is|was|would) (he|she|they|that|it) (do|do that|do it|like that|)
    - why did (he|she|they|that|it) (do that|do it|happen|)
    - what (is|was) reason|cause (for that|for it|of that|of it|)
    - (for what|any) reason
    - what for
    - what makes you say|think (that|it|)
    - (can you|could you|) (explain|tell me) why
    - do you know why
  source:
    - who (told you|said) (that|this|it|about it|about that|all that|all this|)
    - (who says|says who|according to who|according to whom) (that|)
    - how (do|would|did|could|can) you know (that|this|it|about it|about that|all that|all this|)
    - how (can you be|are you) (sure|certain) (of that|about that|)
    - (where|how) did you (hear|learn|find out) (that|this|it|about it|about that|of it|of that|) (from|)
    - where did you get (that|this|it) from
    - (who|whom) did you (hear|learn|get) (that|this|it) from
    - from (who|whom)
    - (what is|who is|what was|who was|) your source|sources
    - is (that|this|it) (hearsay|gossip|rumour|rumor)
    - did (somebody|someone|anybody|anyone) tell you (that|this|)

# The predicates that answer them, in order. P is the predicate of the fact that was last told.
grounds:
  why: [P reason, reason for P, P cause, cause of P, reason, cause, why]
  source: [P source]
