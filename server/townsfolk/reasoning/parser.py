"""Reads the lines that ask for more than one fact."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import Any, NamedTuple

from townsfolk.knowledge import KIND, Index
from townsfolk.knowledge.survey import algebra as q
from townsfolk.knowledge.survey.values import STARTS_AMOUNTS, UNITS, WORDS, Quantity, stem
from townsfolk.language import Callings, Reader
from townsfolk.language.address import calls, is_set_apart
from townsfolk.language.roles import Role
from townsfolk.language.words import Word
from townsfolk.messages import COIN
from townsfolk.names import fold, key_of
from townsfolk.reasoning.chart import Chart, Edge, TooHard
from townsfolk.reasoning.gate import Gate
from townsfolk.reasoning.grammar import grammar, literals
from townsfolk.reasoning.lattice import Lattice
from townsfolk.reasoning.lists import alternatives, data
from townsfolk.reasoning.mending import Mender
from townsfolk.reasoning.own import Own
from townsfolk.reasoning.phrases import common_phrases
from townsfolk.reasoning.setting import Setting
from townsfolk.reasoning.shapes import is_boundless, is_vague
from townsfolk.reasoning.stretches import heeded, is_embedded, stretches
from townsfolk.reasoning.vocabulary import Vocabulary
from townsfolk.wording.lexicon import PLACES

MOST_ATTEMPTS = 4
PLAINLY = 2.0
LED = 0.5
"""The cost of starting in the middle of a clause."""
MOST_GROUPS = 2_000
"""With more values than this, a predicate such as `title` is not for sorting things by."""


class Candidate(NamedTuple):
    cost: float
    inquiry: q.Inquiry | Own


class Parser:
    def __init__(
        self, reader: Reader, index: Index, predicates: Mapping[str, Sequence[str]]
    ) -> None:
        """`predicates` gives the `asked_as` of each."""
        self._reader, self._grammar, words = reader, grammar(), data("words")
        kinds = _values(index, [KIND])
        self._vocabulary = Vocabulary(reader.lexicon, predicates, _groups(index, kinds))
        own = self._vocabulary.phrases
        names = kinds | _values(index, WORDS["grouping"])
        sorts = {word for name in names for word in name.split()}
        self._known = {*literals(), *common_phrases().words(), *own.words(), *alternatives()}
        self._known |= {*UNITS, *STARTS_AMOUNTS, *sorts, *words["namesakes"]}
        self.has_cue = Gate(reader, self._vocabulary, names).has_cue
        self._mender = Mender(reader, self._known, sorts, own.words(("MORE", "MOST")))

    def words(self, line: str) -> list[Word]:
        return self._mender.words(line)

    def spoken_to(
        self, words: list[Word], line: str, setting: Setting, hearers: list[tuple[str, Callings]]
    ) -> list[Word]:
        """The words as they were meant, without what is waved away or only calls a hearer."""
        words = self._mender.mended(heeded(self._reader.lexicon, words), line, setting.tables.uses)
        for _, start, end in calls(words, hearers):
            opens = not start and words[end:] and words[end].role is Role.QUESTION
            if opens or is_set_apart(words, start, end):
                return words[:start] + words[end:]
        return words

    def candidates(self, words: list[Word], line: str, setting: Setting) -> list[Candidate]:
        """What a line may ask, the likeliest first."""
        figures = data("words")["figures_of_speech"]
        if any(f"{a.text} {b.text}" in figures for a, b in pairwise(words)):
            return []
        found = self._read(words, line, setting) if words else []
        confusions = data("words")["confusions"]
        if (not found or found[0].cost > LED) and any(word.text in confusions for word in words):
            meant = [self._mender.instead(w, confusions.get(w.text, w.text)) for w in words]
            other = [c._replace(cost=c.cost + LED / 2) for c in self._read(meant, line, setting)]
            return sorted(found + other, key=lambda candidate: candidate.cost)
        return found

    def embedded(
        self, words: list[Word], line: str, setting: Setting
    ) -> Iterator[tuple[int, int, q.Things]]:
        """The phrases that facts must find, and of which the line asks something further."""
        found = self._things(words, line, setting)
        for at, edge in sorted(found, key=lambda each: (each[0] - each[1].end, each[1].cost)):
            start, end = at // 2, (edge.end + 1) // 2
            is_found = isinstance(edge.value, q.Values | q.Where)
            if is_found and not at % 2 and is_embedded(words, start, end):
                yield start, end, edge.value

    def _things(self, words: list[Word], line: str, setting: Setting) -> list[tuple[int, Edge]]:
        """Each phrase that plainly names something, and where it starts."""
        lattice = Lattice(self._reader, words, line, self._vocabulary, setting)
        chart = Chart(self._grammar, lattice.edges, self._given(lattice, setting))
        try:
            found = [(at, e) for at in range(2 * len(words)) for e in chart.readings("Things", at)]
        except TooHard:
            return []
        names = ((at, e.end) for at, each in enumerate(lattice.edges) for e in each.get("NAME", ()))
        within = {place for start, end in names for place in range(start + 1, end)}
        found = [(at, edge) for at, edge in found if edge.end not in within and edge.cost < PLAINLY]
        return [(at, edge) for at, edge in found if not is_vague(edge.value)]

    def _read(self, words: list[Word], line: str, setting: Setting) -> list[Candidate]:
        strange = [self._is_strange(word, setting) for word in words]
        spans = stretches(words, lambda w: w.role is Role.CONTENT and self._is_name(w, setting))
        likely = (
            (start, end)
            for start, end, polar in spans
            if sum(strange[start:end]) <= 1 + (polar and all(strange[end - 2 : end]))
            and (polar or self._may_ask(words[start:end], start, any(strange[start:end])))
        )
        found: list[Candidate] = []
        for start, end in islice(likely, MOST_ATTEMPTS):
            part, own = words[start:end], setting
            if start and _refers(part):
                own = self._after(words[:start], line, setting)
            try:
                lattice, edges = self._parse("Line", part, line, own)
            except TooHard:
                break
            led = LED if start and not words[start - 1].pause else 0
            whole = (edge for edge in edges if 2 * len(part) in lattice.onward[edge.end])
            whole = (edge for edge in whole if not is_boundless(edge.value))
            found = sorted([*found, *(Candidate(e.cost + led, e.value) for e in whole)], key=_cost)
            # A reading that makes do with unknown words may have taken a courtesy for them.
            if found and (found[0].cost < 2 or not any(strange[start:end])):
                break
        return found

    def _may_ask(self, part: list[Word], start: int, is_strange: bool) -> bool:
        return self.has_cue(part, is_strange) or bool(start and _refers(part))

    def _after(self, background: list[Word], line: str, setting: Setting) -> Setting:
        """A pronoun stands for the last thing in the background, if there is one."""
        found = self._things(background, line, setting)
        if all(at or edge.end < 2 * len(background) - 1 for at, edge in found):
            found = [(at, edge) for at, edge in found if isinstance(edge.value, q.Named | q.Kind)]
        if not found and all(word.role is not Role.ARTICLE for word in background):
            return setting
        # With a second thing in the background, nobody can say which is meant.
        start, end = min(((at, -edge.end) for at, edge in found), default=(0, 0))
        is_alone = all(at < -end for at, _ in found)
        meant = [edge.value for at, edge in found if (at, -edge.end) == (start, end) and is_alone]
        return replace(setting, it=lambda _: meant[:2], them=tuple)

    def _is_name(self, word: Word, setting: Setting) -> bool:
        entries = self._reader.names.entries.get(word.stem, ())
        return bool(entries and setting.earned([key for _, key in entries]))

    def _is_strange(self, word: Word, setting: Setting) -> bool:
        known = self._known
        if word.role is not Role.CONTENT or word.lemma in known or word.text in known:
            return False
        if word.stem in known or self._reader.names.has(word.stem) or not word.text.isalpha():
            return False
        forms = word.typed, stem(word.typed)
        if word.typed in fold(setting.world):
            return False
        return all(roll.words.isdisjoint(forms) for roll in setting.tables.atlas.rolls)

    def _parse(
        self, phrase: str, words: list[Word], line: str, setting: Setting
    ) -> tuple[Lattice, list[Edge]]:
        defined = lambda text: self._defined(text, setting)  # noqa: E731
        lattice = Lattice(self._reader, words, line, self._vocabulary, setting, defined)
        chart = Chart(self._grammar, lattice.edges, self._given(lattice, setting))
        return lattice, chart.readings(phrase, 0)

    def _defined(self, text: str, setting: Setting) -> q.Things | None:
        """What an author's definition picks out: `a city with a population over 150000`."""
        words = self.words(text)
        try:
            _, edges = self._parse("Group", words, text, replace(setting, meaning=lambda _: ""))
        except TooHard:
            return None
        whole = [edge for edge in edges if edge.end == 2 * len(words)]
        best = min(whole, key=lambda edge: edge.cost).value if whole else None
        return best if isinstance(best, q.Where) else None

    def _given(self, lattice: Lattice, setting: Setting) -> dict[str, Any]:
        them = tuple(setting.them())
        is_asked = any("$afford" in edges for edges in lattice.edges)
        return self._vocabulary.given | {
            "THEM": q.Named(them) if len(them) > 1 else None,
            "ASKED": lattice.is_asked,
            "VOUCHED": lattice.vouched,
            "HERE": q.Named((key_of(setting.world),)),
            "TOPIC": next(iter(setting.it("it")), None) if is_asked else None,
            "COIN": COIN,
            "PURSE": Quantity(setting.coins(), COIN) if is_asked else None,
        }


def _refers(words: list[Word]) -> bool:
    return any(word.role is Role.PRONOUN for word in words)


def _cost(candidate: Candidate) -> float:
    return candidate.cost


def _groups(index: Index, kinds: set[str]) -> set[str]:
    """Towns share a `shire` and are in it, but nobody is in a `horse` that is theirs alone."""
    shelves = ((p, c.by_value.get(p, {})) for c in index.catalogues.values() for p in kinds)
    shared = {p for p, shelf in shelves if any(len(keys) > 1 for keys in shelf.values())}
    return shared | (kinds & PLACES)


def _values(index: Index, predicates: Sequence[str]) -> set[str]:
    shelves = (c.by_value.get(p, ()) for c in index.catalogues.values() for p in predicates)
    return {stem(value) for shelf in shelves if len(shelf) <= MOST_GROUPS for value in shelf}
