"""What a line is after, as far as its grammar shows. It serves when no fact answers the line."""

from enum import Enum, auto

from townsfolk.language.clauses import Mood, clauses
from townsfolk.language.roles import IDLE, NOUNS, Role, Tag
from townsfolk.language.words import Word

LONGEST_TERSE = 3
"""With no more words than this, any line may be a string of keywords."""
KEYWORDS = NOUNS | IDLE | {Role.PREPOSITION, Role.CONJUNCTION, Role.NUMBER, Role.QUALIFIER}
"""Roles that such a string is made of."""


class Aim(Enum):
    REMARK = auto()
    """`the skeletons put acorns in a stump`"""
    FAVOUR = auto()
    """`can I borrow your spade`"""
    PERSONAL = auto()
    """`what is your happiest memory`"""
    KNOWLEDGE = auto()


def is_question(words: list[Word]) -> bool:
    """It has the form of one, whatever it is after."""
    opens = words[0].role == Role.AUXILIARY or words[-1].pause == "?"
    return opens or any(word.role == Role.QUESTION for word in words)


def aim_of(words: list[Word]) -> Aim:
    parts = [part for part in clauses(words) if not part.roles <= IDLE]
    asked = [part for part in parts if part.mood in (Mood.ASKED, Mood.WANTED)]
    if not asked:
        is_a_sentence = len(words) > LONGEST_TERSE and any(w.role not in KEYWORDS for w in words)
        return Aim.REMARK if is_a_sentence and not is_question(words) else Aim.KNOWLEDGE
    last = asked[-1]
    first, *rest = (word for word in last.words if word.role not in IDLE)
    if Role.ASKING in last.roles:
        return Aim.KNOWLEDGE
    is_for_oneself = not last.roles.isdisjoint((Role.SPEAKER, Role.OBJECT))
    if Tag.PERMITS in first.tags and is_for_oneself and Role.QUESTION not in last.roles:
        return Aim.FAVOUR
    return Aim.PERSONAL if any(Tag.LISTENER in word.tags for word in rest) else Aim.KNOWLEDGE
