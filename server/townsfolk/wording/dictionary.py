"""What wording asks of a dictionary, which its caller has and it has not."""

from collections.abc import Collection
from typing import Protocol


class Dictionary(Protocol):
    """Plain forms in lower case. It may hold some names too."""

    @property
    def nouns(self) -> Collection[str]: ...

    @property
    def adjectives(self) -> Collection[str]: ...

    def verb(self, word: str) -> str | None:
        """The plain form, if the word can be a verb."""

    def singular(self, word: str) -> str: ...

    def is_real(self, word: str) -> bool: ...

    def __hash__(self) -> int: ...


class _Blank:
    nouns = adjectives = frozenset[str]()

    def verb(self, word: str) -> str | None:
        return None

    def singular(self, word: str) -> str:
        return word

    def is_real(self, word: str) -> bool:
        return False


BLANK: Dictionary = _Blank()
"""With it, only the package's own lists of words are consulted."""


def is_noun(word: str, dictionary: Dictionary) -> bool:
    return dictionary.singular(word) in dictionary.nouns or word in dictionary.nouns


def is_only_a_verb(word: str, dictionary: Dictionary) -> bool:
    """`confiscates` and `unhook`, but not `stores`, `open` or `baked`."""
    if word.endswith(("ing", "ed", "en")) or word in dictionary.adjectives:
        return False
    return dictionary.verb(word) is not None and not is_noun(word, dictionary)
