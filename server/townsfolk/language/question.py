"""What a line was found to mean."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal, NamedTuple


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


@dataclass(slots=True)
class Request:
    """A plain order to trade or to play cards."""

    verb: Literal["buy", "sell", "duel"]
    subjects: tuple[str, ...] = ()
    """Empty for the subject of the conversation so far."""
    count: int | None = None
    """0 is all that the player has."""
    named: bool = False
    """The subjects were given by a whole name."""
    is_wish: bool = False
    """It is not plain enough to spend anything, and gets an offer."""
    price: int | None = None
    """If it takes up an offer, what one of the goods then cost."""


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
