"""What a line was found to mean."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

ABOUT = "about"
LOCATION = "location"

Naming = Literal["full", "partial", "mended", "earlier", "listener", "here", "list"]
"""`earlier` is the subject of the conversation; `here` the world; `list` every subject."""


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
    naming: Naming = "full"
    phrasing: str = ""
    doubt: str = ""
    """Why a name in the line was not taken for the subject of any phrasing."""
    follows: bool = False
    """It may only change the subject of the last question, as `what about geese` does."""
    bare: bool = False
    """Nothing was said but the name."""
    personal: bool = False
    """Its subject is a `he` or a `she`."""
    unknown: str = ""
    """What is asked for, in the asker's words, when no predicate fits them."""
    is_plain: bool = True
    """Nobody who overheard it would take it for talk between players."""

    @property
    def is_whole(self) -> bool:
        """Whether it has both a subject of the game's and something that is asked of it."""
        return bool(self.subjects and self.senses)

    @property
    def is_guess(self) -> bool:
        """Whether the asker gave less than a name, which is not enough to be told a secret."""
        return self.naming in ("partial", "mended")


@dataclass(slots=True)
class Request:
    """A plain order to trade or to play cards."""

    verb: Literal["buy", "sell", "duel"]
    subjects: tuple[str, ...] = ()
    """Empty for the subject of the conversation so far."""
    count: int | None = None
    """0 is all that the player has."""


@dataclass(slots=True)
class Reading:
    questions: list[Question] = field(default_factory=list)
    request: Request | None = None
    remark: str = ""
    """A key of `remarks`, or `greeting`, `thanks` or `farewell`."""
    addressee: str = ""
    ends: tuple[str, ...] = ()
    """Words at either end of the line, which may call another player by name."""
    statement: bool = False
    """It asks for nothing."""
