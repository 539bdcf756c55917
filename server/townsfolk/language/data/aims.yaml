# How a sentence opens, by what it is after. Where nothing written answers a line, it gets the
# saying `reply_KEY`, and is not asked back about facts that it only brushes. X is whoever is spoken of.
telling:
  hearsay:
    - X (says|said|tells me|told me|thinks|reckons|claims|swears|mentioned|asked me|seems to think)
    - (they|people|folk|some) (say|tell me|think)
    - (i hear|i heard|i have heard|i am told|i was told|word is|rumour has it|according to|apparently)
  advice:
    - (maybe|perhaps|i think|) you (really|) (should|ought to|could always|had better|might try|could try)
    - if i were you
  offer:
    - i (could|can) (always|) (help|put in|ask|bring|fetch|carry|talk to|speak to|tell|take a message|go and|do that|do it)
    - (let me help|i would be happy to|i would be glad to|i am happy to)
  account:
    - (i|we) (have|) (just|already|finally|even|) (found|saw|seen|met|spoke|spoken|talked|visited|noticed|watched|discovered|spotted|examined|searched|went|been to|looked)
  plan:
    - (i|we) (will|shall) (go|come|be back|keep|try|see|look|ask|head|bring|tell|think|have a look|do my best)
    - (i am|we are) (going to|gonna|off to|about to)
    - (i|we) (plan|intend|mean) to
asking:
  advice:
    - why (do not you|do you not|not)
    - have you (ever|) (tried|considered|thought of|thought about)
    - should not you
  guess:
    - what (would|will|might) (happen|you do|they do|he do|she do)
    - (what|who|where|when|why|how) do you (suppose|reckon|imagine|guess)
    - (what|who|where|when|why|how) do you think (the|a|it|he|she|they|that|this|will|would|happened|is|was|did)
    - do you (think|suppose|reckon|imagine)
    - (will|would) X ever
  feelings:
    - (does|do|did) (not|) (it|that|this) (not|) (ever|) (bother|upset|worry|scare|frighten|trouble|get lonely|get to)
    - (do|did) (not|) you (not|) (ever|) (feel|regret|love|miss|mind|wish|worry)
    - would you (ever|) (say yes|marry)
  reason: [why]
