"""Replies that put facts together.

`answering` takes a line up, `inquiring` runs its readings, and `replies` says what they found, or
`affairs` if it is the player's own. `verdicts` looks again at a line that got a single fact.
"""

from townsfolk.talk.reasoned.answering import reason
from townsfolk.talk.reasoned.verdicts import with_verdict

__all__ = ["reason", "with_verdict"]
