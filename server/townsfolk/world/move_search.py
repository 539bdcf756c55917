"""What the world asks of whoever chooses the NPCs' moves at cards."""

from collections.abc import Callable
from typing import Protocol

from townsfolk.duel.match import SeatView
from townsfolk.duel.pieces import Move
from townsfolk.duel.seats import Seat, Seats


class MoveSearch(Protocol):
    def choose(self, seat: Seat, view: SeatView, done: Callable[[Move], None]) -> None:
        """Call `done` once with a legal move, now or later."""

    def ponder(self, seat: Seat, view: SeatView) -> None:
        """It is the player's go, and the time may be put to use."""

    def forget(self, seat: Seat) -> None:
        """The duel is over."""


class InstantSearch:
    """Searches on the spot, so that a world on a simulated clock plays alike on every run."""

    def __init__(self) -> None:
        self._seats = Seats()

    def choose(self, seat: Seat, view: SeatView, done: Callable[[Move], None]) -> None:
        done(self._seats.choose(seat, view))

    def ponder(self, seat: Seat, view: SeatView) -> None:
        """No time passes between a simulated player's moves."""

    def forget(self, seat: Seat) -> None:
        self._seats.forget(seat)
