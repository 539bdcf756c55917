"""How any package tells of a mistake: what is wrong, where, and what was likely meant."""

import reprlib
from collections.abc import Collection, Mapping
from typing import NamedTuple

from rapidfuzz import fuzz, process

_MOST_LISTED = 12
_short = reprlib.Repr()
_short.maxstring = _short.maxother = 60


class Fault(NamedTuple):
    """A mistake in some data, found by code that does not know which file that came from."""

    path: tuple[str, ...]
    """The keys that lead to it."""
    message: str
    fix: str

    def under(self, *keys: str) -> "Fault":
        return self._replace(path=(*keys, *self.path))


def quote(value: object) -> str:
    """A value as a message shows it: short, and with control characters escaped."""
    if isinstance(value, Mapping):
        return "a mapping"
    return "a list" if isinstance(value, list | tuple) else _short.repr(value)


def closest(wrong: str, known: Collection[str], alike: int = 65) -> str | None:
    """The known name that was most likely meant, if one is at least `alike` percent the same."""
    found = process.extractOne(
        wrong, sorted(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=alike
    )
    return found[0] if found else None


def did_you_mean(name: str) -> str:
    return f"Did you mean {quote(name)}?"


def suggest(wrong: object, known: Collection[str], most: int = _MOST_LISTED) -> str:
    """A fix: the closest known name, or else all of them if there are at `most` so many."""
    if isinstance(wrong, str) and (meant := closest(wrong, known)):
        return did_you_mean(meant)
    return f"Use one of: {', '.join(sorted(known))}." if 0 < len(known) <= most else ""
