"""The open facts of one NPC for one player, a predicate at a time.

A `Column` holds just what `Informant.open_fact` would give for each subject in turn.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from townsfolk.knowledge.facts import Fact
from townsfolk.knowledge.survey.shelves import (
    AMOUNT,
    NO,
    NOTHING,
    PROSE,
    UNKNOWN,
    YES,
    Floats,
    Ids,
    Mask,
    Shelf,
)

if TYPE_CHECKING:
    from townsfolk.knowledge.survey.atlas import Atlas


class Column:
    """Rows of a subject and a value. Those of one subject are neighbours."""

    def __init__(self, atlas: "Atlas", shelves: Sequence[Shelf], holding: Sequence[Sequence[bool]]):
        """`holding` tells, for each shelf, which of its conditions hold."""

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
