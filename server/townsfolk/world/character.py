"""What is kept of a registered player, and what the world asks of whoever keeps it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from townsfolk.geometry import Point
from townsfolk.messages import Sheet


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    at: Point
    sheet: Sheet
    known: Mapping[str, Point] = field(default_factory=dict)
    """Where the player has seen or been told of things, by their names."""
    met: frozenset[str] = frozenset()
    """The NPCs whose greeting the player has heard."""


Outcome = Callable[[str | None], None]
"""Called once, with None for success or else the reason for failure, in words for a player."""


class Vault(Protocol):
    def commit(self, act: str | None, characters: Sequence[Character], done: Outcome) -> None:
        """Save the characters whole, in one durable transaction, in the order of the calls.

        An `act` id that was committed before fails. Without one, this only saves progress.
        """

    def enrol(self, character: Character, password_hash: str, done: Outcome) -> None:
        """Keep a guest from now on, or change a registered character's password."""
