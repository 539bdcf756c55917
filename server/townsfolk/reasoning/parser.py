"""Reads the lines that ask for more than one fact."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from townsfolk.inflection import head
from townsfolk.knowledge import Index
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.tables import KIND
from townsfolk.knowledge.survey.values import UNITS, Quantity, quantity, stem
from townsfolk.language import Callings, Reader
from townsfolk.language.address import calls, is_set_apart
from townsfolk.language.roles import IDLE, Role
from townsfolk.language.words import Word
from townsfolk.messages import COIN
from townsfolk.names import fold
from townsfolk.reasoning.chart import Chart, TooHard
from townsfolk.reasoning.grammar import alternatives, data, grammar, literals
from townsfolk.reasoning.lattice import LONGEST_STRANGER, Lattice, Setting
from townsfolk.reasoning.own import Own
from townsfolk.reasoning.vocabulary import Vocabulary, common_phrases

MOST_WORDS = 40
MOST_STRETCHES = 10
ASKING = (Role.QUESTION, Role.DISMISSAL)
"""A clause with one of these is more than background."""
NARROWING = (Role.NUMBER, Role.NEGATION, Role.CONJUNCTION, Role.COMPARISON)
"""Nor is one with these, if it follows a comma."""

_DIGIT = re.compile(r"\d")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_UNIT = re.compile(r"\b(\d+)(?!(?:st|nd|rd|th)\b)(?=[a-z]{1,3}\b)")


class Candidate(NamedTuple):
    cost: float
    inquiry: q.Inquiry | Own


class Parser:
    def __init__(
        self, reader: Reader, index: Index, predicates: Mapping[str, Sequence[str]]
    ) -> None:
        """`predicates` gives the `asked_as` of each."""
        self._reader, self._grammar = reader, grammar()
        kinds = {stem(k) for each in index.catalogues.values() for k in each.by_value.get(KIND, ())}
        self._vocabulary = Vocabulary(reader.lexicon, predicates, kinds)
        own, words = self._vocabulary.phrases, data("words")
        self._known = {
            *literals(),
            *common_phrases().words(),
            *own.words(),
            *alternatives(),
            *UNITS,
        }
        self._cues = {*words["cues"], *own.words(("MORE", "MOST")), *map(head, kinds)}
        self._requests = frozenset(words["requests"])
        self._polar = frozenset(words["polar"])

    def words(
        self, line: str, callings: Callable[[str], Callings], hearers: Sequence[str]
    ) -> list[Word]:
        """Without a hearer's name that is set apart, and mended only where no rule knows them."""
        if _DIGIT.search(line):
            line = _UNIT.sub(r"\1 ", _POINT.sub(" point ", _THOUSANDS.sub("", line)))
        words = self._reader.lexicon.words(line, MOST_WORDS)
        names, known = self._reader.names, self._known
        sound = [word.real or word.text in known or names.has(word.stem) for word in words]
        if not all(sound) and len(mended := self._reader.words(line)) == len(words):
            words = [
                a if is_sound else b for a, b, is_sound in zip(words, mended, sound, strict=True)
            ]
        for _, start, end in calls(words, [(npc, callings(npc)) for npc in hearers]):
            if is_set_apart(words, start, end) or (not start and self._opens(words[end:])):
                return words[:start] + words[end:]
        return words

    def _opens(self, words: list[Word]) -> bool:
        return bool(words) and words[0].role in (Role.QUESTION, Role.AUXILIARY)

    def has_cue(self, words: list[Word]) -> bool:
        """Whether a line that reads as a plain question may yet be more than one."""
        cues = self._cues
        for word in words:
            if word.lemma in cues or word.text in cues or word.owns or word.role is Role.NUMBER:
                return True
        return self.is_polar(words)

    def is_polar(self, words: list[Word]) -> bool:
        opens = True
        for word in words:
            if opens and word.lemma in self._polar:
                return True
            opens = bool(word.pause) or (opens and word.role in IDLE)
        return False

    def candidates(self, words: list[Word], line: str, setting: Setting) -> list[Candidate]:
        """What a line may ask, the likeliest first. Clauses of background are left out."""
        strange = [self._is_strange(word, setting) for word in words]
        for start, end in _stretches(words):
            part = words[start:end]
            if len(part) < len(words) and not self._asks(part):
                continue
            if start and any(word.role is Role.PRONOUN for word in part):
                continue
            spare = LONGEST_STRANGER if self.is_polar(part) else 0
            if sum(strange[start:end]) <= spare and (found := self._parse(part, line, setting)):
                return found
        return []

    def _asks(self, words: list[Word]) -> bool:
        """Whether a clause that stands among others is a question or a request."""
        return self.is_polar(words) or any(
            w.role is Role.QUESTION or w.lemma in self._requests for w in words
        )

    def _is_strange(self, word: Word, setting: Setting) -> bool:
        """A quick test, which no word of a line that can be read fails."""
        if word.role is not Role.CONTENT or word.lemma in self._known or word.text in self._known:
            return False
        if self._reader.names.has(word.stem) or not word.text.isalpha():
            return False
        forms = word.typed, stem(word.typed)
        if forms[1] in self._known or quantity(word.text) or word.typed in fold(setting.world):
            return False
        return all(roll.words.isdisjoint(forms) for roll in setting.tables.atlas.rolls)

    def _parse(self, words: list[Word], line: str, setting: Setting) -> list[Candidate]:
        lattice = Lattice(self._reader, words, line, self._vocabulary, setting)
        chart = Chart(self._grammar, lattice.edges, self._given(lattice, setting))
        try:
            edges = chart.readings("Line", 0)
        except TooHard:
            return []
        found = [
            Candidate(e.cost, e.value) for e in edges if 2 * len(words) in lattice.onward[e.end]
        ]
        return sorted(found, key=lambda candidate: candidate.cost)

    def _given(self, lattice: Lattice, setting: Setting) -> dict[str, Any]:
        them = tuple(setting.them())
        others = q.Not(q.Among(q.Named((setting.listener,))))
        is_asked = any("$afford" in edges for edges in lattice.edges)
        return self._vocabulary.given | {
            "THEM": q.Named(them) if len(them) > 1 else None,
            "COIN": COIN,
            "PURSE": Quantity(setting.coins(), COIN) if is_asked else None,
            "COMPANY": q.Where(q.Bodies(walking=True), others),
        }


def _stretches(words: list[Word]) -> Iterator[tuple[int, int]]:
    """The whole line, and then its parts between pauses, the longest first."""
    cuts = [0, *(at + 1 for at, word in enumerate(words[:-1]) if word.pause), len(words)]
    spans = [(start, end) for start in cuts for end in cuts if start < end]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1])[:MOST_STRETCHES]:
        before, after = words[:start], words[end:]
        narrows = words[end - 1].pause == "," and any(w.role in NARROWING for w in after)
        if not narrows and all(word.role not in ASKING for word in before + after):
            yield start, end
