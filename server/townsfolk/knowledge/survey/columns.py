"""The open facts of one NPC for one player, a predicate at a time.

A `Column` holds just what `Informant.open_fact` would give for each subject in turn.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING
from weakref import proxy

import numpy as np
from numpy.typing import NDArray

from townsfolk.knowledge.facts import Book, Condition, Fact
from townsfolk.knowledge.survey.shelves import (
    AMOUNT,
    NO,
    PROSE,
    UNKNOWN,
    YES,
    Floats,
    Ids,
    Mask,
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
NOTHING = ids(())


class Column:
    """Rows of a subject and a value. Those of one subject are neighbours."""

    def __init__(self, atlas: "Atlas", shelves: Sequence[Shelf], holding: Sequence[Sequence[bool]]):
        def joined(parts: list[Ids]) -> Ids:
            return np.concatenate([NOTHING, *parts])

        self._shelves, self._numbering = shelves, atlas.numbering
        subjects = atlas.canonical(joined([shelf.subjects for shelf in shelves]))
        values = atlas.canonical(joined([shelf.values for shelf in shelves]))
        held = [np.array([True, *each]) for each in holding]
        live = np.flatnonzero(joined([h[s.guards] for s, h in zip(shelves, held, strict=True)]))
        cases = joined([shelf.cases * len(shelves) + at for at, shelf in enumerate(shelves)])
        # The first case that holds, in the last book that has one, is the fact.
        first = live[self._numbering.firsts(subjects[live])[subjects[live]]]
        rows = live[cases[live] == cases[first]]
        hidden = joined([shelf.hidden for shelf in shelves]) > 0
        hidden |= self._numbering.among(subjects, atlas.hidden) | (values == UNKNOWN)
        self._rows = rows[~hidden[rows]]
        self.subjects: Ids = subjects[self._rows]
        self.values: Ids = values[self._rows]
        self._firsts = self._numbering.firsts(self.subjects).astype(np.int32)
        self._holders: dict[int, Ids] = {}

    def rows(self, things: Ids) -> NDArray[np.int32]:
        """The first row of each thing, or -1."""
        return self._firsts.take(things, mode="clip")

    def rows_of(self, thing: int) -> range:
        first = end = int(self._firsts[min(thing, len(self._firsts) - 1)])
        while 0 <= end < len(self.subjects) and self.subjects[end] == thing:
            end += 1
        return range(first, end)

    def holders(self, value: int) -> Ids:
        """The subjects that have a value."""
        if (found := self._holders.get(value)) is None:
            found = self._numbering.distinct(self.links[0][self.links[1] == value])
            if len(found):
                self._holders[value] = found
        return found

    def text(self, row: int) -> str:
        """The words of a row's value."""
        shelf, at = self._shelved(row)
        return shelf.texts[at]

    def fact(self, row: int) -> Fact:
        shelf, at = self._shelved(row)
        return shelf.facts[at]

    def _shelved(self, row: int) -> tuple[Shelf, int]:
        at = int(self._rows[row])
        for shelf in self._shelves:
            if at < len(shelf.texts):
                break
            at -= len(shelf.texts)
        return shelf, at

    @cached_property
    def links(self) -> tuple[Ids, Ids]:
        """The subjects and the values of the rows that name a thing."""
        named = self.values > YES
        return self.subjects[named], self.values[named]

    @cached_property
    def ends(self) -> tuple[Mask, Mask]:
        """By thing, whether it is a subject here, and whether it is a value."""
        return self._numbering.flags(self.subjects), self._numbering.flags(self.links[1])

    @cached_property
    def is_truth(self) -> bool:
        """Whether any value is a plain yes or no."""
        return bool(((self.values == YES) | (self.values == NO)).any())

    @cached_property
    def closed(self) -> Mask:
        """By thing, whether its fact names all that it holds of, and so denies anything else."""
        closed = self._numbering.flags(self.subjects)
        closed[self.subjects[(self.values == PROSE) | (self.values == YES)]] = False
        return closed

    @cached_property
    def amounts(self) -> dict[str, NDArray[np.float64]]:
        """Each field of `AMOUNT` by row, and then once more for the row -1."""
        table = np.concatenate([np.empty(0, AMOUNT), *(shelf.amounts for shelf in self._shelves)])
        table = np.append(table[self._rows], np.array((np.nan, 1, 0, 0), AMOUNT))
        return {field: table[field].copy() for field in AMOUNT.names or ()}

    @cached_property
    def is_uniform(self) -> bool:
        """Whether all its amounts are of one dimension, and charged alike."""
        given = ~np.isnan(self.amounts["amount"])
        fields = (self.amounts[field][given] for field in ("dimension", "rate"))
        return all((field == field[:1]).all() for field in fields)

    @cached_property
    def points(self) -> Floats:
        table = np.concatenate([np.empty((0, 2)), *(shelf.points for shelf in self._shelves)])
        return np.append(table[self._rows], [(np.nan, np.nan)], axis=0)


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
