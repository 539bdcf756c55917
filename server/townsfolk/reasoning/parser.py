"""Reads the lines that ask for more than one fact."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from townsfolk.knowledge import Index
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.tables import KIND
from townsfolk.knowledge.survey.values import Quantity, stem
from townsfolk.language import Reader
from townsfolk.language.words import Word
from townsfolk.messages import COIN
from townsfolk.reasoning.chart import Chart, TooHard
from townsfolk.reasoning.grammar import grammar
from townsfolk.reasoning.lattice import Lattice, Setting
from townsfolk.reasoning.own import Own
from townsfolk.reasoning.vocabulary import Vocabulary, common_phrases

MOST_WORDS = 40
ASIDE = 2.0
"""The cost of leaving a clause out."""

_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_UNIT = re.compile(r"\b(\d+)(?!(?:st|nd|rd|th)\b)(?=[a-z]{1,3}\b)")


class Reading(NamedTuple):
    cost: float
    inquiry: q.Inquiry | Own


class Parser:
    def __init__(self, reader: Reader, index: Index, predicates: Mapping[str, Sequence[str]]) -> None:
        """`predicates` gives the `asked_as` of each."""
        self._reader, self._index, self._predicates = reader, index, predicates

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        catalogues = self._index.catalogues.values()
        kinds = {stem(kind) for each in catalogues for kind in each.by_value.get(KIND, ())}
        return Vocabulary(self._reader.lexicon, self._predicates, kinds)

    def words(self, line: str) -> list[Word]:
        """Spelling is mended only in words that the grammar does not know as they are."""
        if not line.replace(" ", "").isalpha():
            line = _UNIT.sub(r"\1 ", _POINT.sub(" point ", _THOUSANDS.sub("", line)))
        words = self._reader.lexicon.words(line, MOST_WORDS)
        trees = common_phrases().after, self._vocabulary.phrases.after
        sound = [word.real or any(word.text in tree for tree in trees) for word in words]
        if all(sound) or len(mended := self._reader.words(line)) != len(words):
            return words
        return [a if is_sound else b for a, b, is_sound in zip(words, mended, sound, strict=True)]

    def readings(self, words: list[Word], line: str, setting: Setting) -> list[Reading]:
        """What a line may ask, the likeliest first."""
        lattice = Lattice(self._reader, words, line, self._vocabulary, setting)
        chart = Chart(grammar(), lattice.edges, self._given(lattice, setting))
        found: list[Reading] = []
        try:
            for start, end, cost in _stretches(words, lattice):
                edges = (e for e in chart.readings("Line", start) if end in lattice.onward[e.end])
                found += [Reading(cost + edge.cost, edge.value) for edge in edges]
                if found:
                    break
        except TooHard:
            return []
        return sorted(found, key=lambda reading: reading.cost)

    def _given(self, lattice: Lattice, setting: Setting) -> dict[str, Any]:
        them = q.Named(tuple(setting.them)) if len(setting.them) > 1 else None
        others = q.Not(q.Among(q.Named((setting.listener,))))
        is_asked = any("$afford" in edges for edges in lattice.edges)
        return self._vocabulary.given | {
            "THEM": them,
            "COIN": COIN,
            "PURSE": Quantity(setting.coins(), COIN) if is_asked else None,
            "COMPANY": q.Where(q.Bodies(walking=True), others),
        }


def _stretches(words: list[Word], lattice: Lattice) -> Iterator[tuple[int, int, float]]:
    """The whole line, and then its parts between pauses, if the rest only gives background."""
    last = 2 * len(words)
    yield 0, last, 0.0
    cuts = [0, *(2 * at + 2 for at, word in enumerate(words[:-1]) if word.pause), last]
    spans = [(a, b) for a in cuts for b in cuts if a < b and (a, b) != (0, last)]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        aside = words[: start // 2] + words[end // 2 :]
        after = (symbol for edges in lattice.edges[end:] for symbol in edges)
        narrows = words[end // 2 - 1].pause == "," and not {"NAME", "AMOUNT"}.isdisjoint(after)
        if not narrows and all(word.role != "question" for word in aside):
            yield start, end, ASIDE
