"""What the caller tells the conversation core of its world."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from townsfolk.geometry import Point
from townsfolk.knowledge import Condition, Grapevine
from townsfolk.knowledge.replies import Effects
from townsfolk.messages import Deal, Sheet

SPENT, DONE = "spent", "done"
"""Values of a `once_flag`. A reply that is only done may be said again, and then does nothing."""


@dataclass(slots=True)
class Act:
    """What saying one fact, or one case of a reply, would do."""

    effects: Effects | None
    once_flag: str
    """The player's flag that is set once it has happened, if it is for once only."""
    when: Condition | None
    proof: tuple[str, str] | None = None
    """A flag to give this value, by which a question is later known to have been asked."""


@dataclass(slots=True)
class Refusal:
    """An act cannot be done; perhaps for want of these goods."""

    good: str = ""
    count: int = 1


def no_deal(npc: str, acts: Sequence[Act]) -> None:
    """For a caller that wants only the words."""


class Bystander(Protocol):
    """A player."""

    id: str
    name: str
    at: Point


class Scene(Protocol):
    """Where things are, and the time of day."""

    hour: float

    def position(self, body: str) -> Point | None:
        """Of an NPC or a place by its id, or of any other subject by its key."""

    def places_near(self, at: Point, radius: float) -> Iterable[str]: ...

    def players_called(self, word: str) -> Iterable[Bystander]:
        """Those whose names `fold` to the word."""


@dataclass(slots=True)
class Situation:
    hearers: Sequence[str]
    """NPCs, nearest first, but for one whom the player is facing, who leads."""
    asker: str
    """The player's name."""
    at: Point | None
    """Where the player stands. Without it, nobody gives a distance or a bearing."""
    scene: Scene
    holds: Callable[[str, Condition], bool]
    """Tests one of an NPC's `when`s for this player."""
    private: bool = True
    """No other player hears the line, so it can only be meant for the NPCs."""
    suggest: bool = False
    """The player's client shows suggested questions."""
    sheet: Callable[[], Sheet] = Sheet
    """What the player owns and has done."""
    grapevine: Grapevine = field(default_factory=Grapevine)
    """Which rumours each NPC has heard."""
    act: Callable[[str, Sequence[Act]], Deal | Refusal | None] = no_deal
    """Drafts an NPC's deal with this player, which the caller makes if its offer is spoken."""
