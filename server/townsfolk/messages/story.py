"""What a player has learnt, and what the whole world has come to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from townsfolk.names import key_of

ENDING = "@ending"
"""The flag that holds the key of the ending which a player has reached."""
SEEN = "@seen"
"""The predicate of a note on something that the player has looked at."""


class Clue(NamedTuple):
    """What a condition asks whether a player has learnt, by keys. An empty part stands for any."""

    subject: str
    predicate: str = ""
    by: str = ""


@dataclass(slots=True)
class Note:
    """One entry of a player's journal."""

    subject: str
    predicate: str
    text: str
    """The words as the player got them."""
    by: str = ""
    """The key of the NPC who said them, if one did."""
    version: int = 0
    """Equal for notes of the same value, however it was worded. 0 if the words are all there is."""

    def clues(self) -> set[Clue]:
        """Every clue that it settles."""
        subject, predicate = key_of(self.subject), key_of(self.predicate)
        predicates = (predicate,) if predicate == SEEN else (predicate, "")
        return {Clue(subject, each, by) for each in predicates for by in (self.by, "")}


@dataclass(slots=True)
class Learnt:
    """A player has learnt things that some condition of the game tests. No others are sent."""

    player: str
    clues: tuple[Clue, ...]
    is_all: bool = False
    """They replace what was known of this player."""


@dataclass(slots=True)
class WorldFlags:
    """Flags that every player shares have these values now; empty is unset."""

    flags: Mapping[str, str]
