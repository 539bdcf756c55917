"""Subject, predicate, value: the facts of one file, and where each was written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from townsfolk.geometry import Point
from townsfolk.knowledge.replies import Effects, Written

ABOUT = "about"
LOCATION = "location"
KIND = "kind"
"""The predicate that groups subjects."""

Condition = Callable[[Any], bool]
"""A compiled `when:`, called with the mind that is being asked."""


@dataclass(slots=True, eq=False)
class Fact:
    values: tuple[str, ...]
    """As typed. Empty for a location that is given as a position."""
    file: str
    line: int
    position: Point | None = None
    hidden: bool = False
    when: Condition | None = None
    spreads: bool = False
    do: Effects | None = None


@dataclass(slots=True, eq=False)
class Subject:
    name: str
    facts: Mapping[str, tuple[Fact, ...]]
    """By predicate key. Of several cases, the first whose `when` holds is the fact."""
    line: int
    aliases: tuple[str, ...] = ()
    hidden: bool = False
    when: Condition | None = None
    """Already part of each fact's own. It also guards the position of a place of this name."""
    pronoun: str | None = None
    said_as: str | None = None


@dataclass(frozen=True, slots=True)
class Predicate:
    name: str
    file: str
    line: int
    asked_as: tuple[str, ...] = ()
    answer: str | None = None
    shape: str | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Book:
    """One knowledge file. It is the same object after a reload that left the file alone."""

    file: str
    subjects: Mapping[str, Subject]
    predicates: Mapping[str, Predicate]
    """Those that its `predicates:` section describes."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """By key, each predicate as its author wrote it."""
    spreading: dict[tuple[str, str], None] = field(default_factory=dict)
    """The subject and predicate of each fact with a case that `spreads`, in the order written."""
    acting: list[Fact] = field(default_factory=list)
    """The facts that have a `do`."""
    replies: dict[str, Written] = field(default_factory=dict)
