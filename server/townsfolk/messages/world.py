"""News of bodies for the minds, and what the minds propose that bodies do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from townsfolk.geometry import Point
from townsfolk.messages.rumours import Rumoured, Tale
from townsfolk.messages.story import Learnt, Note, WorldFlags
from townsfolk.messages.talk import Asked, Heard, Line

COIN = "coin"
"""The good that prices are counted in."""
LONGEST_LINE = 500
"""Characters in a line that a player types."""
MOST_COUNTED = 10**12
"""A counter stops here, and as far below 0."""

Role = Literal["player", "npc", "creature", "pile", "place"]
Stage = Literal["started", "done"]
SheetPart = Literal["goods", "flags", "quests", "counters"]
NotTaken = Literal["later", "unwanted", "ignored"]
Happening = Literal["arrive", "leave", "speak", "give", "buy", "sell", "attack"]


@dataclass(frozen=True, slots=True)
class Sheet:
    """What a player owns and has done."""

    goods: Mapping[str, int] = field(default_factory=dict)
    flags: Mapping[str, str] = field(default_factory=dict)
    quests: Mapping[str, Stage] = field(default_factory=dict)
    counters: Mapping[str, int] = field(default_factory=dict)

    def after(
        self,
        goods: Mapping[str, int],
        flags: Mapping[str, str],
        quests: Mapping[str, Stage],
        counters: Mapping[str, int] | None = None,
    ) -> "Sheet":
        """With these goods and counts gained or lost, and these flags and quests set."""
        counted = self.counters
        if counters:
            sums = _summed(counted, counters).items()
            counted = {name: max(-MOST_COUNTED, min(n, MOST_COUNTED)) for name, n in sums}
        return Sheet(
            _summed(self.goods, goods),
            {flag: value for flag, value in {**self.flags, **flags}.items() if value},
            {**self.quests, **quests},
            counted,
        )


def _summed(held: Mapping[str, int], gained: Mapping[str, int]) -> dict[str, int]:
    counts = {**held, **{key: held.get(key, 0) + n for key, n in gained.items()}}
    return {key: count for key, count in counts.items() if count}


@dataclass(frozen=True, slots=True)
class Guard:
    """Something that a mind found on a sheet or in the world, and that its deal depends on."""

    part: Literal[SheetPart, "world"]
    key: str
    value: str = ""
    """Of the flag or quest; empty if it has none."""
    least: int | None = None
    most: int | None = None
    """The bounds on the count of the good, or on the counter."""

    def holds(self, sheet: Sheet) -> bool:
        found = getattr(sheet, self.part)
        if self.part in ("flags", "quests"):
            return bool(found.get(self.key, "") == self.value)
        count, least, most = found.get(self.key, 0), self.least, self.most
        return (least is None or count >= least) and (most is None or count <= most)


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
    settles: str = ""
    """The id of a deal with this player that has just been saved, or refused."""
    is_refusal: bool = False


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
    flags: Mapping[str, str] = field(default_factory=dict)
    """Those that all players share."""
    learnt: tuple[Learnt, ...] = ()
    rumoured: Rumoured | None = None


@dataclass(slots=True)
class Happened:
    """`by` has done something to or near the NPC or creature `to`."""

    to: str
    what: Happening
    by: str
    detail: str = ""
    """The good that is traded or held out, or the words spoken."""
    stranger: bool = False
    """An arriving player has yet to hear this NPC's greeting."""
    gift: str = ""
    """The id of goods that are held out. The host of `to` owes a `Deal` or a `GiftReply`."""
    count: int = 1


@dataclass(slots=True)
class Examine:
    """A player looks at something that has a description. The player's own host owes an answer."""

    id: int
    player: str
    thing: str


@dataclass(slots=True)
class Inspect:
    """An operator wants to know what these bodies are doing, and why."""

    bodies: tuple[str, ...]


News = (
    Examine
    | Learnt
    | WorldFlags
    | Sight
    | Gone
    | Tick
    | Snapshot
    | Heard
    | Happened
    | Inspect
    | Rumoured
)


# From the minds to the world.


@dataclass(slots=True)
class Speak:
    """Unprompted speech, for everyone in earshot or for the player `to` alone."""

    body: str
    lines: tuple[Line, ...]
    to: str | None = None
    manner: Literal["say", "emote", "greet"] = "say"
    asked: Asked | None = None
    """The question that it puts to the player `to`."""


@dataclass(slots=True)
class Walk:
    """Head for a point, or keep up with a body; None stops."""

    body: str
    to: Point | str | None
    speed: float = 0.0
    within: float = 0.0


@dataclass(slots=True)
class Deed:
    """A body attacks a creature, eats a pile, becomes another kind of creature, or leaves."""

    id: str
    body: str
    verb: Literal["attack", "eat", "become", "vanish"]
    target: str = ""


@dataclass(slots=True)
class Deal:
    """Changes to one player's sheet that happen together or not at all, and at most once."""

    id: str
    body: str
    player: str
    """Empty for a deal that only sets the world's flags."""
    goods: Mapping[str, int] = field(default_factory=dict)
    """Gained, or lost if negative."""
    flags: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The value that the mind saw and the new one; empty is unset."""
    quests: Mapping[str, Stage] = field(default_factory=dict)
    speech: tuple[Speak, ...] = ()
    """Spoken only once the deal is saved."""
    guards: tuple[Guard, ...] = ()
    """What must still hold when it is saved."""
    gifts: Mapping[str, int] = field(default_factory=dict)
    """How many it takes of each gift, by the gift's id. `goods` counts them too."""
    deed: Deed | None = None
    """The creature that deals also becomes another kind, or leaves."""
    counters: Mapping[str, int] = field(default_factory=dict)
    """What is added to each."""
    world_flags: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    """For the player's journal."""
    tales: tuple[Tale, ...] = ()
    """Rumours about the player that start once it is saved."""


@dataclass(slots=True)
class Examined:
    """What the player `body` sees, if anything. With a deal, they see it once that is saved."""

    id: int
    body: str
    text: str = ""
    deal: Deal | None = None


@dataclass(slots=True)
class GiftReply:
    """No deal takes this gift: not at all, or not yet, which is repeated while it is so."""

    body: str
    gift: str
    verdict: NotTaken


@dataclass(slots=True)
class Doing:
    """One host's answer to `Inspect`."""

    traces: Mapping[str, str]
    """For each of those bodies that it hosts, the running branch; empty if no tree runs."""
    faults: Mapping[str, str]
    """What stopped each of its trees that has crashed, whether or not it was asked about."""
