"""Saves where players are and what they have learnt: while they play, and once they have left."""

from collections import deque
from functools import partial
from math import ceil

from townsfolk.world.bodies import Player
from townsfolk.world.ledger import Ledger
from townsfolk.world.space import Space
from townsfolk.world.stakes import is_staked

ROUND = 3.0
"""Seconds in which every registered player is looked at once."""


class Progress:
    """A player who has left is kept until all of them is saved, and comes back as they left."""

    def __init__(self, space: Space, ledger: Ledger) -> None:
        self._space = space
        self._ledger = ledger
        self._saved: dict[Player, object] = {}
        """Every registered player in memory, with their `_mark` as it was last saved."""
        self._departed: dict[str, Player] = {}
        self._round: deque[Player] = deque()
        self._round_ends = 0.0

    def follow(self, player: Player) -> None:
        if player.registered:
            self._saved.setdefault(player, None)

    def leave(self, player: Player) -> None:
        self._departed[player.id] = player
        self._save(player)

    def recall(self, id: str) -> Player | None:
        """Somebody who has left and is not yet saved, and so is newer than what the save has."""
        return self._departed.pop(id, None)

    def tick(self, dt: float) -> None:
        """Look at a share of the players, so that a crowd's saves are spread over the round."""
        now = self._space.now
        if now >= self._round_ends and not self._round:
            self._round.extend(self._saved)
            self._round_ends = now + ROUND
        left = self._round_ends - now
        for _ in range(ceil(len(self._round) * (dt / left if left > dt else 1))):
            player = self._round.popleft()
            if player not in self._saved or self._ledger.waiting(player):
                continue
            changed = player.journal.unsaved or self._saved[player] != _mark(player)
            if changed or not self._space.has(player):
                self._save(player)

    def close(self) -> None:
        for player in list(self._departed.values()):
            self._save(player)

    def _save(self, player: Player) -> None:
        self._ledger.save(player, partial(self._after_save, player, _mark(player)))

    def _after_save(self, player: Player, mark: object, failure: str | None) -> None:
        if player.registered:
            self._saved[player] = None if failure else mark
            if failure or is_staked(player) or player.journal.unsaved:
                return
        if not self._space.has(player) and self._ledger.waiting(player) <= 1:
            self._saved.pop(player, None)
            if self._departed.get(player.id) is player:
                del self._departed[player.id]


def _mark(player: Player) -> object:
    """Differs once a player has moved, or has learnt of anything or met anyone."""
    return player.at, player.directions, len(player.known), len(player.met)
