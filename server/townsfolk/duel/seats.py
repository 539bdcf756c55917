"""The computer's seats at many tables, each remembering its search from move to move."""

from collections import OrderedDict
from dataclasses import dataclass
from random import Random

from townsfolk.duel.game import Stop, never
from townsfolk.duel.match import SeatView
from townsfolk.duel.pieces import Move
from townsfolk.duel.players import Player, new_player
from townsfolk.duel.skill import Skill
from townsfolk.duel.uct import Uct

MOST_REMEMBERED = 64
"""Seats whose trees are kept. One that is dropped plays on, from a new tree."""
ENOUGH_PONDERING = 3000
"""Simulations through one position, after which a slow opponent costs no more time or memory."""


@dataclass(frozen=True, slots=True)
class Seat:
    """The computer's place at one table. `seed` has nothing to do with the deal."""

    table: int
    skill: Skill
    seed: int


class Seats:
    def __init__(self) -> None:
        self._players: OrderedDict[Seat, Player] = OrderedDict()

    def choose(self, seat: Seat, view: SeatView, stop: Stop = never) -> Move:
        return self._player(seat).choose(view, stop)

    def ponder(self, seat: Seat, view: SeatView, stop: Stop = never) -> bool:
        """Think a while on the other side's go. True if more thought would be of use."""
        player = self._player(seat)
        if not isinstance(player, Uct):
            return False
        player.ponder(view, stop)
        return player.root.visits < ENOUGH_PONDERING

    def forget(self, seat: Seat) -> None:
        self._players.pop(seat, None)

    def _player(self, seat: Seat) -> Player:
        if seat not in self._players:
            self._players[seat] = new_player(seat.skill, Random(seat.seed))
        self._players.move_to_end(seat)
        if len(self._players) > MOST_REMEMBERED:
            self._players.popitem(last=False)
        return self._players[seat]
