"""Rumours as books, so that whatever finds an NPC's own facts finds those that it has heard."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from townsfolk.knowledge.facts import Book, Fact, Subject
from townsfolk.knowledge.grapevine import Grapevine, Source
from townsfolk.knowledge.index import value_key
from townsfolk.messages import Rumour

KEPT_WHOLES = 64


class Excerpt(NamedTuple):
    """The cases of a rumour's facts that spread, and nothing else of their file."""

    rumour: Rumour
    whole: Book
    told: Book
    open: Book
    """Without the hidden subjects, which would hide a hearer's own facts of them too."""


class Overheard(NamedTuple):
    source: Source
    book: Book
    """The file that the fact is written in."""


class Whole(NamedTuple):
    """The `told` and the `open` book of each excerpt that an NPC has, the freshest first."""

    told: tuple[Book, ...]
    open: tuple[Book, ...]


class Excerpts:
    """One game's, each made when it is first needed and shared by all who have heard it."""

    def __init__(self, shelves: Iterable[Sequence[Book]]) -> None:
        """`shelves` are the books of each NPC."""
        self._shelves: dict[Book, list[Sequence[Book]]] = {}
        for shelf in shelves:
            for book in shelf:
                if book.spreading:
                    self._shelves.setdefault(book, []).append(shelf)
        self._books = {book.file: book for book in self._shelves}
        self._made: dict[int, Excerpt] = {}
        self.wholes: dict[object, Whole] = {}
        """By the edition of what an NPC has heard. Many lines are asked between two rumours."""

    def of(self, rumour: Rumour) -> Excerpt | None:
        """None for a deed, and for a file that the world has yet to learn is gone."""
        made = self._made.get(rumour.id)
        if made and made.rumour is rumour:
            return made
        if made and made.rumour == rumour:
            made = made._replace(rumour=rumour)
        elif book := self._books.get(rumour.file):
            made = self._make(rumour, book)
        else:
            return None
        self._made[rumour.id] = made
        return made

    @cached_property
    def holders(self) -> dict[str, set[str]]:
        """By a value, the subjects of the facts that spread and have it in any case."""
        found: dict[str, set[str]] = {}
        for book in self._shelves:
            for key, predicate in book.spreading:
                for fact in book.subjects[key].facts[predicate]:
                    for value in fact.values:
                        found.setdefault(value_key(value), set()).add(key)
        return found

    def _make(self, rumour: Rumour, book: Book) -> Excerpt:
        facts: dict[str, dict[str, tuple[Fact, ...]]] = {}
        for key, predicate in filter(book.spreading.__contains__, rumour.facts):
            cases = book.subjects[key].facts[predicate]
            facts.setdefault(key, {})[predicate] = tuple(each for each in cases if each.spreads)
        # Any of the files that its source knows may be the one that hides a subject.
        fellows = {each for shelf in self._shelves[book] for each in shelf}
        shared = ((each, each.subjects.keys() & facts.keys()) for each in fellows)
        hidden = {key for each, keys in shared for key in keys if each.subjects[key].hidden}
        subjects = {
            key: replace(book.subjects[key], facts=own, hidden=key in hidden)
            for key, own in facts.items()
        }
        opened = {key: subject for key, subject in subjects.items() if not subject.hidden}
        return Excerpt(rumour, book, Book(book.file, subjects, {}), Book(book.file, opened, {}))


class Hearsay:
    """What one NPC has from others. It is good for one line."""

    def __init__(self, excerpts: Excerpts, grapevine: Grapevine, npc: str) -> None:
        self._excerpts, self._grapevine, self._npc = excerpts, grapevine, npc
        self._about: dict[str, list[tuple[Subject, Excerpt]]] = {}

    def about(
        self, key: str, synonyms: Callable[[str], Sequence[str]]
    ) -> list[tuple[Subject, Excerpt]]:
        """The freshest first."""
        if key not in self._about:
            keys = self._grapevine.subjects_among(synonyms(key))
            self._about[key] = [
                (each.told.subjects[synonym], each)
                for each in (self._heard(keys) if keys else ())
                for synonym in keys
                if synonym in each.told.subjects
            ]
        return self._about[key]

    @cached_property
    def whole(self) -> Whole:
        kept, edition = self._excerpts.wholes, self._grapevine.edition(self._npc)
        if (whole := kept.get(edition)) is None:
            if len(kept) >= KEPT_WHOLES:
                kept.clear()
            heard = list(self._heard(None))
            whole = kept[edition] = Whole(
                tuple(each.told for each in heard), tuple(each.open for each in heard)
            )
        return whole

    def overheard(self, excerpt: Excerpt) -> Overheard | None:
        if excerpt.rumour.id not in self._grapevine.heard.get(self._npc, ()):
            return Overheard(Source("", ""), excerpt.whole)  # Forgotten while the line was weighed.
        source = self._grapevine.source(self._npc, excerpt.rumour.id)
        return source and Overheard(source, excerpt.whole)

    def _heard(self, keys: Iterable[str] | None) -> Iterator[Excerpt]:
        tellers = self._grapevine.heard.get(self._npc, {})
        for rumour in self._grapevine.freshest(self._npc, keys):
            if tellers[rumour.id] != self._npc and (excerpt := self._excerpts.of(rumour)):
                yield excerpt
