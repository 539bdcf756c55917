"""What NPCs would say to a line, of which the world picks what is spoken."""

from dataclasses import dataclass
from enum import IntEnum

from townsfolk.messages.talk import Asked, Line, Option, Order, Query
from townsfolk.messages.world import Deal, Deed, Doing, Examined, GiftReply, Speak, Walk


class Rank(IntEnum):
    """Only the best rank offered for a question is spoken."""

    ORDER = 0
    FACT = 1
    CHOICE = 2
    """A question back."""
    LEAD = 3
    """No such fact, but something to go on."""
    COURTESY = 4
    MISS = 5


@dataclass(slots=True)
class Gap:
    """What was asked for and not known. `subject` is the asker's words if no subject fits."""

    subject: str
    predicate: str


@dataclass(slots=True)
class Offer:
    """What one NPC would reply to one question in a line."""

    npc: str
    rank: Rank
    line: Line
    topic: Query | None = None
    """What the conversation turns to; None leaves it where it is."""
    gist: str = ""
    """Equal for offers that state the same thing, however they word it."""
    mentioned: tuple[str, ...] = ()
    pending: tuple[Option, ...] = ()
    variants: int | None = None
    """The checksum of the list of variants that the line is one of."""
    part: int = 0
    """Which of the line's questions it answers."""
    order: Order | None = None
    gap: Gap | None = None
    is_referral: bool = False
    asked: Asked | None = None
    deal: Deal | None = None
    """What saying it does. It is spoken only once that is saved."""
    written: str = ""
    """The `file:line` of the author's reply that it is."""


@dataclass(slots=True)
class Offers:
    """The hearers in `npcs` have considered the utterance `heard`; those without an offer pass."""

    heard: int
    npcs: tuple[str, ...]
    offers: tuple[Offer, ...] = ()
    absent: bool = False
    """Sent by the bus on behalf of NPCs whose minds run nowhere."""
    busy: bool = False
    """The line had to be weighed, and its turn did not come in time."""


Proposal = Offers | Examined | Speak | Walk | Deal | Deed | GiftReply | Doing
