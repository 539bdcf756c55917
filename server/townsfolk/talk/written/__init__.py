"""Written replies: which a line sets off, and the questions that they ask."""

from townsfolk.talk.written.effects import with_effects
from townsfolk.talk.written.hearing import Hearing
from townsfolk.talk.written.saying import prompted
from townsfolk.talk.written.script import Script
from townsfolk.talk.written.showing import shown

__all__ = ["Hearing", "Script", "prompted", "shown", "with_effects"]
