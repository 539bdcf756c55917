"""The fact store."""

from townsfolk.knowledge.facts import Book, Condition, Fact, Predicate, Subject
from townsfolk.knowledge.lookup import (
    Catalogue,
    Holds,
    entries,
    find,
    find_open,
    is_hidden,
    open_predicates,
    value_key,
)

__all__ = [
    "Book",
    "Catalogue",
    "Condition",
    "Fact",
    "Holds",
    "Predicate",
    "Subject",
    "entries",
    "find",
    "find_open",
    "is_hidden",
    "open_predicates",
    "value_key",
]
