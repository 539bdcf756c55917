"""Reasons not to tell a fact, however like the line it is. A wrong fact is worse than none."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from townsfolk.knowledge import ABOUT, LOCATION
from townsfolk.language import Reader, Reading, Role, Word
from townsfolk.meaning.evidence import Mentions
from townsfolk.meaning.passages import Passage


@dataclass
class Line:
    reader: Reader
    reading: Reading
    words: list[Word]
    mentions: Mentions

    @cached_property
    def last_clause(self) -> list[Word]:
        """With each name and each idiom as one word."""
        words = self.reader.scan(self.words, self.reading.text)
        ends = (at for at, word in enumerate(words[:-1], 1) if word.pause or word.role == Role.CONJUNCTION)
        return words[max(ends, default=0) :]


class Veto(NamedTuple):
    name: str
    holds: Callable[[Line, Passage], bool]
    may_ask: bool
    """The fact may still be offered as a choice."""


def _has_another_number(line: Line, passage: Passage) -> bool:
    """`ward 7` is not ward 4, even if the line has named ward 4 in passing."""
    name = {word.stem for word in line.reader.lexicon.words(passage.name)}
    named = line.mentions.whole.get(passage.key, range(0)).stop
    for noun, number in pairwise(line.words[max(named - 1, 0) :]):
        is_number = number.stem.isdigit() and number.role == Role.NUMBER and not noun.pause
        if is_number and noun.stem in name and number.stem not in name:
            return not named or any(map(str.isdigit, name))
    return False


def _is_another_thing(line: Line, passage: Passage) -> bool:
    span = line.mentions.whole.get(passage.key)
    if not span or not span.start:
        return False
    before, first = line.words[span.start - 1], line.words[span.start]
    unknown = (q.words for q in line.reading.questions if q.senses and not q.subjects)
    narrows = any(f"{before.typed} {first.typed}" in words for words in unknown)
    return narrows and before.form != "ing" and not passage.has_word(before.lemma)


def _asks_another_fact(line: Line, passage: Passage) -> bool:
    """The rules know a phrasing for a predicate that the game has and this subject lacks."""
    asked = [q for q in line.reading.questions if passage.key in q.subjects]
    wanted = {p for q in asked for p, _ in q.senses if p in line.reader.predicates}
    if passage.is_prose or passage.predicate in wanted or not wanted - {ABOUT, LOCATION}:
        return False
    label = line.reader.lexicon.words(passage.predicate)
    said = {word.lemma for word in line.words if word.role == Role.CONTENT}
    return said.isdisjoint(word.lemma for word in label)


def _is_the_wrong_way_round(line: Line, passage: Passage) -> bool:
    senses = [s for q in line.reading.questions if passage.key in q.subjects for s in q.senses]
    return (passage.predicate, True) in senses and (passage.predicate, False) not in senses


def _is_waved_away(line: Line, passage: Passage) -> bool:
    return any(word.role == Role.DISMISSAL for word in line.last_clause)


def _asks_for_the_rest(line: Line, passage: Passage) -> bool:
    roles = [word.role for word in line.last_clause]
    if Role.NEGATION not in roles or Role.SPEAKER in roles:
        return (Role.NEGATION, Role.WANTING) in pairwise(roles)
    return line.last_clause[0].text in ("who", "what") and Role.ASKING not in roles


def _is_a_comparison(line: Line, passage: Passage) -> bool:
    roles = [word.role for word in line.last_clause]
    return Role.COMPARISON in roles and roles.count(Role.NAME) > 1


VETOES = (
    Veto("another number", _has_another_number, False),  # where is bunker seven
    Veto("waved away", _is_waved_away, False),  # do not tell me where the inn is
    Veto("a negation", _asks_for_the_rest, False),  # who does not sell stout
    Veto("another thing", _is_another_thing, True),  # who sells enchanted harpoons
    Veto("another fact", _asks_another_fact, True),  # her nationality, when it has her ethnicity
    Veto("the wrong way round", _is_the_wrong_way_round, True),  # what eats wolves
    Veto("a comparison", _is_a_comparison, True),  # is ham tastier than fish
)


def veto(line: Line, passage: Passage) -> Veto | None:
    return next((each for each in VETOES if each.holds(line, passage)), None)
