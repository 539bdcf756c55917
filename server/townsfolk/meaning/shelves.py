"""Finds the few passages that are worth scoring against a line."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import log

import numpy as np
from numpy.typing import NDArray

from townsfolk.knowledge import Book
from townsfolk.meaning.encoder import Vectors
from townsfolk.meaning.passages import SCALE, Passage

Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]

WEIGHTS = np.array([0.7, 0.3, 1.0], np.float32) / SCALE
"""Of a passage's name, its predicate and its value."""
WORD_WEIGHT = 0.04
"""What sharing a word adds to a passage's likeness, for each unit of the word's rarity."""
COMMON = 50
"""A word that is in as many passages as this adds nothing."""


class Shelf:
    """Some passages, ready to be compared with a line all at once."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        self.passages = list(passages)
        wholes = np.array([[text.vectors[0] for text in each.texts] for each in self.passages])
        self._gists = np.einsum("ijk,j->ik", wholes, WEIGHTS) if self.passages else wholes
        by_stem, by_key, by_book = defaultdict(list), defaultdict(list), defaultdict(list)
        for at, passage in enumerate(self.passages):
            by_key[passage.key].append(at)
            by_book[passage.book].append(at)
            for stem in {s for text in passage.texts[1:] for s in text.spellings.tolist()}:
                by_stem[stem].append(at)
        self._by_key = {key: np.array(rows) for key, rows in by_key.items()}
        self._by_book = {book: np.array(rows) for book, rows in by_book.items()}
        self._by_stem = {
            stem: (np.array(rows), WORD_WEIGHT * log(COMMON / len(rows)))
            for stem, rows in by_stem.items()
            if len(rows) < COMMON
        }

    def among(self, books: Collection[Book], hearsay: Sequence[Book]) -> Mask:
        """Which of its passages are in some files, or in some excerpts of files."""
        mask = np.zeros(len(self.passages), np.bool_)
        for book in self._by_book.keys() & books:
            mask[self._by_book[book]] = True
        for book in hearsay:
            for at in (at for key in book.subjects for at in self._by_key.get(key, ())):
                mask[at] |= self.passages[at].is_in(book)
        return mask

    def order(self, line: Vectors, stems: Sequence[int], favoured: Mapping[str, float]) -> Rows:
        """The places of its passages, the most like a line first."""
        if not self.passages:
            return np.zeros(0, np.intp)
        # Not `@`: a matrix product this small would only wake numpy's threads, which then spin.
        likeness = np.vecdot(self._gists, line)
        for stem in stems:
            if shared := self._by_stem.get(stem):
                likeness[shared[0]] += shared[1]
        for key, bonus in favoured.items():
            if (rows := self._by_key.get(key)) is not None:
                likeness[rows] += bonus
        order: Rows = (-likeness).argsort(kind="stable")
        return order

    def at(self, rows: Rows) -> list[Passage]:
        return [self.passages[row] for row in rows.tolist()]
