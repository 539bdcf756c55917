"""Finds the names of places in an author's sentences."""

from collections.abc import Iterable

from townsfolk.geometry import COMPASS
from townsfolk.language.names import Entry, Names
from townsfolk.language.roles import Role
from townsfolk.language.tokens import WORD
from townsfolk.language.words import Lexicon, Word, named
from townsfolk.names import fold

POINTS = {point.replace(" ", ""): point for point in COMPASS}
"""Each compass point, as one word."""


class Gazetteer:
    def __init__(self, lexicon: Lexicon, entries: Iterable[Entry]) -> None:
        self._lexicon = lexicon
        self._names = Names(lexicon, entries, None)
        spellings, starts = self._names.spellings, self._names.longest
        self._openings = {word for word, stem in spellings.items() if stem in starts}

    def may_name_any(self, text: str) -> bool:
        """Far quicker than `read`, for the great many sentences that name no place."""
        return not self._openings.isdisjoint(WORD.findall(fold(text)))

    def read(self, text: str) -> list[Word]:
        """The words of a text, with each name as one word that has `subjects`."""
        words, read, at = self._lexicon.words(text), list[Word](), 0
        while at < len(words):
            end, keys = at, tuple[str, ...]()
            if words[at].stem in self._names.longest:
                end, keys = self._names.whole(words, at, text)
            if len(keys) == 1 and not self._qualifies(words, end):
                read.append(named(words[at:end], keys, Role.NAME, partial=False))
                at = end
            else:
                read.append(words[at])
                at += 1
        return read

    def _qualifies(self, words: list[Word], end: int) -> bool:
        """Whether a name only describes the noun after it, as in `the mill pond`."""
        last, forms = words[end - 1], self._lexicon.morphology
        if last.owns or last.pause or end == len(words):
            return last.owns
        after = words[end]
        if after.role != Role.CONTENT or after.form not in ("", "plain") or after.text in POINTS:
            return False
        return forms.singular(after.text) in forms.nouns or not after.real
