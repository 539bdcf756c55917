"""The fact store."""

from townsfolk.knowledge.facts import Book, Condition, Fact, Predicate, Subject, key_of

__all__ = ["Book", "Condition", "Fact", "Predicate", "Subject", "key_of"]
