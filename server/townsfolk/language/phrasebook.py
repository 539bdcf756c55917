"""Every way of asking for the predicates of one game, indexed by word."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

from townsfolk.language.authored import authored
from townsfolk.language.english import wordings
from townsfolk.language.phrasings import Meaning, Origin, Phrasing, Strictness, phrasing_of
from townsfolk.language.question import Sense
from townsfolk.language.roles import NOUNS, Role
from townsfolk.language.words import Lexicon, Word
from townsfolk.names import key_of


class Phrasebook:
    def __init__(self, lexicon: Lexicon, predicates: Mapping[str, Sequence[str]]) -> None:
        """`predicates` gives the `asked_as` of every predicate in the game."""
        self.predicates = predicates
        self._lexicon = lexicon
        self._entries: Mapping[str, Any] = lexicon.english["predicates"]
        self._bearers = self._find_bearers()
        phrasings = [phrasing for name in self._entries for phrasing in self._built_in(name)]
        taken = {lemma for phrasing in phrasings for lemma in phrasing.lemmas}
        for key, asked_as in predicates.items():
            entries = [name for name in self._entries if key in self._names(name)]
            familiar = self._meaning((Sense(key),), entries) if entries else None
            phrasings += authored(lexicon, key, asked_as, familiar, taken)
        uses = Counter(lemma for phrasing in phrasings for lemma in phrasing.lemmas)
        self.index = self._indexed(phrasings, uses)
        self.cues = frozenset(uses).union(*{phrasing.meaning.after for phrasing in phrasings})
        """Every word that is at home in some question."""
        self.cued = defaultdict[str, set[str]](set)
        """For each word of a phrasing, the predicates that it helps to ask for."""
        self.authored = defaultdict[str, set[str]](set)
        """The same for the words that are enough alone, and that the author chose."""
        for phrasing in phrasings:
            for lemma in phrasing.lemmas - (phrasing.fits if not phrasing.bare else frozenset()):
                self.cued[lemma].update(p for p, back in phrasing.meaning.senses if not back)
            own = phrasing.lemmas - phrasing.asks
            if phrasing.origin != Origin.BUILT_IN and len(own) == 1:
                self.authored[min(own)].add(phrasing.meaning.senses[0].predicate)
        self.attributes = frozenset().union(*(p.lemmas for p in phrasings if len(p.needs) == 1))
        """Words that ask for a predicate all by themselves."""
        self.pairs = {
            (first.lemma, second.lemma)
            for key, asked_as in predicates.items()
            for text in (key, *asked_as)
            for first, second in pairwise(lexicon.phrase(text))
            if first.role != Role.PREPOSITION
        }
        """Neighbours in the author's phrases, which no idiom may part."""

    def _indexed(self, phrasings: list[Phrasing], uses: Counter[str]) -> dict[str, list[Phrasing]]:
        """Each phrasing under its most telling word, so that a line meets only a few."""

        @cache
        def frequency(need: str) -> tuple[bool, int, str]:
            lemma = need.lstrip("<>")
            common = " " in lemma or self._lexicon.words(lemma)[0].role not in (*NOUNS, Role.NUMBER)
            return common, uses[lemma] or len(uses), need

        index: dict[str, list[Phrasing]] = {}
        answered = {p.needs for p in phrasings if p.bare and not p.meaning.absent}
        for phrasing in phrasings:
            if phrasing.needs and not (phrasing.meaning.absent and phrasing.needs in answered):
                index.setdefault(min(phrasing.needs, key=frequency), []).append(phrasing)
        return index

    def _find_bearers(self) -> dict[str, list[str]]:
        """The game's predicates that each built-in one stands for, those with its name first."""
        given = {key: set(map(key_of, asked_as)) for key, asked_as in self.predicates.items()}
        bearers = {}
        for name, entry in self._entries.items():
            named = [key for key in self._names(name) if key in self.predicates]
            hints = {name, *entry.get("hints", ())}
            bearers[name] = named + [
                key
                for key in self.predicates
                if key not in named
                if hints & given[key] or (not named and key.rpartition(" ")[2] in hints)
            ]
        return bearers

    def _names(self, name: str) -> list[str]:
        return [name, *self._entries[name].get("names", ())]

    def _built_in(self, name: str) -> Iterator[Phrasing]:
        entry, bearers = self._entries[name], self._bearers
        senses = [Sense(key) for key in bearers[name]]
        for other, its in self._entries.items():
            if other in entry.get("inverse", ()) or name in its.get("inverse", ()):
                senses += [Sense(key, reverse=True) for key in bearers[other]]
        meaning = self._meaning(tuple(senses) or (Sense(name),), [name])
        others = [] if bearers[name] else entry.get("otherwise", ())
        stand_in = next((other for other in others if bearers.get(other)), None)
        if stand_in:
            its = self._meaning(tuple(map(Sense, bearers[stand_in])), [stand_in])
            # A second-best answer is given only to a question that is clear in every word.
            strictness, both = min(meaning.strictness, Strictness.STRICT), (*senses, *its.senses)
            fallback = replace(meaning, senses=both, strictness=strictness, absent=False)
        for words in self._phrases(entry.get("asked", ())):
            asks = {word.lemma for word in words if word.role == Role.QUESTION}
            # `where can I buy X` may be answered with a location, and `do you sell X` may not.
            if stand_in and (its.strictness == Strictness.LENIENT or (asks and asks <= its.fits)):
                yield phrasing_of(words, fallback, Origin.BUILT_IN)
            else:
                yield phrasing_of(words, meaning, Origin.BUILT_IN)

    def _meaning(self, senses: tuple[Sense, ...], entries: list[str]) -> Meaning:
        def lemmas(templates: Iterable[str]) -> frozenset[str]:
            return frozenset(word.lemma for words in self._phrases(templates) for word in words)

        english = self._lexicon.english
        fits, also, after, compounds = (
            lemmas(template for name in entries for template in self._entries[name].get(part, ()))
            for part in ("fits", "also", "after", "compounds")
        )
        fits |= lemmas(english["answers"]["all"])
        levels = (level for level, names in english["strictness"].items() if entries[0] in names)
        level = Strictness[next(levels, "lenient").upper()]
        absent = senses[0].predicate not in self.predicates
        return Meaning(senses, fits, also, also | after | compounds, compounds, level, absent)

    def _phrases(self, templates: Iterable[str]) -> Iterator[list[Word]]:
        return (self._lexicon.phrase(text) for text in wordings(*templates))
