"""Mends slips of the fingers, towards the words of one game and no others."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from townsfolk.language.names import Names
from townsfolk.language.words import CONTENT, Lexicon, Word

MOST_REPAIRS = 4
"""Unknown words in a line that are worth a search."""
MOST_NEIGHBOURS = 2000
LONG = 8
"""A word of this many letters may have two slips in it."""
DRAWL = re.compile(r"(.)\1{2,}")


class Speller:
    def __init__(self, lexicon: Lexicon, names: Names, cues: Collection[str]) -> None:
        self._lexicon = lexicon
        self._names = names
        self._cues = cues
        self._common = {*lexicon.vocabulary, *cues}
        self._shelves: defaultdict[str, list[str]] = defaultdict(list)
        for words in (self._common, names.spellings):
            for word in filter(str.isalpha, words):
                for shelf in _shelves(word):
                    self._shelves[shelf].append(word)
        self._mend = lru_cache(4096)(self._search)

    def mended(self, words: list[Word]) -> list[Word]:
        """The same words, with those that are neither English nor in the game put right."""
        mended: list[Word] = []
        searches = 0
        for word in words:
            if word.real or self._names.has(word.stem) or word.lemma in self._cues:
                mended.append(word)
            elif (searches := searches + 1) <= MOST_REPAIRS and (right := self._mend(word.typed)):
                mended += self._retyped(right, word)
            else:
                mended.append(word)
        return mended

    def joined(self, words: list[Word]) -> list[Word] | None:
        """The words with `snow shoes` closed up, if that is a name; None if nothing changes."""
        for at in range(len(words) - 1):
            first, second = words[at], words[at + 1]
            if first.role == CONTENT and not first.pause and len(second.typed) > 2:
                text = first.typed + second.typed
                if self._names.has(self._lexicon.morphology.stem(text)):
                    return [*words[:at], *self._retyped(text, second), *words[at + 2 :]]
        return None

    def _retyped(self, text: str, wrong: Word) -> list[Word]:
        *words, last = self._lexicon.words(text)
        return [*words, replace(last, pause=wrong.pause, owns=wrong.owns)]

    def _search(self, typed: str) -> str | None:
        if DRAWL.search(typed):
            for text in (DRAWL.sub(r"\1\1", typed), DRAWL.sub(r"\1", typed)):
                if self._known(text):
                    return text
        if len(typed) < 4:
            swaps = (typed[1::-1] + typed[2:], typed[0] + typed[:0:-1])
            return next((text for text in swaps if len(text) == 3 and self._known(text)), None)
        found = self._nearest(typed, 1) or self._parted(typed)
        if not found and len(typed) > 4 and typed[-1] == "s":
            found = (singular := self._nearest(typed[:-1], 1)) and singular.removesuffix("s") + "s"
        return found or (self._nearest(typed, 2) if len(typed) >= LONG else None)

    def _known(self, text: str) -> bool:
        return text in self._common or self._names.has(self._lexicon.morphology.stem(text))

    def _parted(self, typed: str) -> str | None:
        for at in range(2, min(len(typed) - 1, 12)):
            first, second = typed[:at], typed[at:]
            if (first in self._common or first in self._names.spellings) and self._known(second):
                return f"{first} {second}"
        return None

    def _nearest(self, typed: str, slips: int) -> str | None:
        near = {
            word
            for shelf in _shelves(typed)
            if len(words := self._shelves.get(shelf, ())) <= MOST_NEIGHBOURS
            for word, _, _ in process.extract(typed, words, scorer=OSA.distance, score_cutoff=slips)
            if self._known(word) and _is_slip(typed, word, slips)
        }
        if not near:
            return None
        stem = self._lexicon.morphology.stem
        ranks = {word: (self._likelihood(typed, word), word) for word in near}
        best = max(ranks.values())
        rivals = {stem(word) for rank, word in ranks.values() if rank == best[0]}
        return best[1] if sum(map(self._names.has, rivals)) < 2 else None

    def _likelihood(self, typed: str, word: str) -> tuple[bool, bool, bool, bool]:
        """Swapped letters are the likeliest slip, and then a dropped one."""
        asks = self._lexicon.words(word)[0].role == "question"
        named = word in self._names.spellings
        return sorted(typed) == sorted(word), asks, len(word) > len(typed), named


def _shelves(word: str) -> Iterator[str]:
    """One slip leaves the start, the end, or the first and last letters as they were."""
    yield f"{word[:2]}-"
    yield f"-{word[-3:]}"
    if len(word) < 6:
        yield f"{word[0]}-{word[-1]}"


def _is_slip(typed: str, word: str, slips: int) -> bool:
    if slips == 1:
        return len(typed) > 4 or typed[0] == word[0] or sorted(typed) == sorted(word)
    return typed[:2] == word[:2] and len(word) >= LONG and len(set(typed) ^ set(word)) <= 2
