"""What a query finds. Whatever is in one of these, the player may be told."""

from dataclasses import dataclass

from townsfolk.geometry import Point
from townsfolk.knowledge.hearsay import Overheard
from townsfolk.messages import Query


@dataclass(slots=True)
class Claim:
    """One fact, as it holds for one player."""

    key: str
    subject: str
    """As its author wrote it."""
    predicate: str
    values: tuple[str, ...]
    source: str
    position: Point | None = None
    spreads: bool = False
    overheard: Overheard | None = None
    """How the NPC came by a fact that is not its own."""


@dataclass(slots=True)
class Answer:
    query: Query
    claims: list[Claim]
    """The one that was asked for; or, in reverse and in a list, one for each subject."""
    more: bool = False
    """The list goes on."""
