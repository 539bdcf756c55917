"""Depth-limited alpha-beta, averaged over several guesses at what is hidden."""

from contextlib import suppress
from random import Random
from typing import Generic

from townsfolk.duel.game import Guide, Move, S, Stop, View, never

SAMPLES = 8
# A crowded table has dozens of moves a ply, so depth alone would not bound a search.
MAX_POSITIONS = 10_000


class _OutOfTime(Exception):
    pass


class AlphaBeta(Generic[S, Move]):
    """Searches ever deeper, so that being cut short still leaves the last whole answer."""

    def __init__(self, guide: Guide[S, Move], depth: int, rng: Random) -> None:
        self._guide = guide
        self._depth = depth
        self._rng = rng
        self._stop: Stop = never
        self._positions = 0

    def choose(self, view: View[S, Move], stop: Stop = never) -> Move:
        self._stop, self._positions = stop, 0
        samples = [view.sample(self._rng) for _ in range(SAMPLES)]
        moves = self._ordered(samples[0])
        best = moves[0]
        with suppress(_OutOfTime):
            for depth in range(self._depth):
                totals = {
                    move: sum(self._value(state, move, depth, 0.0, 1.0) for state in samples)
                    for move in moves
                }
                best = (min if view.seat else max)(totals, key=totals.__getitem__)
        return best

    def _ordered(self, state: S) -> list[Move]:
        return sorted(state.moves, key=lambda move: -self._guide.prior(state, move))

    def _value(self, before: S, move: Move, depth: int, alpha: float, beta: float) -> float:
        """The score after `move`, held between `alpha` and `beta` if it takes a search to find."""
        self._positions += 1
        if self._positions > MAX_POSITIONS or self._stop():
            raise _OutOfTime
        state = before.copy()
        state.play(move)
        if not (depth and state.moves):
            return self._guide.estimate(state)
        for reply in self._ordered(state):
            value = self._value(state, reply, depth - 1, alpha, beta)
            if state.player:
                beta = min(beta, value)
            else:
                alpha = max(alpha, value)
            if alpha >= beta:
                break
        return beta if state.player else alpha
