"""Reasons not to tell a fact, however like the line it is. A wrong fact is worse than none."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from townsfolk.language import Reader, Reading, Role, Word
from townsfolk.meaning.evidence import Mentions
from townsfolk.meaning.passages import Passage


@dataclass(slots=True)
class Line:
    reader: Reader
    reading: Reading
    words: list[Word]
    mentions: Mentions


def _has_another_number(line: Line, passage: Passage) -> bool:
    if passage.key in line.mentions.whole:
        return False
    name = {word.stem for word in line.reader.lexicon.words(passage.name)}
    for pair in pairwise(line.words):
        for number, noun in pair, pair[::-1]:
            is_label = number.stem[:1].isdigit() and (noun is pair[0] or not number.stem.isdigit())
            numbers = is_label and number.stem not in name and not pair[0].pause
            if numbers and noun.stem in name and noun.role == Role.CONTENT:
                return True
    return False


def _is_another_thing(line: Line, passage: Passage) -> bool:
    span = line.mentions.whole.get(passage.key)
    if not span or not span.start:
        return False
    before = line.words[span.start - 1]
    doubted = any(
        q.doubt.startswith(f"`{before.text}` may") and q.senses for q in line.reading.questions
    )
    return doubted and before.real and not passage.has_word(before.lemma)


def _asks_another_fact(line: Line, passage: Passage) -> bool:
    if passage.is_prose:
        return False
    asked = [q for q in line.reading.questions if passage.key in q.subjects and not q.bare]
    known = {p for q in asked for p, _ in q.senses if p in line.reader.predicates} - {"about"}
    return bool(known) and passage.predicate not in known


def _is_the_wrong_way_round(line: Line, passage: Passage) -> bool:
    senses = [s for q in line.reading.questions if passage.key in q.subjects for s in q.senses]
    return (passage.predicate, True) in senses and (passage.predicate, False) not in senses


def _is_waved_away(line: Line, passage: Passage) -> bool:
    words = line.reader.scan(line.words, line.reading.text)
    last = max((at for at, word in enumerate(words) if word.role == Role.DISMISSAL), default=None)
    return last is not None and not any(word.pause for word in words[last:-1])


def _is_a_comparison(line: Line, passage: Passage) -> bool:
    return len(line.mentions.whole) > 1 and any(w.role == Role.COMPARISON for w in line.words)


VETOES: dict[str, Callable[[Line, Passage], bool]] = {
    "another number": _has_another_number,  # where is bunker seven, of Bunker Nine
    "another thing": _is_another_thing,  # how much is a samurai sword
    "another fact": _asks_another_fact,  # where was she born, of her nationality
    "the wrong way round": _is_the_wrong_way_round,  # what eats wolves
    "waved away": _is_waved_away,  # don't tell me where the inn is
    "a comparison": _is_a_comparison,  # is ham cheaper than fish
}


def veto(line: Line, passage: Passage) -> str:
    """The name of the first that holds, if one does."""
    return next((name for name, holds in VETOES.items() if holds(line, passage)), "")
