"""Answering players: which NPC replies, with what fact, and what it says when it has none."""

from townsfolk.talk.dialogue import Dialogue
from townsfolk.talk.explain import explanation, in_words

__all__ = ["Dialogue", "explanation", "in_words"]
