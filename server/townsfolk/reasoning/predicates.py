"""A game's predicates, by the words of their names."""

from collections.abc import Iterable

from townsfolk.knowledge import ABOUT
from townsfolk.language.words import Lexicon
from townsfolk.reasoning.lists import data

Key = tuple[str, ...]
"""The plain forms of some words."""


class Predicates:
    def __init__(self, lexicon: Lexicon, names: Iterable[str]) -> None:
        self.lexicon = lexicon
        self.joints = frozenset(data("words")["classes"]["preposition"]) | {"by"}
        self.keys = {name: key for name in names if name != ABOUT and (key := self.key(name))}
        self._namesakes: dict[str, list[str]] = {}
        for name in self.keys:
            self._namesakes.setdefault(self._spelt(name), []).append(name)

    def key(self, text: str) -> Key:
        return tuple(word.lemma for word in self.lexicon.words(text))

    def bare(self, key: Key) -> Key:
        """Without the preposition at its end."""
        return key[:-1] if len(key) > 1 and key[-1] in self.joints else key

    def named(self, texts: Iterable[str]) -> list[str]:
        """The predicates that have these names, in that order."""
        return [name for text in texts for name in self._namesakes.get(self._spelt(text), ())]

    def _spelt(self, text: str) -> str:
        """Equal for `eat` and `eats`, but not for `haunt` and `haunted`."""
        words = self.lexicon.words(text)
        return " ".join(w.lemma if w.form in ("plain", "s") else w.stem for w in words)
