"""Cards and decks as the rules use them: checked, immutable and cheap to read."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["creature", "sorcery", "instant"]
Target = Literal["anything", "opponent", "creature", "tapped creature", "own creature", "spell"]


@dataclass(frozen=True, slots=True)
class Effect:
    """What a spell does, or a creature when it is tapped to use its ability."""

    target: Target | None = None
    damage: int = 0
    destroy: bool = False
    boost: int = 0
    counter: bool = False
    destroy_all: bool = False
    self_damage: int = 0
    heal: int = 0
    draw: int = 0


@dataclass(frozen=True, slots=True)
class Cue:
    """One reason for the greedy player to play a card. Every part that is set must hold."""

    life_below: int | None = None
    life_above: int | None = None
    outnumbered: bool | None = None
    kills: bool | None = None
    at_opponent: bool | None = None
    target_flies: bool | None = None
    target_power: int | None = None
    target_cost: int | None = None


# Compared by identity: a search looks through hands far too often to compare every field.
@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One card. Its `number` stands for it in moves, and is unique within a game's files."""

    number: int
    name: str
    kind: Kind
    cost: int
    power: int = 0
    toughness: int = 0
    flying: bool = False
    effect: Effect | None = None
    cues: tuple[Cue, ...] = (Cue(),)
    flavour: str = ""


@dataclass(frozen=True, slots=True)
class Deck:
    """A named list of cards, with one entry for each copy."""

    name: str
    cards: tuple[Card, ...]
