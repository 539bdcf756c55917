# Whole sentences, matched word for word apart from articles, fillers and courtesies.
remarks:
  who:
    - (tell me|) (who|what) are you
    - (tell me|) who you are
    - who (am i|do i have the pleasure of) (talking|speaking) (to|with|)
    - who (might|would) you be
    - (tell me|) (what is|) your name
    - what (are you called|do they call you|should i call you|do i call you|can i call you)
    - (do you have|have you got) a name
    - introduce yourself
  self:
    - describe yourself
    - (tell me|) about yourself|you
    - what do you do (for a living|)
    - what is your job|story|role|trade
  health:
    - how (are|is) (you|things|it) (doing|going|keeping|)
    - how (do you do|goes it|have you been|is life|is business|is your day)
    - how is life treating you
    - are you ok
  topics:
    - (list|show|show me|list me|list your|your|tell me your|) topics|subjects|keywords
    - what (topics|subjects) (do you know|do you have|are there|can i ask about)
    - what (can|should|do|could) i (ask|ask you|say|talk) (about|)
    - what (do you know|can you tell me|can you talk|can we talk|do you talk) (about|)
    - (what|how) can you (do|help|help me) (with|)
    - (can you|could you|) help (me|)
    - i need help
    - talk|speak|chat (to|with|)
    - (tell me|do you know) something|anything
    - (any|got any|heard any|what is the|) news|rumours|gossip|advice|tips
    - what (should|do|can) i do
    - what is there to do
    - (i|) do not understand
    - (i am|) (lost|new)
  whereabouts:
    - (tell me|) where (am i|are we|i am|we are)
  here:
    - (tell me about|what about|describe) this (place|town|village|city|area)
    - (what|where) is this (place|town|village|city) (called|)
    - what (place|town|village|city) is this
  wares:
    - what (can i buy|is for sale|is on offer|have you got|do you have|have you got for sale|do you have for sale)
    - (anything|got anything|do you have anything) for sale
    - (i want to|can i|let us|want to) trade|shop|browse
  again:
    - (can you|could you|) (say|repeat) (that|it)
    - (repeat|pardon|what did you say)
  time:
    - (tell me|do you know|) (what is|) the time|hour
  farewell:
    - that (is|will be) all (for now|)
  back:
    - (i am|) back
    - it is me
  presence:
    - where are you (standing|at|)
    - are you there
  more:
    - (tell me|) more (about it|about that|about them|about him|about her|)
    - (what|anything) else (do you know|) (about it|about that|)
