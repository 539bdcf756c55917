"""All that a search needs to know about a game for two seats, 0 and 1. Nothing here is cards.

A score is always seat 0's: 1 for a win, 0 for a loss, and anything between for a draw or a guess.
"""

from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import Any, Protocol, Self, TypeVar

Move = TypeVar("Move", bound=Hashable)
S_co = TypeVar("S_co", covariant=True)
S_contra = TypeVar("S_contra", contravariant=True)
M_contra = TypeVar("M_contra", contravariant=True)
M_co = TypeVar("M_co", covariant=True)

Stop = Callable[[], bool]
"""Asked often during a search: whether time is up."""


def never() -> bool:
    return False


class State(Protocol[Move]):
    """A position with nothing hidden."""

    @property
    def player(self) -> int:
        """The seat to move."""

    @property
    def moves(self) -> Sequence[Move]:
        """The legal moves; none once the game is over."""

    def play(self, move: Move) -> None:
        """Make a legal move, in place."""

    def copy(self) -> Self:
        """An independent copy."""

    def situation(self, seat: int) -> Hashable:
        """What `seat` can tell apart after the same moves: whose go it is, and its own luck."""


S = TypeVar("S", bound=State[Any])


class View(Protocol[S_co, M_co]):
    """What one seat knows. It is all that a player is ever given."""

    @property
    def seat(self) -> int: ...

    @property
    def trail(self) -> Sequence[tuple[Hashable, M_co]]:
        """Every move so far, each with the situation in which it was made."""

    def sample(self, rng: Random) -> S_co:
        """A position that agrees with what the seat knows, with the rest made up."""


class Guide(Protocol[S_contra, M_contra]):
    """Rules of thumb for one game."""

    def prior(self, state: S_contra, move: M_contra) -> float:
        """How promising a move looks, above 0 and up to 1."""

    def estimate(self, state: S_contra) -> float:
        """The score of a finished game, or a steady guess at it. It may use up the state."""

    def playout(self, state: S_contra, rng: Random) -> float:
        """Play on quickly and with some randomness, in place, and give the score reached."""
