"""What crosses the bus: news from the world to the minds, and proposals coming back.

Nobody changes a message once it is sent. They are not declared frozen, because that triples the
cost of making one. Bodies go by id: an NPC's is its key, and every other has a prefix, as in
`place:sty`, `player:rillan`, `creature:7` and `pile:9`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from townsfolk.geometry import Point

COIN = "coin"
"""The good that prices are counted in."""
LONGEST_LINE = 500
"""Characters in a line that a player types."""

Role = Literal["player", "npc", "creature", "pile", "place"]
Happening = Literal["arrive", "leave", "speak", "give", "buy", "sell", "attack"]


@dataclass(frozen=True, slots=True)
class Sheet:
    """What a player owns and has done."""

    goods: Mapping[str, int] = field(default_factory=dict)
    flags: Mapping[str, str] = field(default_factory=dict)
    quests: Mapping[str, Literal["started", "done"]] = field(default_factory=dict)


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


# From the world to the minds.


@dataclass(slots=True)
class Sight:
    """A body has appeared, or has changed in something other than its position."""

    id: str
    role: Role
    kind: str
    """The key of its NPC, creature, good or place; empty for a player."""
    name: str
    at: Point
    owner: str | None = None
    sheet: Sheet | None = None


@dataclass(slots=True)
class Gone:
    id: str


@dataclass(slots=True)
class Tick:
    """Time has passed. `now` is seconds on the world's clock and `hour` runs from 0 to 24."""

    now: float
    hour: float
    moves: tuple[tuple[str, Point], ...] = ()


@dataclass(slots=True)
class Snapshot:
    """Every body there is. It replaces all that a host of minds knew of the world."""

    tick: Tick
    sights: tuple[Sight, ...]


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


@dataclass(slots=True)
class Happened:
    """`by` has done something to or near the NPC or creature `to`."""

    to: str
    what: Happening
    by: str
    detail: str = ""
    """The good that changed hands, or the words spoken."""
    stranger: bool = False
    """An arriving player has yet to hear this NPC's greeting."""


@dataclass(slots=True)
class Inspect:
    """An operator wants to know what these bodies are doing, and why."""

    bodies: tuple[str, ...]


News = Sight | Gone | Tick | Snapshot | Heard | Happened | Inspect


# From the minds to the world.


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


@dataclass(slots=True)
class Speak:
    """Unprompted speech, for everyone in earshot or for the player `to` alone."""

    body: str
    lines: tuple[Line, ...]
    to: str | None = None
    manner: Literal["say", "emote", "greet"] = "say"


@dataclass(slots=True)
class Walk:
    """Head for a point, or keep up with a body; None stops."""

    body: str
    to: Point | str | None
    speed: float = 0.0
    within: float = 0.0


@dataclass(slots=True)
class Deal:
    """Changes to one player's sheet that happen together or not at all, and at most once."""

    id: str
    body: str
    player: str
    goods: Mapping[str, int] = field(default_factory=dict)
    """Gained, or lost if negative."""
    flags: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The value that the mind saw and the new one; empty is unset."""
    quests: Mapping[str, Literal["started", "done"]] = field(default_factory=dict)
    speech: tuple[Speak, ...] = ()
    """Spoken only once the deal is saved."""


@dataclass(slots=True)
class Deed:
    """A body attacks a creature, eats a pile, becomes another kind of creature, or leaves."""

    id: str
    body: str
    verb: Literal["attack", "eat", "become", "vanish"]
    target: str = ""


@dataclass(slots=True)
class Doing:
    """The running branch of a body's tree, sent when the world asks with `Inspect`."""

    traces: Mapping[str, str]


Proposal = Offers | Speak | Walk | Deal | Deed | Doing
