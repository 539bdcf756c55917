"""What the caller tells the conversation core of its world."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from townsfolk.geometry import Point
from townsfolk.knowledge import Condition, Grapevine
from townsfolk.messages import Sheet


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
    """NPCs, nearest first."""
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
