"""Replies that put facts together."""

from townsfolk.language import Reading
from townsfolk.messages import Offer
from townsfolk.talk.speaker import Speaker


def reason(speakers: list[Speaker], reading: Reading) -> list[Offer]:
    """The hearers' offers, or none if the line is not one to reason about."""
    return []
