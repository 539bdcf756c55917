"""All that one NPC may bring up with one player, as columns."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from townsfolk.knowledge.facts import KIND, Book, Condition
from townsfolk.knowledge.survey.atlas import Tables
from townsfolk.knowledge.survey.columns import Column
from townsfolk.knowledge.survey.shelves import NOTHING, Ids, Mask, ids


class Ground(NamedTuple):
    """A fact that a result rests on, and which of its values, if only one."""

    subject: int
    predicate: str
    row: int | None = None


Why = Callable[[int], list[Ground]]
"""Gives the grounds for one thing, the most telling first. Only those reported are asked for."""


class Found(NamedTuple):
    things: Ids
    why: Why
    sure: bool = True
    """Nothing was left out for want of a fact."""


class Tested(NamedTuple):
    """Of each thing. One that neither passed nor failed is not known to do either."""

    passed: Mask
    failed: Mask
    why: Why


class Unfit(Exception):
    """The query makes no sense of these facts, as the length of a town does not."""


def no_grounds(_: int) -> list[Ground]:
    return []


def marked(flags: Mask, things: Ids) -> Mask:
    """The flag of each thing. One that was numbered after the flags were made has none set."""
    return flags.take(things, mode="clip")


def joined(parts: Iterable[Ids]) -> Ids:
    some = [part for part in parts if len(part)]
    return some[0] if len(some) == 1 else np.concatenate([NOTHING, *some])


class OpenTables:
    """Good for one line: each `when` is tested once, as its column is first needed."""

    def __init__(
        self, tables: Tables, books: tuple[Book, ...], holds: Callable[[Condition], bool]
    ) -> None:
        self.atlas = tables.atlas(books)
        self.among, self.distinct = tables.numbering.among, tables.numbering.distinct
        self._tables, self._holds = tables, holds
        self._columns: dict[str, Column] = {}

    def column(self, predicate: str) -> Column:
        if predicate not in self._columns:
            shelves = self.atlas.shelves(predicate)
            holding = tuple(tuple(map(self._holds, shelf.conditions)) for shelf in shelves)
            self._columns[predicate] = self._tables.column(self.atlas, shelves, holding)
        return self._columns[predicate]

    @cached_property
    def subjects(self) -> Ids:
        """All that have an open fact."""
        return self.atlas.subjects(frozenset(filter(self._holds, self.atlas.guards)))

    def has(self, predicate: str) -> bool:
        """Whether the NPC has facts of a predicate that are no secret."""
        if predicate in self.atlas.public:
            return True
        written = any(predicate in roll.catalogue.subjects for roll in self.atlas.rolls)
        return written and len(self.column(predicate).subjects) > 0

    def text(self, thing: int) -> str:
        return self.atlas.numbering.texts[thing]

    def uses(self, words: str) -> dict[str, list[str]]:
        """The open values that some words are, or are the head of, each with its predicates."""
        found: dict[str, list[str]] = {}
        for roll in self.atlas.rolls:
            for thing, predicates in roll.uses.get(words, {}).items():
                main = self.atlas.canonical(ids([thing]))
                for predicate in dict.fromkeys(predicates):
                    if marked(self.column(predicate).ends[1], main)[0]:
                        found.setdefault(self.text(thing), []).append(predicate)
        return found

    def grounds(self, predicate: str, thing: int) -> list[Ground]:
        return [Ground(thing, predicate)] if self.column(predicate).rows_of(thing) else []

    def grounds_by(self, predicate: str) -> Why:
        return partial(self.grounds, predicate)

    def kin(self, things: Ids) -> Ids:
        """All that is of the same kind as the first of some things; nothing if it has no kind."""
        kinds = self.column(KIND)
        rows = kinds.rows_of(int(things[0])) if len(things) else ()
        return kinds.holders(int(kinds.values[rows[0]])) if rows else NOTHING
