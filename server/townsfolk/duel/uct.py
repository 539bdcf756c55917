"""Information-set UCT: one tree over many guesses at what is hidden, steered by a prior."""

from collections.abc import Hashable, Sequence
from math import sqrt
from random import Random
from typing import Generic

from townsfolk.duel.game import Guide, Move, S, Stop, View, never

EXPLORATION = 0.5


class Node(Generic[Move]):
    """A move, what came of it for the seat that made it, and the moves tried after it."""

    __slots__ = ("after", "offered", "prior", "total", "visits")

    def __init__(self, prior: float = 1.0) -> None:
        self.prior = prior
        self.visits = 0
        self.total = 0.0
        # Hidden cards decide which moves exist, so each counts the times that it was on offer.
        self.offered = 0
        self.after: dict[Hashable, dict[Move, Node[Move]]] = {}


class Uct(Generic[S, Move]):
    """The search for one seat in one game. It keeps whatever part of its tree still applies."""

    def __init__(self, guide: Guide[S, Move], simulations: int, rng: Random) -> None:
        self._guide = guide
        self._simulations = simulations
        self._rng = rng
        self._depth = 0
        self.root: Node[Move] = Node()

    def choose(self, view: View[S, Move], stop: Stop = never) -> Move:
        """Think, then give the move that the search returned to most."""
        self.ponder(view, stop)
        state = view.sample(self._rng)
        tried = self.root.after[state.situation(view.seat)]
        legal: Sequence[Move] = state.moves
        return max(legal, key=lambda move: (tried[move].visits, tried[move].total))

    def ponder(self, view: View[S, Move], stop: Stop = never) -> None:
        """Grow the tree, on either seat's go, by one simulation at the least."""
        self.follow(view)
        for _ in range(self._simulations):
            self._simulate(view.sample(self._rng), view.seat)
            if stop():
                break

    def follow(self, view: View[S, Move]) -> None:
        """Move the root past whatever has been played since the last thought."""
        for situation, move in view.trail[self._depth :]:
            self.root = self.root.after.get(situation, {}).get(move) or Node()
        self._depth = len(view.trail)

    def _simulate(self, state: S, seat: int) -> None:
        node = self.root
        node.visits += 1
        path = []
        while node.visits and (moves := state.moves):
            situation = state.situation(seat)
            tried = node.after.get(situation) or node.after.setdefault(situation, {})
            best = -1.0
            for move in moves:
                rival = tried.get(move)
                if rival is None:
                    rival = tried[move] = Node(self._guide.prior(state, move))
                rival.offered += 1
                # The prior counts as one result already in, and scales the urge to try again.
                hope = rival.prior * (1 + EXPLORATION * sqrt(rival.offered))
                urge = (rival.total + hope) / (rival.visits + 1)
                if urge > best:
                    best, choice, node = urge, move, rival
            path.append((node, state.player))
            state.play(choice)
        score = self._guide.playout(state, self._rng)
        for node, player in path:
            node.visits += 1
            node.total += 1 - score if player else score
