"""Everything that has a position."""

from collections.abc import Callable
from dataclasses import dataclass, field

from townsfolk.geometry import Point
from townsfolk.messages import Direction, Memory, Role, Sheet, Sight
from townsfolk.world.character import Character, Pages
from townsfolk.world.events import Client, Event
from townsfolk.world.journal import Journal

MOST_KNOWN = 500
"""Whereabouts that one player remembers; the oldest are forgotten first."""


@dataclass(slots=True, eq=False)
class Body:
    id: str
    role: Role
    kind: str
    name: str
    at: Point

    @property
    def label(self) -> str:
        """What players see it as, and call it in commands."""
        return self.name

    def sight(self) -> Sight:
        return Sight(self.id, self.role, self.kind, self.name, self.at)


@dataclass(slots=True, eq=False)
class Pile(Body):
    count: int
    rots_at: float


@dataclass(slots=True, eq=False)
class Beast(Body):
    """One creature: a good that follows its `owner`, or a wild one."""

    health: int
    owner: "Player | None" = None
    claimed: bool = False
    """A change to it is being saved, and no other may start."""

    def sight(self) -> Sight:
        owner = self.owner.id if self.owner else None
        return Sight(self.id, self.role, self.kind, self.name, self.at, owner)


class Turn:
    """One typed line. The client's next waits until every part of the world has let go of it."""

    __slots__ = ("_client", "_holds", "whispered")

    def __init__(self, client: Client) -> None:
        self._client = client
        self._holds = 1
        self.whispered = False

    def hold(self) -> "Turn":
        self._holds += 1
        return self

    def release(self) -> None:
        self._holds -= 1
        if not self._holds:
            # What is held later, such as a look at the end of a walk, frees no second line.
            client, self._client = self._client, Nobody()
            client.ready()


class Nobody:
    """The client of a player who has left, for whom replies may still be on their way."""

    def show(self, event: Event) -> None:
        pass

    def ready(self) -> None:
        pass

    def dismiss(self, farewell: str) -> None:
        pass


@dataclass(slots=True, eq=False)
class Player(Body):
    client: Client
    turn: Turn
    sheet: Sheet
    registered: bool = False
    muted: bool = False
    watching: bool = False
    asked: Callable[[list[str]], bool] | None = None
    """Takes the words of their next line, if they answer the question that a command raised."""
    memory: Memory = field(default_factory=Memory)
    facing: tuple[str, Point] | None = None
    """The NPC whom they last walked up to or talked with, and where they then stood."""
    known: dict[str, Point] = field(default_factory=dict)
    """Where they last knew each place or NPC to be, by its name. Read it through `whereabouts`."""
    nicknames: dict[str, str] = field(default_factory=dict)
    """The bodies that NPCs have pointed out by other names than their own."""
    directions: tuple[Direction, ...] = ()
    """The last that they were given. `go there` follows the last of these."""
    met: set[str] = field(default_factory=set)
    journal: Journal = field(default_factory=Journal)
    herd: list[Beast] = field(default_factory=list)
    marked_name: str = ""
    """Stands for their name while an NPC has one like it."""

    @property
    def label(self) -> str:
        return self.marked_name or self.name

    def sight(self) -> Sight:
        return Sight(self.id, self.role, self.kind, self.name, self.at, sheet=self.sheet)

    def learn(self, name: str, at: Point) -> None:
        known = self.known
        known[name] = at
        if len(known) > MOST_KNOWN:
            del known[next(iter(known))]

    def character(self, sheet: Sheet, pages: Pages | None = None) -> Character:
        known, met = dict(self.known), frozenset(self.met)
        return Character(self.name, self.at, sheet, known, met, pages or {})
