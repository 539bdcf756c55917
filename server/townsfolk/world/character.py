"""What is kept of a registered player, and what the world asks of whoever keeps it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from townsfolk.geometry import Point
from townsfolk.messages import Note, Rumoured, Sheet

Pages = Mapping[int, Note | None]
"""Notes of a journal by their numbers, in order. None is one that has been forgotten."""


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    at: Point
    sheet: Sheet
    known: Mapping[str, Point] = field(default_factory=dict)
    """Where the player has seen or been told of things, by their names."""
    met: frozenset[str] = frozenset()
    """The NPCs whose greeting the player has heard."""
    journal: Pages = field(default_factory=dict)
    """From a vault, all of it. To one, only what has changed, so that no save grows with it."""


class Heap(NamedTuple):
    """Goods that are put on the ground at one spot, or taken from it if `number` is negative."""

    good: str
    at: Point
    number: int


Outcome = Callable[[str | None], None]
"""Called once, with None for success or else the reason for failure, in words for a player."""

SaveFault = Literal["save_disk_full", "save_disk_failing", "save_gone", "save_repeated"]
"""Why nothing was saved, as the key of a saying."""
Saved = Callable[[SaveFault | None], None]


class Vault(Protocol):
    def commit(
        self,
        act: str | None,
        characters: Sequence[Character],
        done: Saved,
        ground: Sequence[Heap] = (),
        world_flags: Mapping[str, str] | None = None,
    ) -> None:
        """Save the characters, add to the ground and set the flags, in one durable transaction.

        Transactions keep the order of the calls. An `act` id that was committed before fails.
        """

    def enrol(self, character: Character, password_hash: str, done: Saved) -> None:
        """Keep a guest from now on, or change a registered character's password."""

    def ground(self) -> Sequence[Heap]:
        """All that lay on the ground when the world last ran."""

    def world_flags(self) -> Mapping[str, str]:
        """The flags that all players share."""

    def rumours(self) -> Rumoured:
        """Those that there were when the world last ran, and who had heard them."""

    def keep_rumours(self, news: Rumoured, done: Saved) -> None:
        """Save these in one transaction. Each hearing is all that its NPC has."""
