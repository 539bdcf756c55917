"""A duel at one moment, which `choices` reads and `rules` changes."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from townsfolk.duel.pieces import MAIN, Creature, Side, Spell


@dataclass(slots=True, eq=False)
class Position:
    sides: tuple[Side, Side]
    chance: Callable[[], float]
    turn: int = 0
    active: int = 1
    player: int = 1
    phase: str = MAIN
    fought: bool = False
    next_id: int = 1
    score: float | None = None
    stack: list[Spell] = field(default_factory=list)
    undecided: list[int] = field(default_factory=list)
    blocked: tuple[int, ...] = ()

    def situation(self, seat: int) -> Hashable:
        return self.player, self.turn, self.phase, len(self.stack), self.sides[seat].drawn

    def creature(self, id: int) -> Creature:
        creature = self.sides[0].creature(id) or self.sides[1].creature(id)
        if creature is None:
            raise KeyError(id)
        return creature

    def attackers(self) -> list[Creature]:
        return [creature for creature in self.sides[self.active].creatures if creature.attacking]
