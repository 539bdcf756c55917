"""What a line is after, as far as its grammar shows. It serves when no fact answers the line."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from townsfolk.language.clauses import Mood, clauses
from townsfolk.language.english import wordings
from townsfolk.language.phrasings import SLOT
from townsfolk.language.roles import COURTESIES, DETERMINERS, IDLE, NOUNS, Role, Tag
from townsfolk.language.words import Lexicon, Word

LONGEST_TERSE = 3
"""With no more words than this, any line may be a string of keywords."""
KEYWORDS = NOUNS | IDLE | {Role.PREPOSITION, Role.CONJUNCTION, Role.NUMBER, Role.QUALIFIER}
"""Roles that such a string is made of."""
NOUN_OPENERS = DETERMINERS | {Role.QUALIFIER, Role.PREPOSITION}
LONGEST_OPENING = 7
LONGEST_NAME = 3
SOMEBODY = NOUNS | {Role.ARTICLE, Role.POSSESSIVE, Role.LIGHT, Role.ADDRESS}
PERSONS = frozenset({Tag.MASCULINE, Tag.FEMININE, Tag.PLURAL})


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


def courtesy_in(words: list[Word]) -> str:
    """`words` have their idioms made one. The `evening` of `yesterday evening` greets nobody."""
    roles = {word.role for word in words[:1]} | {
        word.role
        for before, word in pairwise(words)
        if word.role != Role.GREETING or before.pause or before.role not in NOUN_OPENERS
    }
    return next((role for role in COURTESIES if role in roles), "")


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


class Drift(NamedTuple):
    """A sort of line that has a fitting reply whatever it is about. See `aims.yaml`."""

    name: str
    asks: bool
    """It wants to know something, unlike `why not bring her flowers?`"""


def drift_of(lexicon: Lexicon, words: list[Word]) -> Drift | None:
    """That of the last sentence that asks; or, if none does, of the last that has one."""
    sentences = list(_sentences(words))
    asked = [each for each in sentences if is_question(each) and _is_asked(each)][-1:]
    openings = _openings(lexicon, "asking" if asked else "telling")
    for sentence in asked or reversed(sentences):
        for start in _starts(sentence):
            for texts in _ways(sentence[start : start + LONGEST_OPENING + LONGEST_NAME]):
                if name := openings.get(texts):
                    return Drift(name, name not in lexicon.english["telling"])
    return None


def _is_asked(sentence: list[Word]) -> bool:
    """`I'll be back when I'm rich` is not."""
    firsts = (sentence[start].role for start in _starts(sentence))
    return sentence[-1].pause == "?" or any(r in (Role.QUESTION, Role.AUXILIARY) for r in firsts)


def _sentences(words: list[Word]) -> Iterator[list[Word]]:
    start = 0
    for end, word in enumerate(words, 1):
        if word.pause in (".", "?") or end == len(words):
            yield words[start:end]
            start = end


def _starts(sentence: list[Word]) -> Iterator[int]:
    """Where each of its clauses may start."""
    may_start = True
    for at, word in enumerate(sentence):
        if may_start:
            yield at
        may_start = (
            bool(word.pause) or word.role == Role.CONJUNCTION or (may_start and word.role in IDLE)
        )


def _ways(words: list[Word]) -> Iterator[tuple[str, ...]]:
    """Each opening of some words, the longest first; then each with an `X` for somebody in it."""
    texts = [word.text for word in words]
    spelt = [texts]
    for start in (0, 1):
        for end in range(start + 1, min(start + LONGEST_NAME, len(words)) + 1):
            if all(word.role in SOMEBODY or word.tags & PERSONS for word in words[start:end]):
                spelt.append([*texts[:start], SLOT, *texts[end:]])
    for each in spelt:
        yield from (tuple(each[:end]) for end in range(min(len(each), LONGEST_OPENING), 0, -1))


@lru_cache(8)
def _openings(lexicon: Lexicon, section: str) -> dict[tuple[str, ...], str]:
    return {
        tuple(word.text for word in lexicon.written(text)): name
        for name, templates in lexicon.english[section].items()
        for text in wordings(*templates)
    }
