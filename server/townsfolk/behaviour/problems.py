"""What can be wrong with a spec."""

import reprlib
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

Path = tuple[Hashable, ...]

_MOST_LISTED = 12
_short = reprlib.Repr()
_short.maxstring = _short.maxother = 60


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault. `path` leads to it from the spec's root, or from `trees[tree]` if that is set."""

    message: str
    fix: str
    path: Path
    tree: str | None = None

    def __str__(self) -> str:
        steps = self.path if self.tree is None else ("trees", self.tree, *self.path)
        where = ".".join(map(str, steps)) or "root"
        return f"{where}: {self.message}. {self.fix}".rstrip()


class SpecError(KeyError, ValueError):
    """A spec cannot be built, for all the reasons in `problems`."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def quote(value: object) -> str:
    """A value as a message shows it: short, and with control characters escaped."""
    if isinstance(value, Mapping):
        return "a mapping"
    return "a list" if isinstance(value, list | tuple) else _short.repr(value)


def suggest(wrong: object, known: Collection[str]) -> str:
    """The closest known name, or all of them if they are few."""
    choices = sorted(known)
    if isinstance(wrong, str):
        closest = process.extractOne(
            wrong, choices, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=65
        )
        if closest:
            return f"Did you mean {closest[0]!r}?"
    return f"Use one of: {', '.join(choices)}." if 0 < len(choices) <= _MOST_LISTED else ""
