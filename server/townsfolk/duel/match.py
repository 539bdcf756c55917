"""A duel being played for real, and the part of it that each seat is allowed to know."""

from collections.abc import Hashable
from dataclasses import dataclass
from operator import attrgetter
from random import Random

from townsfolk.duel.choices import legal_moves
from townsfolk.duel.pieces import Event, Move
from townsfolk.duel.rules import Duel

Step = tuple[Hashable, Move]


@dataclass(frozen=True, slots=True)
class SeatView:
    """A position with the other hand put back in its library, and no way to foresee a draw."""

    seat: int
    trail: tuple[Step, ...]
    known: Duel
    hidden: int

    def sample(self, rng: Random) -> Duel:
        duel = self.known.copy()
        duel.chance = chance = rng.random
        other = duel.sides[1 - self.seat]
        library = other.library
        other.hand = [library.pop(int(chance() * len(library))) for _ in range(self.hidden)]
        if duel.player != self.seat:
            duel.moves = legal_moves(duel)
        return duel


class Match:
    """Holds the true position, and hands out views of it."""

    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self._trails: tuple[list[Step], list[Step]] = ([], [])

    @property
    def moves_made(self) -> int:
        return len(self._trails[0])

    def take_events(self, seat: int) -> list[Event]:
        """What has happened since this was last called, for the one seat that is being told."""
        events, self.duel.log = self.duel.log or [], []
        # That the other seat had no move would give away something of its hand.
        return [event for event in events if event.kind != "stuck" or event.seat == seat]

    def play(self, move: Move) -> None:
        if move not in self.duel.moves:
            raise ValueError(f"{move} is not legal here")
        for seat, trail in enumerate(self._trails):
            trail.append((self.duel.situation(seat), move))
        self.duel.play(move)

    def view(self, seat: int) -> SeatView:
        known = self.duel.copy()
        known.chance = _no_chance
        other = known.sides[1 - seat]
        hidden = len(other.hand)
        other.library += other.hand
        other.hand, other.drawn = [], ()
        # Sorted, or the order of the cards would tell which of them came from the hand.
        for side in known.sides:
            side.library.sort(key=attrgetter("number"))
        if known.player != seat:
            known.moves = []
        return SeatView(seat, tuple(self._trails[seat]), known, hidden)


def _no_chance() -> float:
    raise RuntimeError("a view cannot draw cards; play on a sample of it")
