"""Replies that an author has written out, and what saying something does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

YES, NO, OTHERWISE = "yes", "no", "otherwise"
"""The keys of those answers that need no examples."""


@dataclass(frozen=True, slots=True)
class Effects:
    """A `do`, and how often it may happen."""

    plans: tuple[Any, ...]
    """Compiled actions, which run in turn."""
    mark: str
    """Tells it from its NPC's others, and stays the same while it is not edited."""
    once: bool | None = None
    """None leaves it to what they do: only a gain for nothing happens once."""


@dataclass(slots=True, eq=False)
class Case:
    """One way that a reply can go."""

    says: tuple[str, ...]
    """Variants, which are said in turn."""
    file: str
    line: int
    when: Callable[[Any], bool] | None = None
    do: Effects | None = None
    answers: Mapping[str, "Written"] = field(default_factory=dict)
    noted: tuple[str, str, str] | None = None
    """The subject, predicate and value as which it enters the player's journal."""

    @property
    def source(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(slots=True, eq=False)
class Written:
    """A reply, or an answer to the question that one asks."""

    key: str
    name: str
    file: str
    line: int
    cases: tuple[Case, ...] = ()
    """The first whose `when` holds is said."""
    hears: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    """The keys of goods."""
    hidden: bool = False
    """It is never offered as a choice."""

    @property
    def source(self) -> str:
        return f"{self.file}:{self.line}"
