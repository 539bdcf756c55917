# What keeps a line from setting off a written reply that it is like, unless an example has it too.
claims:
  denies:
    - not|no|never|neither|nor|none|nobody|nothing|hardly|refuse|refused|refuses|doubt|deny|unlikely
    - impossible|innocent|blameless|withdraw|retract|reluctant|unwilling|framed
    - (take back|rule out|ruled out|far from|instead of|rather than|anyone but|anything but|stop|forget about)
  supposes:
    - (what if|suppose|supposing|imagine|pretend|hypothetically|theoretically|in theory|assuming|assume|let us say|say i)
    - maybe|perhaps|possibly|might|almost|nearly|someday|eventually|tempted|considering|unless|whether
    - (could have|may have|would have|could be|may be|could it be|thinking of|thinking about|was going to|one day|just kidding|only joking|just joking|wonder if|before i|not sure)
  # These suppose only where they open a clause: not in `check if it is ready`.
  opens_a_supposition: [if, were i, had i]
  # And not here, where they are manners.
  manners:
    - if you (please|would|could|can|will|do not mind|like|know|have)
    - if i (may|might|can|could)
    - if possible
  # Before a claim, these only say that it is the speaker's.
  owns_up: [(i|we) (think|believe|reckon|know|say|am sure|am certain|am convinced)]
  # After anybody but the speaker.
  reports: [say, think, claim, believe, reckon, suspect, insist, swear, tell, accuse, blame]
  hearsay: [(i|we) heard, rumour has it, rumor has it, according to, apparently, allegedly, supposedly, i used to, i thought]
  # Questions that ask for something to be done, and not about it.
  requests:
    - can|could|will|would|might you
    - can|could|may|might i|we
    - how (do|can|could|would|does|) (i|we|one|to)
    - (is it possible|is there a way|is there any way|am i able|are you able|any chance|do you mind|do you think you could|why do not you|how about|what about|shall we|got any)
  # Questions that are about a deed, and never ask for it.
  deliberates:
    - (should|shall|must|did|dare) i|we
    - (why|who|whose|where|when|did|what happens|what would|what will|is it wise|is it safe|do i have to|do you think)
  # In a question, these make it one about the question that was just put.
  questions_the_asking: [you (ask|asking|want to ask|need to ask|have to ask)]
  # Ways to accuse X. An example that is one of them stands for all the others.
  accuses:
    - i accuse|blame X
    - i am accusing X
    - X did it
    - it was X
    - X is guilty|responsible
    - X is the killer|murderer|culprit|thief
  # Words that an encoder takes for one another.
  opposites:
    - love|like|adore|enjoy|admire|fond hate|dislike|loathe|despise|detest
    - trust distrust|mistrust
    - accept|agree|join refuse|decline|reject|disagree|quit
    - buy sell
    - open|unlock close|shut|lock
    - honest|truthful|truth liar|lie|dishonest
    - alive dead
    - win lose
    - friend enemy
    - beautiful|pretty|handsome|lovely ugly|hideous
    - good|great|delicious|wonderful|excellent|best bad|awful|terrible|disgusting|horrible|worst
    - clever|smart|wise stupid|foolish|dumb|idiot|fool
    - happy|glad sad|unhappy
    - arrest|jail release|free
    - kill spare|save
    - right wrong
