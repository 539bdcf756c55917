"""Queries that put facts together: sets of things, tests of them, and what is asked of a set.

`the biggest town in the north` is
`Where(Where(Kind(("town",)), Linked(in, Named(("north",)))), Extreme(size, +1))`.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from townsfolk.knowledge.survey.values import Quantity


class Step(NamedTuple):
    """A predicate that leads from a subject to its values, or in reverse."""

    predicate: str
    reverse: bool = False


Steps = tuple[Step, ...]


@lru_cache(maxsize=1024)
def turned(steps: Steps) -> Steps:
    return tuple(Step(predicate, not reverse) for predicate, reverse in steps)


@dataclass(frozen=True, slots=True)
class Relation:
    """Holds between two things if any of its steps leads from the one to the other."""

    steps: Steps
    onward: Steps = ()
    """May be taken any number of times afterwards: what is in Tarn is in the north."""
    spare: Steps = ()
    """If no step suits the things at hand, whichever of these links most of them will do."""
    is_hinted: bool = False
    """The asker's word only has to do with it, and may be its opposite: `safe`, for `danger`."""

    @property
    def is_guessed(self) -> bool:
        return bool(self.spare) and not (self.steps or self.onward)

    def inverse(self) -> "Relation":
        return Relation(turned(self.steps), turned(self.onward), turned(self.spare), self.is_hinted)


# Measures.


@dataclass(frozen=True, slots=True)
class Amount:
    """Of several groups of like predicates, the first that many of the things have is used.

    A group's sign is -1 if it runs against the measure, as `founded` does against age.
    """

    groups: tuple[tuple[tuple[str, ...], int], ...]
    exception: "tuple[tuple[str, ...], Amount] | None" = None
    """Some kinds, and what is tried first for those: a town is big by its people."""

    @property
    def steps(self) -> Steps:
        return tuple(Step(name) for names, _ in self.groups for name in names)


@dataclass(frozen=True, slots=True)
class Tally:
    """How many of some things each is linked to."""

    relation: Relation
    of: "Things"


@dataclass(frozen=True, slots=True)
class Distance:
    origin: "Things | None" = None
    """None is the player."""


@dataclass(frozen=True, slots=True)
class Ratio:
    top: Amount
    bottom: Amount


Measure = Amount | Tally | Distance | Ratio


# Sets of things.


@dataclass(frozen=True, slots=True)
class Named:
    names: tuple[str, ...]
    """Keys of subjects, or values."""


@dataclass(frozen=True, slots=True)
class Stranger:
    """Words that name nothing which the NPC knows of."""

    words: str


@dataclass(frozen=True, slots=True)
class Kind:
    """The things of some kinds, and of the kinds within those."""

    names: tuple[str, ...]
    predicates: tuple[str, ...] = ("kind",)


@dataclass(frozen=True, slots=True)
class Called:
    """Subjects that are of a kind by their names, as `north gate` and `south gate` are."""

    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Sorted:
    """A name with its kind, as in `the town of Tarn`."""

    name: Named
    kind: "Things"


@dataclass(frozen=True, slots=True)
class Peers:
    """All that is of the same kind as something."""

    of: "Things"


@dataclass(frozen=True, slots=True)
class Roles:
    """The subjects that a relation leads to from anything, as capitals are."""

    relation: Relation


@dataclass(frozen=True, slots=True)
class Anything:
    """Whatever the test that is put to it can be put to."""

    but: "People | None" = None


@dataclass(frozen=True, slots=True)
class People:
    """NPCs, things of these kinds, and whatever is of a kind with something that has a trait."""

    kinds: tuple[str, ...]
    traits: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Bodies:
    """The NPCs, or else the places, that the NPC could point the way to."""

    walking: bool


@dataclass(frozen=True, slots=True)
class Values:
    """Where a relation leads from some things."""

    of: "Things"
    relation: Relation


@dataclass(frozen=True, slots=True)
class Where:
    things: "Things"
    test: "Test"


@dataclass(frozen=True, slots=True)
class Several:
    parts: tuple["Things", ...]
    each: bool = False
    """They were joined by `and`, so a link must lead to every one."""


Things = (
    Named
    | Stranger
    | Kind
    | Called
    | Sorted
    | Peers
    | Roles
    | Anything
    | People
    | Bodies
    | Values
    | Where
    | Several
)


# Tests. Each thing passes one, fails it, or is not known to do either.

Order = Literal["<", "<=", "=", ">=", ">"]


@dataclass(frozen=True, slots=True)
class Linked:
    relation: Relation
    to: Things


@dataclass(frozen=True, slots=True)
class Has:
    predicates: tuple[str, ...]
    truth: bool = False
    """Only a value of yes or no will do."""


@dataclass(frozen=True, slots=True)
class Compared:
    measure: Measure
    order: Order
    bound: Quantity | Things


@dataclass(frozen=True, slots=True)
class Extreme:
    measure: Measure
    sign: int
    """1 for the most, and -1 for the least."""
    skip: int = 0
    """1 for the second most."""
    count: int = 1


@dataclass(frozen=True, slots=True)
class Among:
    things: Things


@dataclass(frozen=True, slots=True)
class Alike:
    """It shares a value with some other things."""

    relation: Relation
    to: Things


@dataclass(frozen=True, slots=True)
class Toward:
    bearing: str
    origin: Things | None = None


@dataclass(frozen=True, slots=True)
class Open:
    """By these predicates of opening hours, at this time of day."""

    predicates: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Not:
    test: "Test"


@dataclass(frozen=True, slots=True)
class Joined:
    tests: tuple["Test", ...]
    each: bool
    """All must be passed, and not just one."""


Test = Linked | Has | Compared | Extreme | Among | Alike | Toward | Open | Not | Joined


# What is asked.


@dataclass(frozen=True, slots=True)
class Which:
    things: Things


@dataclass(frozen=True, slots=True)
class Count:
    things: Things


@dataclass(frozen=True, slots=True)
class Exists:
    things: Things


@dataclass(frozen=True, slots=True)
class Whether:
    things: Things
    test: Test
    may_deny: bool = True
    """False if the asker's words are too loose for any fact to contradict them."""


@dataclass(frozen=True, slots=True)
class Lookup:
    """A fact of each thing, by the first step that any of them can take."""

    things: Things
    steps: Steps
    numeric: bool = False
    """Only an amount will do."""


@dataclass(frozen=True, slots=True)
class Figure:
    things: Things
    measure: Measure
    how: Literal["each", "total", "average", "difference"]


Inquiry = Which | Count | Exists | Whether | Lookup | Figure
