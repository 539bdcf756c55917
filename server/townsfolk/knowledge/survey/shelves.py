"""One book's facts as arrays, kept for as long as the book is.

Like the index, they hold secrets. Only `Informant.open_tables` draws on them.
"""

from collections.abc import Iterable
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from townsfolk.inflection import head, is_plural
from townsfolk.knowledge.facts import ABOUT, Book, Condition, Fact
from townsfolk.knowledge.survey.values import WORDS, Quantity, names_in, quantity, stem
from townsfolk.names import key_of

if TYPE_CHECKING:
    from townsfolk.knowledge.index import Catalogue

Ids = NDArray[np.intp]
Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]

PROSE, UNKNOWN, NO, YES = range(4)
"""In place of a thing, for a value that names none."""
_WHOLE = {
    word: mark
    for name, mark in (("unknown", UNKNOWN), ("denying", NO), ("affirming", YES))
    for word in WORDS[name]
}
LONGEST_LIST = 200
"""In letters. A longer value is prose."""
AMOUNT = np.dtype([("amount", float), ("scale", float), ("dimension", int), ("rate", int)])


def ids(numbers: Iterable[int]) -> Ids:
    return np.fromiter(numbers, np.intp)


NOTHING = ids(())


class Numbering:
    """A number for each thing and each unit. No answer depends on which number that is."""

    def __init__(self) -> None:
        self.texts = [""] * (YES + 1)
        self._numbers = {"": 0}
        self._lock = Lock()

    def number(self, text: str) -> int:
        if (number := self._numbers.get(text)) is None:
            with self._lock:
                if (number := self._numbers.setdefault(text, len(self.texts))) == len(self.texts):
                    self.texts.append(text)
        return number

    def find(self, text: str) -> int:
        """As `number`, for a player's words, which must not be kept. `PROSE` if it has none."""
        return self._numbers.get(text, PROSE)

    def flags(self, things: Ids) -> Mask:
        """By thing, whether it is one of these. The last entry is false, for later things."""
        flags = np.zeros(len(self.texts) + 1, bool)
        flags[things] = True
        return flags

    def among(self, things: Ids, others: Ids) -> Mask:
        found: Mask = things == others[0] if len(others) == 1 else self.flags(others)[things]
        return found

    def firsts(self, things: Ids) -> Ids:
        """By thing, where it first stands, or -1. The last entry is -1, for later things."""
        places = np.full(len(self.texts) + 1, -1)
        places[things[::-1]] = np.arange(len(things) - 1, -1, -1)
        return places

    def distinct(self, things: Ids) -> Ids:
        """Each once, in the order given."""
        if len(things) < 2:
            return things
        first: Mask = self.firsts(things)[things] == np.arange(len(things))
        return things[first]


class Roll:
    """A book's subjects, and a `Shelf` for each predicate that has been asked for."""

    def __init__(self, book: Book, catalogue: "Catalogue", numbering: Numbering) -> None:
        self.book, self.catalogue, self.numbering = book, catalogue, numbering
        self.things: dict[str, int] = {}
        self._shelves: dict[str, Shelf] = {}
        hidden, aliases = [], dict[int, int]()
        openers: dict[Condition | None, list[int]] = {}
        for key, subject in book.subjects.items():
            plain = key if key.isalpha() and not is_plural(key) else stem(key)
            # Where a book has both `cloak` and `cloaks`, they are two things.
            thing = self.things[key] = numbering.number(key if plain in book.subjects else plain)
            if subject.hidden:
                hidden.append(thing)
            guards = {f.when for cases in subject.facts.values() for f in cases if not f.hidden}
            for guard in (None,) if None in guards else guards:
                openers.setdefault(guard, []).append(thing)
            for alias in subject.aliases if not (subject.hidden or subject.when) else ():
                other = numbering.number(stem(key_of(alias)))
                aliases[other] = thing if aliases.get(other, thing) == thing else other
        self.keys = {thing: key for key, thing in self.things.items()}
        self.subjects, self.hidden = ids(self.keys), ids(hidden)
        self.openers = {guard: ids(things) for guard, things in openers.items()}
        """The subjects that have a fact which is not hidden, by what guards it."""
        self.aliases, self.aliased = ids(aliases), ids(aliases.values())
        self.uses: dict[str, dict[int, list[str]]] = {}
        """For some words, the values that they are or that they end, each with its predicates."""
        self.words: set[str] = set()
        """All that are in those values."""
        for predicate, values in catalogue.by_value.items():
            for value in values:
                for thing, _ in self.named_by(value):
                    self._note(thing, predicate)

    def shelf(self, predicate: str) -> "Shelf":
        if predicate not in self._shelves:
            self._shelves[predicate] = Shelf(self, predicate, self.catalogue.subjects[predicate])
        return self._shelves[predicate]

    def fill(self) -> None:
        """Make every shelf now."""
        for predicate in self.catalogue.subjects.keys() - {ABOUT}:
            _ = self.shelf(predicate).amounts

    def _note(self, thing: int, predicate: str) -> None:
        if thing > YES and (thing not in self.keys or predicate in WORDS["grouping"]):
            text = self.numbering.texts[thing]
            self.words.update(text.split())
            for words in {text, head(text)}:
                self.uses.setdefault(words, {}).setdefault(thing, []).append(predicate)

    def named_by(self, value: str) -> list[tuple[int, str]]:
        """The things that a value names, each with its words; or a mark in place of one."""
        if value[:1].isdigit() and value not in self.things:
            return [(self.things.get(key_of(value), PROSE), value)]
        key = key_of(value).rstrip(".")
        if thing := self.things.get(key) or _WHOLE.get(key):
            return [(thing, value)]
        if len(value) > LONGEST_LIST:
            return [(PROSE, value)]
        if (whole := self.numbering.find(stem(key))) in self.keys:
            return [(whole, value)]
        names = names_in(value) or ()
        found = [(self.numbering.number(stem(key_of(name))), name) for name in names]
        return found or [(PROSE, value)]


class Shelf:
    """A row for each value of each case of one predicate, in the order written."""

    def __init__(self, roll: Roll, predicate: str, keys: Iterable[str]) -> None:
        self._numbering = roll.numbering
        self.facts: list[Fact] = []
        self.texts: list[str] = []
        guards: dict[Condition | None, int] = {None: 0}
        named: dict[str, list[tuple[int, str]]] = {"": [(PROSE, "")]}
        rows: list[int] = []
        for key in keys:
            subject = roll.things[key]
            for case, fact in enumerate(roll.book.subjects[key].facts[predicate]):
                guard = guards.setdefault(fact.when, len(guards))
                for value in fact.values or ("",):
                    if value not in named:
                        named[value] = roll.named_by(value)
                    for thing, text in named[value]:
                        rows += (subject, thing, case, guard, fact.hidden)
                        self.facts.append(fact)
                        self.texts.append(text)
        table = np.array(rows, np.intp).reshape(-1, 5).T.copy()
        self.subjects, self.values, self.cases, self.guards, self.hidden = table
        self.conditions = [condition for condition in guards if condition]

    @cached_property
    def amounts(self) -> NDArray[np.void]:
        """A fact with several values gives no one amount."""
        number = self._numbering.number

        def row(found: Quantity | None) -> tuple[float, float, int, int]:
            if found is None:
                return np.nan, 1, 0, 0
            return found.amount, found.scale, number(found.dimension), number(found.rate)

        texts = [fact.values[0] if len(fact.values) == 1 else "" for fact in self.facts]
        read = {text: row(quantity(text)) for text in set(texts)}
        return np.array([read[text] for text in texts], AMOUNT)

    @cached_property
    def points(self) -> Floats:
        return np.array([fact.position or (np.nan, np.nan) for fact in self.facts], float)
