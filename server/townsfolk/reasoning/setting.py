"""What the parser may ask of the NPC who hears a line."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.tables import OpenTables


@dataclass(slots=True)
class Setting:
    """What the words of one line may refer to, for one NPC."""

    tables: OpenTables
    earned: Callable[[Sequence[str]], Sequence[str]]
    """Of the subjects that a name found, those that are no secret."""
    goods: Mapping[str, str]
    listener: str
    world: str
    it: Callable[[str], Sequence[q.Things]]
    """What a pronoun may stand for."""
    them: Callable[[], Sequence[str]]
    coins: Callable[[], int]
    meaning: Callable[[str], str]
    """How the author defines a subject, if they do."""
    is_proper: Callable[[str], bool]
    """Whether a subject's name has a capital."""
    vouched: str = ""
    """The predicate that the line is known to ask about."""
