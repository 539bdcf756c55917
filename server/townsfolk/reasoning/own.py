"""What a player may ask of their own affairs."""

from dataclasses import dataclass
from typing import Literal

from townsfolk.knowledge.survey.algebra import Amount, Things
from townsfolk.knowledge.survey.values import Quantity

ONE = Quantity(1.0)


@dataclass(frozen=True, slots=True)
class Holding:
    good: str = ""
    """Empty for all that they have."""
    whether: bool = False


@dataclass(frozen=True, slots=True)
class Afford:
    things: Things
    price: Amount
    count: Quantity = ONE
    asks: Literal["whether", "how much more", "how many"] = "whether"


@dataclass(frozen=True, slots=True)
class Shortfall:
    """What their quests still need."""

    good: str = ""


@dataclass(frozen=True, slots=True)
class SoFar:
    """What their quests have counted of a good."""

    good: str


@dataclass(frozen=True, slots=True)
class Quests:
    advice: bool = False
    """They ask what to do, so with no quest the line is left for the author's facts."""


@dataclass(frozen=True, slots=True)
class Around:
    """Who else there is to talk to, or else what places are near."""

    walking: bool


Own = Around | Holding | Afford | Shortfall | SoFar | Quests
