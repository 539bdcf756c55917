"""Finding facts: by subject across the books that an NPC knows, and by predicate or value."""

from collections.abc import Callable, Iterator, Sequence

from townsfolk.knowledge.facts import Book, Condition, Fact, Subject
from townsfolk.names import key_of

MOST_LISTED = 40
"""Subjects that a catalogue keeps for one predicate or one value."""
LONGEST_VALUE = 48
"""A longer value is a sentence, which nobody asks for in reverse."""

Holds = Callable[[Condition], bool]


def find(
    books: Sequence[Book], key: str, predicate: str, holds: Holds
) -> tuple[Subject, Fact] | None:
    """The first case that holds, in the last book that has one."""
    for book in reversed(books):
        if (subject := book.subjects.get(key)) is not None:
            for fact in subject.facts.get(predicate, ()):
                if fact.when is None or holds(fact.when):
                    return subject, fact
    return None


def entries(books: Sequence[Book], key: str) -> list[Subject]:
    """The subject as each book has it, the last book's first."""
    return [book.subjects[key] for book in reversed(books) if key in book.subjects]


def is_hidden(books: Sequence[Book], key: str) -> bool:
    return any(subject.hidden for subject in entries(books, key))


def find_open(
    books: Sequence[Book], key: str, predicate: str, holds: Holds
) -> tuple[Subject, Fact] | None:
    """As `find`, for a fact that may be brought up without being asked for."""
    found = find(books, key, predicate, holds)
    return None if found is None or found[1].hidden or is_hidden(books, key) else found


def open_predicates(books: Sequence[Book], key: str, holds: Holds) -> Iterator[str]:
    predicates = {p: None for subject in entries(books, key)[::-1] for p in subject.facts}
    return (p for p in predicates if find_open(books, key, p, holds))


def value_key(value: str) -> str:
    return key_of(value).rstrip(".")


class Catalogue:
    """One book from the other end: by predicate, the subjects that have it and each value."""

    __slots__ = ("by_value", "subjects")

    def __init__(self, book: Book) -> None:
        self.subjects: dict[str, list[str]] = {}
        self.by_value: dict[str, dict[str, tuple[str, ...]]] = {}
        for key, subject in book.subjects.items():
            for predicate, cases in subject.facts.items():
                if predicate not in self.subjects:
                    self.subjects[predicate], self.by_value[predicate] = [], {}
                if len(listed := self.subjects[predicate]) < MOST_LISTED and not subject.hidden:
                    listed.append(key)
                if predicate != "about":
                    self._file(self.by_value[predicate], key, cases, predicate == "location")

    @staticmethod
    def _file(
        by_value: dict[str, tuple[str, ...]], key: str, cases: Sequence[Fact], names: bool
    ) -> None:
        """A value that starts with a digit is an amount, unless the predicate `names` things."""
        for fact in cases:
            for value in fact.values:
                if len(value) <= LONGEST_VALUE and (names or not value[:1].isdigit()):
                    folded = value_key(value)
                    if len(holders := by_value.get(folded, ())) < MOST_LISTED:
                        by_value[value if value == folded else folded] = (*holders, key)
