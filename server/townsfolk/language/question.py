"""What a line was found to mean."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from townsfolk.language.words import Word


class Naming(StrEnum):
    """How a line gives its subject."""

    FULL = auto()
    PARTIAL = auto()
    MENDED = auto()
    EARLIER = auto()
    """It leaves it to the conversation so far."""
    LISTENER = auto()
    HERE = auto()
    """It means the world."""
    LIST = auto()
    """It asks for every subject."""


class Pronoun(StrEnum):
    NONE = ""
    IT = auto()
    HE = auto()
    SHE = auto()
    THEY = auto()
    THAT = auto()
    """It points at what was just said, as in `where can I find those`."""


class Sense(NamedTuple):
    """A predicate that is asked for. In reverse, the thing named is its value, not its subject."""

    predicate: str
    reverse: bool = False


@dataclass(slots=True)
class Question:
    subjects: tuple[str, ...]
    """Keys of all that the words could name; empty if they name nothing in the game."""
    senses: tuple[Sense, ...]
    """Equally good readings, the likeliest first; empty if what is asked is unclear."""
    words: str = ""
    """The words that name the subject."""
    naming: Naming = Naming.FULL
    phrasing: str = ""
    doubt: str = ""
    """Why a name in the line was not taken for the subject of any phrasing."""
    veto: str = ""
    """The name of the row of `doubts.VETOES` that raised the doubt, if one did."""
    follows: bool = False
    """It may only change the subject of the last question, as `what about geese` does."""
    bare: bool = False
    """Nothing was said but the name."""
    literal: bool = False
    """It is the set form `tell me the PREDICATE of X`, which keeps its generic frame."""
    pronoun: Pronoun = Pronoun.NONE
    unknown: str = ""
    """What is asked for, in the asker's words, when no predicate fits them."""
    is_plain: bool = True
    """Nobody who overheard it would take it for talk between players."""
    is_set: bool = False
    """It is a set form with a whole name, which can mean nothing else."""

    @property
    def is_whole(self) -> bool:
        """Whether it has both a subject of the game's and something that is asked of it."""
        return bool(self.subjects and self.senses)


@dataclass(frozen=True, slots=True)
class Lot:
    """Some goods, as a request speaks of them."""

    subjects: tuple[str, ...] = ()
    """Empty for `it`, `two` or `everything`."""
    name: str = ""
    """As it was typed."""
    named: bool = False
    """The subjects were given by a whole name."""
    count: int | None = None
    is_counted: bool = False
    """A number was given, and not just `this one`."""
    pair: str = ""
    """The word, if it was `both`, `couple` or the like that gave the count."""
    is_measured: bool = False
    """It is `a mug of ale`."""
    described: tuple[str, ...] = ()
    """Adjectives that are in no name, or stand before `one`."""
    is_loose: bool = False
    """Its words may mean something else than these goods."""
    is_plural: bool = False
    is_vague: bool = False
    is_all: bool = False
    is_indefinite: bool = False
    is_again: bool = False
    is_own: bool = False
    is_near: bool = False
    """It is `this` or `these`."""


@dataclass(slots=True)
class Request:
    """What a line asks of a trader or a card player."""

    verb: str
    """A key of `data/requests.yaml`; `bare` for goods alone; or `agree`, to a standing offer."""
    lots: tuple[Lot, ...] = ()
    coins: int | None = None
    """A stake, a budget, or the price that the player names."""
    is_each: bool = False
    """That price is for one of the goods."""
    is_wish: bool = False
    """It is not plain enough to spend anything, and gets an offer."""
    is_plain: bool = True
    """The line has nothing in it but the request and courtesies, and no question mark."""
    is_query: bool = False
    """It opens with `what` or `how much`."""
    is_asked: bool = False
    is_polite: bool = False
    is_whole: bool = True
    """The line says nothing else."""
    haggles: bool = False
    speaks_of_self: bool = False
    may_proffer: bool = False
    """To one who does not sell the goods, it offers them: `want an ale?`"""
    choice: int = 0
    """Which of the choices of a question back is agreed to."""


@dataclass(slots=True)
class Reading:
    text: str
    questions: list[Question] = field(default_factory=list)
    request: Request | None = None
    remark: str = ""
    """A key of `remarks`, or `greeting`, `thanks` or `farewell`."""
    addressee: str = ""
    statement: bool = False
    """It asks for nothing."""
    is_sure: bool = True
    """The rules account for all of it."""
    words: list[Word] | None = field(default=None, compare=False, repr=False)
    """None until it is split, which a set form seldom is. Read it through `Reader.words_of`."""

    @property
    def is_set(self) -> bool:
        """It is a set form, which is always a line's only question."""
        return bool(self.questions) and self.questions[0].is_set
