"""The card game's UCT, unchanged, on OpenSpiel's tic-tac-toe. Needs the `bench` extra.

python -m benchmarks.duel_openspiel
"""

import argparse
from dataclasses import dataclass
from random import Random
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from townsfolk.duel.uct import Uct


@dataclass(slots=True)
class Position:
    """An OpenSpiel state with nothing hidden, as a `State`."""

    state: pyspiel.State
    player: int
    moves: list[int]

    def play(self, move):
        self.state.apply_action(move)
        self.player, self.moves = self.state.current_player(), self.state.legal_actions()

    def copy(self):
        return Position(self.state.clone(), self.player, self.moves)

    def situation(self, seat):
        return None


@dataclass
class OpenView:
    position: Position
    seat: int
    trail = ()

    def sample(self, rng):
        return self.position.copy()


class Ignorance:
    """A `Guide` that knows nothing of the game: equal priors and random playouts."""

    def prior(self, position, move):
        return 1.0

    def playout(self, position, rng):
        state, moves = position.state, position.moves
        while moves:
            state.apply_action(moves[int(rng.random() * len(moves))])
            moves = state.legal_actions()
        return (state.player_return(0) + 1) / 2


def solve(state, solved):
    """Minimax. Fills `solved` with each unfinished position, its value and its best moves."""
    if state.is_terminal():
        return state.player_return(0)
    if str(state) not in solved:
        values = {move: solve(state.child(move), solved) for move in state.legal_actions()}
        best = (min if state.current_player() else max)(values.values())
        solved[str(state)] = state, best, {move for move in values if values[move] == best}
    return solved[str(state)][1]


def our_move(state, simulations, seed):
    position = Position(state, state.current_player(), state.legal_actions())
    view = OpenView(position, position.player)
    return Uct(Ignorance(), simulations, Random(seed)).choose(view)


def their_move(state, simulations, seed):
    chance = np.random.RandomState(seed)
    playouts = mcts.RandomRolloutEvaluator(1, chance)
    # With its solver on, MCTSBot stops early, and its simulations could not be counted.
    bot = mcts.MCTSBot(state.get_game(), 2, simulations, playouts, solve=False, random_state=chance)
    return bot.step(state)


def rates(states, simulations):
    """Simulations a CPU second, ours and theirs, taken in turns so that load falls on both."""
    spent = {our_move: 0.0, their_move: 0.0}
    for seed, state in enumerate(states):
        for search in spent:
            started = process_time()
            search(state, simulations, seed)
            spent[search] += process_time() - started
    return [len(states) * simulations / seconds for seconds in spent.values()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulations", type=int, default=1000)
    simulations = parser.parse_args().simulations
    start, solved = pyspiel.load_game("tic_tac_toe").new_initial_state(), {}
    solve(start, solved)
    states = [state for state, _, _ in solved.values()]
    for name, timed in [("the empty board", [start] * 30), ("every 45th position", states[::45])]:
        ours, theirs = rates(timed, simulations)
        print(f"From {name}: {ours:,.0f} simulations/s,", end=" ")
        print(f"MCTSBot {theirs:,.0f}, {ours / theirs:.1f} times as many")
    right = sum(
        our_move(state, simulations, seed) in best
        for seed, (state, _, best) in enumerate(solved.values())
    )
    print(f"Optimal in {right:,} of {len(solved):,} positions ({right / len(solved):.2%})")


if __name__ == "__main__":
    main()
