"""What the searches are told about cards: priors, short playouts, and who is ahead."""

from collections.abc import Callable
from math import sqrt, tanh
from random import Random

from townsfolk.duel.pieces import Move, Side
from townsfolk.duel.priors import prior
from townsfolk.duel.rules import Duel

PLAYOUT_TURNS = 2

# What each thing adds to a side's standing, simplified from a logistic fit to the outcomes of
# games played by prior alone with Moraf's tavern deck.
ROOT_OF_LIFE = 1.0
POWER = 0.17
TOUGHNESS = 0.03
FLYING_POWER = 0.09
ABILITY = 0.27
CARD_IN_HAND = 0.28
TO_MOVE = 0.1


class CardGuide:
    """The `Guide` for the tavern game."""

    def prior(self, duel: Duel, move: Move) -> float:
        return prior(duel, move)

    def estimate(self, duel: Duel) -> float:
        """Finish the turn first, for a card or an attack under way has cost and not yet paid."""
        return _play_on(duel, 1, lambda: 0.0)

    def playout(self, duel: Duel, rng: Random) -> float:
        return _play_on(duel, PLAYOUT_TURNS, rng.random)


def _play_on(duel: Duel, turns: int, noise: Callable[[], float]) -> float:
    horizon = duel.turn + turns
    while duel.moves and duel.turn < horizon:
        best = 0.0
        for move in duel.moves:
            urge = prior(duel, move) * (1 + noise())
            if urge > best:
                best, choice = urge, move
        duel.play(choice)
    if duel.score is not None:
        # An earlier end counts for more, so a lost player fights on and a winner does not dawdle.
        return 0.5 + (duel.score - 0.5) * (1 - duel.turn / 2000)
    lead = _standing(duel.sides[0]) - _standing(duel.sides[1])
    return 0.5 + 0.46 * tanh(lead + (-TO_MOVE if duel.active else TO_MOVE))


def _standing(side: Side) -> float:
    total = ROOT_OF_LIFE * sqrt(side.life) + CARD_IN_HAND * len(side.hand)
    for creature in side.creatures:
        card = creature.card
        total += POWER * card.power + TOUGHNESS * card.toughness
        if card.flying:
            total += FLYING_POWER * card.power
        if card.effect:
            total += ABILITY
    return total
