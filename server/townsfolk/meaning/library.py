"""Which of a game's passages a line is held against, however large the game is."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from townsfolk.knowledge import LOCATION, Book, Fact, Index, Subject
from townsfolk.meaning.encoder import Vectors
from townsfolk.meaning.passages import Passage, Passages
from townsfolk.meaning.shelves import Mask, Shelf
from townsfolk.meaning.small_talk import SmallTalk

MOST_SHELVED = 2500
"""Facts that are searched by meaning alone. Any others are found through their subject's name."""
MOST_OF_A_SUBJECT = 60
"""Passages of a subject that is on no shelf."""
MOST_RIVALS = 256
REMEMBERED_SHELVES = 32
REMEMBERED_HEARERS = 256
FRESH_RUMOURS = 8
"""Of a large game's hearsay, only so much is searched by meaning alone."""
OPEN, SECRET = 12, 4
"""Passages that are scored. Secrets have places of their own, so that they crowd nothing out."""
ELSEWHERE = 3
"""Another NPC's passage is scored only if it is one of this many that are most like the line."""


class Library:
    def __init__(self, index: Index, passages: Passages) -> None:
        self._index, self._passages = index, passages
        self._sizes = {
            book: sum(map(len, catalogue.subjects.values()))
            for book, catalogue in index.catalogues.items()
        }
        self.map = _map_of(index)
        """Where the places and characters are, which every NPC may be asked."""
        self._sizes[self.map] = len(self.map.subjects)
        self._is_small = sum(self._sizes.values()) <= MOST_SHELVED
        self._shelves = lru_cache(REMEMBERED_SHELVES)(lambda books: _shelved(passages, books))
        self._heard = lru_cache(REMEMBERED_HEARERS)(self._masks)
        self._rumours = lru_cache(REMEMBERED_SHELVES * FRESH_RUMOURS)(
            lambda book: _shelved(passages, (book,))
        )

    def prepare(self) -> None:
        """Encode now what the first line would otherwise wait for."""
        self._shelves(self.shelved((self.map,)))
        _ = self.predicates, self.small_talk

    @cached_property
    def small_talk(self) -> SmallTalk:
        return SmallTalk(self._passages)

    @cached_property
    def predicates(self) -> NDArray[np.int8]:
        """What else a line might be asking for."""
        every = {key: None for each in self._index.catalogues.values() for key in each.subjects}
        keys = [key for key in every if key not in self._index.secret_predicates] or [""]
        return np.array([self._passages.label(key).vectors[0] for key in keys[:MOST_RIVALS]])

    def nearest(
        self,
        books: Sequence[Book],
        line: Vectors,
        stems: Sequence[int],
        favoured: Mapping[str, float],
        hearsay: Sequence[Book] = (),
    ) -> tuple[list[Passage], list[Passage]]:
        """Of the hearers' `books`; and, for a referral in a small game, of the others' files.

        The two are kept apart, or seven NPCs' opinions of the mayor would crowd out the hearer's.
        """
        books = (*books, self.map)
        shelved = self.shelved(books)

        def nearest_on(*shelves: Shelf) -> list[Passage]:
            each = zip(shelves, (OPEN, SECRET), strict=True)
            return [p for s, most in each for p in s.at(s.order(line, stems, favoured)[:most])]

        if not self._is_small:
            found, fresh = nearest_on(*self._shelves(shelved)), self.fresh(hearsay)
            others = list(self._named(favoured, (*books, *hearsay), (*shelved, *fresh)))
            others += [each for book in fresh for each in nearest_on(*self._rumours(book))]
            return nearest_on(*_parted(found + others)) if others else found, []
        opened, secret = self._shelves(shelved)
        heard, secrets = self._heard(books, tuple(hearsay))
        order, hidden = opened.order(line, stems, favoured), secret.order(line, stems, favoured)
        own = opened.at(order[heard[order]][:OPEN]) + secret.at(hidden[secrets[hidden]][:SECRET])
        ahead = order[:ELSEWHERE]
        told = {(each.key, each.predicate): each for each in own}
        foreign = (
            each
            for each in opened.at(ahead[~heard[ahead]])
            if told.setdefault((each.key, each.predicate), each) is each
        )
        return own, list(foreign)

    def _masks(self, books: tuple[Book, ...], hearsay: tuple[Book, ...]) -> list[Mask]:
        return [shelf.among(books, hearsay) for shelf in self._shelves(self.shelved(books))]

    def fresh(self, hearsay: Sequence[Book]) -> list[Book]:
        """The rumours that are shelved. In a small game their own files are."""
        kept, room = [], 0 if self._is_small else MOST_SHELVED
        for book in dict.fromkeys(hearsay[:FRESH_RUMOURS]):
            if (room := room - sum(len(each.facts) for each in book.subjects.values())) >= 0:
                kept.append(book)
        return kept

    def shelved(self, books: Sequence[Book]) -> tuple[Book, ...]:
        if self._is_small:
            return tuple(self._sizes)
        kept, room = [], MOST_SHELVED
        for book in sorted(set(books), key=lambda book: (self._sizes.get(book, 0), book.file)):
            if (room := room - self._sizes.get(book, 0)) >= 0:
                kept.append(book)
        return tuple(kept)

    def _named(
        self, keys: Mapping[str, float], books: Sequence[Book], shelved: Sequence[Book]
    ) -> Iterator[Passage]:
        for book in dict.fromkeys(books):
            for key in keys:
                if key in book.subjects and book not in shelved:
                    yield from islice(self._passages.of(book, key), MOST_OF_A_SUBJECT)


def _map_of(index: Index) -> Book:
    subjects, placed = {}, {LOCATION: (Fact((), "", 0),)}
    for mark in index.bodies.values():
        written = [(k, book.subjects[k]) for k in mark.keys for book in index.books.get(k, ())]
        if not any(LOCATION in subject.facts for _, subject in written):
            secret = mark.hidden or any(each.hidden or each.when for _, each in written)
            key, aliases = (written[0][0], written[0][1].aliases) if written else (mark.keys[0], ())
            subjects[key] = Subject(mark.name, placed, 0, aliases, bool(secret))
    return Book("", subjects, {})


def _shelved(passages: Passages, books: Sequence[Book]) -> tuple[Shelf, Shelf]:
    return _parted([p for book in books for key in book.subjects for p in passages.of(book, key)])


def _parted(passages: list[Passage]) -> tuple[Shelf, Shelf]:
    return Shelf(p for p in passages if p.is_open), Shelf(p for p in passages if not p.is_open)
