"""A game's books from the other end: by subject, by predicate and by value.

It holds secrets like any other fact, so only an `Informant` draws answers from it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from townsfolk.knowledge.facts import ABOUT, LOCATION, Book, Subject
from townsfolk.knowledge.survey.atlas import Tables
from townsfolk.names import key_of

LONGEST_VALUE = 48
"""A longer value is a sentence, which nobody asks for in reverse."""

T = TypeVar("T")
Forms = Callable[[Iterable[str]], list[str]]
"""Gives the ways in which a value might give one of some names: `acorns`, `the sty`."""


@dataclass(slots=True)
class Landmark:
    """A place or an NPC: something with a position of its own."""

    body: str
    name: str
    source: str
    keys: tuple[str, ...]
    """All that it may be called, as a subject or as a value."""
    walks: bool
    hidden: bool = False


def value_key(value: str) -> str:
    return key_of(value).rstrip(".")


class Catalogue:
    """One book's subjects, by each predicate that they have and by each of its values."""

    __slots__ = ("by_value", "public", "subjects")

    def __init__(self, book: Book) -> None:
        self.subjects: dict[str, list[str]] = {}
        self.by_value: dict[str, dict[str, Sequence[str]]] = {}
        self.public: set[str] = set()
        """The predicates of facts that are neither hidden nor guarded."""
        for key, subject in book.subjects.items():
            alone = (key,)
            for predicate, cases in subject.facts.items():
                if predicate not in self.subjects:
                    self.subjects[predicate], self.by_value[predicate] = [], {}
                self.subjects[predicate].append(key)
                if not (subject.hidden or cases[-1].hidden or cases[-1].when):
                    self.public.add(predicate)
                for fact in cases if predicate != ABOUT else ():
                    for value in fact.values:
                        # A value that starts with a digit is an amount, unless it names a place.
                        names = predicate == LOCATION or not value[:1].isdigit()
                        if names and len(value) <= LONGEST_VALUE:
                            folded = value_key(value)
                            folded = value if value == folded else folded  # Saves a string.
                            _file(self.by_value[predicate], folded, alone)


class Catalogues(dict[Book, Catalogue]):
    """Those of the game's books. An excerpt's is made when it is needed, and is not listed."""

    def __init__(self, catalogues: Iterable[tuple[Book, Catalogue]]) -> None:
        super().__init__(catalogues)
        self._unlisted: dict[Book, Catalogue] = {}

    def __missing__(self, book: Book) -> Catalogue:
        return self._unlisted.get(book) or self._unlisted.setdefault(book, Catalogue(book))


class Index:
    """One game's. After a reload it keeps what `previous` had made of the unchanged books."""

    def __init__(
        self,
        books: Iterable[Book],
        landmarks: Iterable[Landmark],
        forms: Forms,
        previous: "Index | None" = None,
    ) -> None:
        kept = previous.catalogues if previous else Catalogues(())
        self.catalogues: Catalogues = Catalogues(
            (book, kept.get(book) or Catalogue(book)) for book in books
        )
        self.forms = forms
        every = {key for each in self.catalogues.values() for key in each.subjects}
        self.secret_predicates = every.difference(*(c.public for c in self.catalogues.values()))
        """Those that only hidden or guarded facts have."""
        self.secret_predicates -= {ABOUT, LOCATION}
        self.books: dict[str, Sequence[Book]] = {}
        """Those that have each subject."""
        self.masks: dict[str, list[Subject]] = {}
        """Secret subjects with aliases. That the beggar is the duke may be the whole secret."""
        for book in self.catalogues:
            self._add(book)
        self.bodies = {mark.body: mark for mark in landmarks}
        self.landmarks = {key: mark for mark in self.bodies.values() for key in mark.keys[1:]}
        self.landmarks |= {mark.keys[0]: mark for mark in self.bodies.values()}
        self._synonyms = {
            key: (key, *(other for other in mark.keys if other != key))
            for key, mark in self.landmarks.items()
        }
        self.tables: Tables = Tables(
            self.catalogues, self.landmarks, previous.tables if previous else None
        )

    def _add(self, book: Book) -> None:
        alone = (book,)
        for key, subject in book.subjects.items():
            _file(self.books, key, alone)
            if subject.aliases and (subject.hidden or subject.when):
                self.masks.setdefault(_mask(key, book), []).append(subject)

    def names(self) -> Iterator[tuple[str, str]]:
        """Each name and alias, with the key or the mask that `Informant.earned` takes for it."""
        for book in self.catalogues:
            for key, subject in book.subjects.items():
                yield subject.name, key
                for alias in subject.aliases:
                    yield alias, _mask(key, book) if subject.hidden or subject.when else key

    def synonyms(self, key: str) -> Sequence[str]:
        """The key, then the others of the place or NPC that it names."""
        return self._synonyms.get(key) or (key,)


def _mask(key: str, book: Book) -> str:
    """What a secret subject's aliases lead to in place of its key, until they are earned."""
    return f"{key}\n{book.file}"


def _file(shelves: dict[str, Sequence[T]], key: str, alone: tuple[T]) -> None:
    """Most shelves hold one item, and share its tuple; a list is made only for a second."""
    shelf = shelves.setdefault(key, alone)
    if isinstance(shelf, list):
        shelf += alone
    elif shelf is not alone:
        shelves[key] = [*shelf, *alone]
