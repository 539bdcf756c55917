"""A line that a player says, and what NPCs would say to it."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from townsfolk.geometry import Point


@dataclass(slots=True)
class Context:
    """Where one player's conversation stands. The minds write it and the world only carries it,
    so it outlives a reload or a worker."""

    npc: str = ""
    subject: str = ""
    predicate: str = ""
    choices: tuple[str, ...] = ()


@dataclass(slots=True)
class Link:
    """A stretch of a line that names a subject which can be asked about."""

    start: int
    end: int
    subject: str


@dataclass(slots=True)
class Citation:
    """A fact that a line states. `source` is `file:line`, and is for operators only."""

    subject: str
    predicate: str
    source: str


@dataclass(slots=True)
class Direction:
    """The way to something from where the asker stands. The asker may now `go` there."""

    name: str
    at: Point
    metres: int
    bearing: str | None
    body: str | None = None


@dataclass(slots=True)
class Line:
    """Something that an NPC says, and what is behind the words."""

    text: str
    links: tuple[Link, ...] = ()
    facts: tuple[Citation, ...] = ()
    directions: tuple[Direction, ...] = ()
    suggestions: tuple[str, ...] = ()


@dataclass(slots=True)
class Heard:
    """A player has spoken within earshot of NPCs. Each host of a hearer owes one `Offers`."""

    id: int
    speaker: str
    text: str
    at: Point
    hearers: tuple[str, ...]
    """NPCs, nearest first."""
    context: Context
    alone: bool = True
    """No other player hears it, so it cannot be talk between players."""
    direct: bool = False
    """Whispered to its one hearer."""
    suggest: bool = False
    """The speaker's client shows suggested questions."""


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
class Order:
    """A request in plain speech that the world carries out as it would the typed command."""

    verb: Literal["buy", "sell", "duel"]
    good: str = ""
    count: int = 1
    """How many goods, where 0 is all that the player has; or the coins staked on a duel."""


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
    gist: str = ""
    """Equal for offers that state the same thing, however they word it."""
    part: int = 0
    """Which of the line's questions it answers."""
    context: Context | None = None
    order: Order | None = None
    gap: Gap | None = None


@dataclass(slots=True)
class Offers:
    """The hearers in `npcs` have considered the utterance `heard`; those without an offer pass."""

    heard: int
    npcs: tuple[str, ...]
    offers: tuple[Offer, ...] = ()
    absent: bool = False
    """Sent by the bus on behalf of NPCs whose minds run nowhere."""
