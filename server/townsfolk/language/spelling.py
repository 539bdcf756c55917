"""Mends slips of the fingers, towards the words of one game and no others."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from weakref import proxy

from rapidfuzz import process
from rapidfuzz.distance import OSA

from townsfolk.language.names import Names
from townsfolk.language.roles import Role
from townsfolk.language.words import Lexicon, Word

MOST_SEARCHES = 4
"""Unknown words in a line that are worth a search."""
MOST_NEIGHBOURS = 1500
"""A shelf with more words than this is too slow to search, and too full to trust."""
REMEMBERED_SLIPS = 1024
"""Several readers go over one line, and players repeat their slips."""
SHORT, LONG, LONGEST = 5, 8, 30
"""A short word must keep its first letter, and a long one may have two slips in it."""
DRAWL = re.compile(r"(.)\1{2,}")
EASILY_IGNORED = frozenset(
    {Role.ADDRESS, Role.PRAISE, Role.KIND, Role.FILLER, Role.GREETING, Role.THANKS, Role.NUMBER}
)
"""To mend `mana` into `man` would be to ignore a word that matters."""


class Speller:
    def __init__(self, lexicon: Lexicon, names: Names, cues: Collection[str]) -> None:
        self._lexicon = lexicon
        self._stem = lexicon.stem
        self._names = names
        self._cues = cues
        self._common = lexicon.vocabulary.union(cues)
        self._shelves: defaultdict[str, list[str]] = defaultdict(list)
        for words in (self._common, names.spellings):
            for spelling in words:
                if (word := spelling.replace("'", "")).isalpha():
                    for shelf in _shelves(word):
                        self._shelves[shelf].append(word)
        # A large game is hidden from the collector, so in a cycle it would outlive every edit.
        self._mend = lru_cache(REMEMBERED_SLIPS)(partial(Speller._searched, proxy(self)))

    def mended(self, words: list[Word]) -> list[Word]:
        """The same words, with those that are neither English nor in the game put right."""
        mended: list[Word] = []
        searches = 0
        for word in words:
            if word.real or self._names.has(word.stem) or word.lemma in self._cues:
                mended.append(word)
            elif (searches := searches + 1) <= MOST_SEARCHES and (right := self._mend(word.typed)):
                mended += self._retyped(right, word)
            else:
                mended.append(word)
        return mended

    def into_name(self, words: list[Word]) -> list[Word] | None:
        """The words with two real ones made into the name that they almost are, if any are.

        That is `snow shoes`, or `essay office`, where the rest of the name vouches for the slip.
        """
        for at in range(len(words) - 1):
            first, second = words[at], words[at + 1]
            if first.role == Role.CONTENT and second.role == Role.CONTENT and not first.pause:
                text = first.typed + second.typed
                if self._names.has(self._stem(text)) or (text := self._vouched(first, second)):
                    return [*words[:at], *self._retyped(text, second), *words[at + 2 :]]
        return None

    def _vouched(self, first: Word, second: Word) -> str:
        typed = f"{first.stem} {second.stem}"
        for sure, slip in ((first, second), (second, first)):
            short = len(slip.stem) < SHORT
            if self._names.has(slip.stem) or (short and slip.real):
                continue
            for key in self._names.sharers.get(sure.stem, ()):
                slips = OSA.distance(key, typed)
                if (slips == 1 and len(key) == len(typed)) if slip.real else slips <= 2 - short:
                    return self._names.entries[key][0][0]
        return ""

    def _retyped(self, text: str, wrong: Word) -> list[Word]:
        *words, last = self._lexicon.words(text)
        return [*words, replace(last, pause=wrong.pause, owns=wrong.owns, mended=True)]

    def _searched(self, typed: str) -> str | None:
        if len(typed) > LONGEST:
            return None
        if DRAWL.search(typed):
            shortened = (DRAWL.sub(r"\1\1", typed), DRAWL.sub(r"\1", typed))
            return next(filter(self._is_known, shortened), None)
        if len(typed) < 4:
            swaps = (typed[1::-1] + typed[2:], typed[0] + typed[:0:-1])
            return next((text for text in swaps if len(text) > 2 and self._is_known(text)), None)
        found = self._nearest(typed, 1) or self._parted(typed)
        if not found and typed[-1] == "s" and (singular := self._nearest(typed[:-1], 1)):
            found = singular.removesuffix("s") + "s"
        return found or (self._nearest(typed, 2) if len(typed) >= LONG else None)

    def _is_known(self, text: str) -> bool:
        return text in self._common or self._names.has(self._stem(text))

    def _parted(self, typed: str) -> str | None:
        """Put back the missing space of a name."""
        for at in range(2, len(typed) - 1):
            first, second = typed[:at], typed[at:]
            known = first in self._names.spellings
            if known and f"{self._stem(first)} {self._stem(second)}" in self._names.entries:
                return f"{first} {second}"
        return None

    def _nearest(self, typed: str, slips: int) -> str | None:
        likelihoods = {
            word: self._likelihood(typed, word)
            for shelf in _shelves(typed)
            if 0 < len(words := self._shelves.get(shelf, ())) <= MOST_NEIGHBOURS
            for word, _, _ in process.extract(typed, words, scorer=OSA.distance, score_cutoff=slips)
            if self._is_slip(typed, word, slips)
        }
        top = max(likelihoods.values(), default=None)
        best = sorted(word for word, likelihood in likelihoods.items() if likelihood == top)
        names = set(filter(self._names.has, map(self._stem, best)))
        return best[0] if best and len(names) < 2 else None

    def _is_slip(self, typed: str, word: str, slips: int) -> bool:
        if not self._is_known(word):
            return False
        if slips > 1:
            return typed[:2] == word[:2] and len(word) >= LONG
        if sorted(typed) == sorted(word) or len(word) > SHORT:
            return True
        ignored = word not in self._names.spellings and self._role(word) in EASILY_IGNORED
        return not ignored and (len(typed) >= SHORT or typed[0] == word[0])

    def _likelihood(self, typed: str, word: str) -> tuple[bool, ...]:
        """Swapped letters are the likeliest slip, and then a dropped one."""
        swapped, dropped = sorted(typed) == sorted(word), len(word) > len(typed)
        asks, names = self._role(word) == Role.QUESTION, word in self._names.spellings
        return swapped, asks, dropped, names, word in self._cues

    def _role(self, text: str) -> str:
        return self._lexicon.words(text)[0].role


def _shelves(word: str) -> Iterator[str]:
    """One slip leaves the start, the end, or the first and last letters as they were."""
    yield f"{word[:2]}-"
    yield f"-{word[-3:]}"
    if len(word) <= SHORT:
        yield f"{word[0]}-{word[-1]}"
