"""Replies that put facts together."""

from townsfolk.talk.reasoned.answering import reason
from townsfolk.talk.reasoned.verdicts import with_verdict

__all__ = ["reason", "with_verdict"]
