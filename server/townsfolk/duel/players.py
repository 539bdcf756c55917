"""The computer players, by skill."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from townsfolk.duel.alphabeta import AlphaBeta
from townsfolk.duel.game import Stop, never
from townsfolk.duel.greedy import greedy_move
from townsfolk.duel.guide import CardGuide
from townsfolk.duel.match import SeatView
from townsfolk.duel.pieces import Move
from townsfolk.duel.skill import Skill
from townsfolk.duel.uct import Uct


class Player(Protocol):
    """Holds one seat for one duel."""

    def choose(self, view: SeatView, stop: Stop = never) -> Move: ...


@dataclass(frozen=True, slots=True)
class Greedy:
    rng: Random

    def choose(self, view: SeatView, stop: Stop = never) -> Move:
        return greedy_move(view, self.rng)


def new_player(skill: Skill, rng: Random) -> Player:
    if skill.player == "uct":
        return Uct(CardGuide(), skill.effort, rng)
    if skill.player == "alphabeta":
        return AlphaBeta(CardGuide(), skill.effort, rng)
    return Greedy(rng)
