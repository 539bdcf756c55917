"""Which things one NPC's books have, and a game's store of arrays."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING
from weakref import proxy

import numpy as np

from townsfolk.knowledge.facts import Book, Condition
from townsfolk.knowledge.survey.columns import Column
from townsfolk.knowledge.survey.shelves import (
    NOTHING,
    Ids,
    Numbering,
    Roll,
    Shelf,
    ids,
)
from townsfolk.knowledge.survey.values import stem
from townsfolk.names import key_of

if TYPE_CHECKING:
    from townsfolk.knowledge.index import Catalogue, Landmark

LARGE = 1_000
"""A book with more subjects is shelved ahead of time, since a question would wait too long."""
KEPT_ATLASES = 16
KEPT_CROWDS = 4
KEPT_COLUMNS = 128


class Atlas:
    """The things in one NPC's books, of which the first overrides the rest."""

    def __init__(self, tables: "Tables", books: Sequence[Book]) -> None:
        self.numbering = tables.numbering
        self.rolls = rolls = [tables.roll(book) for book in books]
        self.marks = tables.marks
        self.public = frozenset[str]().union(*(roll.catalogue.public for roll in rolls))
        """The predicates that are no secret."""
        others, mains = tables.synonyms
        self._same = np.arange(len(self.numbering.texts))
        """By thing, its main name. A subject's own name comes before another's alias."""
        for roll in rolls:
            self._same[roll.aliases] = roll.aliased
        for roll in rolls:
            self._same[roll.subjects] = roll.subjects
        self._same[others] = mains
        self._same = self._same[self._same]
        hidden = [roll.hidden for roll in rolls]
        self.hidden = self.canonical(np.concatenate([tables.hidden, *hidden]))
        self.guards = tuple({guard: None for roll in rolls for guard in roll.openers if guard})
        self.subjects = lru_cache(KEPT_CROWDS)(partial(Atlas._subjects, proxy(self)))

    def _subjects(self, held: frozenset[Condition]) -> Ids:
        """Those that are no secret while these guards hold, in the order written."""
        openers = (each for roll in self.rolls for each in roll.openers.items())
        live = np.concatenate(
            [NOTHING, *(some for guard, some in openers if not guard or guard in held)]
        )
        every = self.canonical(np.concatenate([NOTHING, *(roll.subjects for roll in self.rolls)]))
        among = self.numbering.among
        return self.numbering.distinct(
            every[among(every, self.canonical(live)) & ~among(every, self.hidden)]
        )

    def canonical(self, things: Ids) -> Ids:
        """Each thing by its main name."""
        return np.where(things < len(self._same), self._same.take(things, mode="clip"), things)

    def thing(self, name: str) -> int:
        """The number of whatever has a name, or `PROSE` if nothing has."""
        key = key_of(name)
        own = next((roll.things[key] for roll in self.rolls if key in roll.things), None)
        thing = own or self.numbering.find(stem(key))
        return int(self._same[thing]) if thing < len(self._same) else thing

    def key(self, thing: int) -> str:
        """The key under which the books have a thing, if they do."""
        for roll in self.rolls:
            if thing in roll.keys:
                return roll.keys[thing]
        return self.marks[thing].keys[0] if thing in self.marks else ""

    def shelves(self, predicate: str) -> tuple[Shelf, ...]:
        return tuple(r.shelf(predicate) for r in self.rolls if predicate in r.catalogue.subjects)


class Tables:
    """All of a game's arrays."""

    def __init__(
        self,
        catalogues: Mapping[Book, "Catalogue"],
        landmarks: Mapping[str, "Landmark"],
        previous: "Tables | None",
    ) -> None:
        self.catalogues, self._landmarks = catalogues, landmarks
        self.numbering: Numbering = previous.numbering if previous else Numbering()
        kept = previous._rolls.copy() if previous else {}
        self._rolls: dict[Book, Roll] = {b: roll for b, roll in kept.items() if b in catalogues}
        # A large game is hidden from the collector, so in a cycle it would outlive every edit.
        atlas = partial(Atlas, proxy(self))
        self.atlas: Callable[[tuple[Book, ...]], Atlas] = lru_cache(KEPT_ATLASES)(atlas)
        self.column = lru_cache(KEPT_COLUMNS)(Column)

    def prepare(self) -> None:
        """Shelve the large books. Another thread may ask questions meanwhile."""
        for book in self.catalogues:
            if len(book.subjects) > LARGE:
                self.roll(book).fill()

    def roll(self, book: Book) -> Roll:
        if book not in self._rolls:
            self._rolls[book] = Roll(book, self.catalogues[book], self.numbering)
        return self._rolls[book]

    def _thing(self, key: str) -> int:
        return self.numbering.number(stem(key))

    @cached_property
    def marks(self) -> dict[int, "Landmark"]:
        return {self._thing(mark.keys[0]): mark for mark in self._landmarks.values()}

    @cached_property
    def synonyms(self) -> tuple[Ids, Ids]:
        """Each name of a place or an NPC, and its main one."""
        mains = (mark.keys[0] for mark in self._landmarks.values())
        return ids(map(self._thing, self._landmarks)), ids(map(self._thing, mains))

    @cached_property
    def hidden(self) -> Ids:
        return ids(thing for thing, mark in self.marks.items() if mark.hidden)
