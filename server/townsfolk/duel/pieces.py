"""What lies on the table during a duel, and how moves and events are written."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from townsfolk.duel.cards import Card

START_LIFE: Final = 12
MAX_MANA: Final = 6
MAX_CREATURES: Final = 8
HAND_SIZES: Final = (4, 5)

# A move is (verb, source, target). A plain tuple, because a search makes a million a second.
Move = tuple[str, int, int]

PLAY: Final = "play"  # source: a card's number
USE: Final = "use"  # source, here and below: a creature's id
ATTACK: Final = "attack"
BLOCK: Final = "block"
STAY: Final = "stay"
FIGHT: Final[Move] = ("fight", 0, 0)
PASS: Final[Move] = ("pass", 0, 0)

# A target is a creature's id, or one of these.
NOTHING: Final = 0
OPPONENT: Final = -1

# The phases of a turn. It starts in MAIN, and returns there after its one fight.
MAIN: Final = "main"
ATTACKERS: Final = "attackers"
BLOCKERS: Final = "blockers"
TRICKS: Final = "tricks"


@dataclass(slots=True, eq=False)
class Creature:
    """A creature in play. Wounds and boosts move `power` and `health` until the turn ends."""

    id: int
    card: Card
    power: int
    health: int
    tapped: bool = False
    new: bool = True
    attacking: bool = False
    blocking: int = NOTHING

    def copy(self) -> "Creature":
        return Creature(
            self.id,
            self.card,
            self.power,
            self.health,
            self.tapped,
            self.new,
            self.attacking,
            self.blocking,
        )

    def can_block(self, attacker: "Creature") -> bool:
        return not self.tapped and (self.card.flying or not attacker.card.flying)


@dataclass(slots=True, eq=False)
class Side:
    """One seat's half of the table. The library has no order: each draw is made at random."""

    library: list[Card]
    hand: list[Card] = field(default_factory=list)
    creatures: list[Creature] = field(default_factory=list)
    life: int = START_LIFE
    mana: int = 0
    drawn: tuple[int, ...] = ()

    def copy(self) -> "Side":
        creatures = [creature.copy() for creature in self.creatures]
        return Side(self.library[:], self.hand[:], creatures, self.life, self.mana, self.drawn)

    def creature(self, id: int) -> Creature | None:
        for creature in self.creatures:
            if creature.id == id:
                return creature
        return None

    def held(self, number: int) -> Card:
        for card in self.hand:
            if card.number == number:
                return card
        raise KeyError(number)


class Spell(NamedTuple):
    """A card on the stack, or the ability of a creature with that card."""

    seat: int
    card: Card
    target: int
    ability: bool


class Event(NamedTuple):
    """Something that happened to `seat`, to its `card`, or by its doing to `other`."""

    kind: str
    seat: int
    card: Card | None = None
    other: Card | None = None
    amount: int = 0
