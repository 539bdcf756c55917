"""The conversation core: a line, a situation and a memory in; a reply out. It does no I/O."""

from townsfolk.talk.dialogue import Dialogue, Response
from townsfolk.talk.explain import explanation, in_words
from townsfolk.talk.floor import choose, remember
from townsfolk.talk.situation import Bystander, Scene, Situation

__all__ = [
    "Bystander",
    "Dialogue",
    "Response",
    "Scene",
    "Situation",
    "choose",
    "explanation",
    "in_words",
    "remember",
]
