"""Runs of words, and what each may mean."""

from collections.abc import Container, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from townsfolk.language.english import wordings
from townsfolk.language.words import Word
from townsfolk.reasoning.lists import data

EXACT, NEAR, LOOSE = 0.0, 0.5, 1.0
"""How far the asker's word is from the author's."""
IDLE = "idle"


class Entry(NamedTuple):
    symbol: str
    value: Any = None
    cost: float = EXACT
    source: str = ""
    """The predicate whose own name this is, which may be a secret."""


class Phrases:
    """A tree of words."""

    __slots__ = ("after", "entries")

    def __init__(self) -> None:
        self.after: dict[str, Phrases] = {}
        self.entries: list[Entry] = []

    def add(self, words: Iterable[str], entry: Entry) -> None:
        node = self
        for word in words:
            node = node.after.get(word) or node.after.setdefault(word, Phrases())
        if entry not in node.entries:
            node.entries.append(entry)

    def at(self, words: Sequence[Word], start: int) -> list[tuple[int, Entry]]:
        """Those that start at one of a line's words, each with where it ends."""
        found, word, end = [], words[start], start + 1
        for key in (word.text,) if word.text == word.lemma else (word.text, word.lemma):
            if node := self.after.get(key):
                for entry in node.entries:
                    found.append((end, entry))
                if node.after and end < len(words):
                    found += node.at(words, end)
        return found

    def words(self, symbols: Container[str] | None = None) -> set[str]:
        """Those of all the phrases; or of those for some symbols that this game has facts for."""
        found: set[str] = set()
        self._gather(symbols, found)
        return found

    def _gather(self, symbols: Container[str] | None, found: set[str]) -> bool:
        """Add the words of the wanted phrases that go on from here, and say if there are any."""
        has_any = False
        for word, node in self.after.items():
            if (
                (node.after and node._gather(symbols, found))
                or symbols is None
                or node._has(symbols)
            ):
                found.add(word)
                has_any = True
        return has_any

    def _has(self, symbols: Container[str]) -> bool:
        return any(e.symbol in symbols and getattr(e.value, "steps", True) for e in self.entries)


@cache
def common_phrases() -> Phrases:
    """Those that mean the same in every game."""
    words, phrases = data("words"), Phrases()
    lists = [(Entry(f"${name}"), texts) for name, texts in words["classes"].items()]
    lists += [(Entry(IDLE), words["idle"])]
    lists += [(Entry("pronoun", name), texts) for name, texts in words["pronouns"].items()]
    lists += [(Entry("ORDINAL", int(n)), texts) for n, texts in words["ordinals"].items()]
    lists += [(Entry("BEARING", point), texts) for point, texts in words["bearings"].items()]
    for entry, templates in lists:
        for text in filter(None, wordings(*templates)):
            phrases.add(text.split(), entry)
    return phrases
