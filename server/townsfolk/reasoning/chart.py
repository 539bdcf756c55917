"""Finds the likeliest ways in which a grammar covers a line. It knows no English."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

MOST_READINGS = 8
"""Kept for one phrase over one stretch of a line."""
LONG = 8
"""With each such number of places that an inner phrase covers, half as many are kept."""
LONGEST_INSET = 20
"""A phrase that covers more places than this must start or end the line."""
FURTHEST = 1.6
"""A reading that is this much less likely than the first is dropped."""
TAIL = 9
"""Places from its end that count as ending it, since a verb or a courtesy may follow."""
MOST_STEPS = 8_000
"""A line that takes more work than this is not read."""
REACH = 0.01
"""The cost, for each word passed, of adding to a phrase: the nearer noun is the likelier."""


class Edge(NamedTuple):
    end: int
    value: Any
    cost: float = 0.0


Lattice = Sequence[Mapping[str, Sequence[Edge]]]
"""For each place in a line, what may start there."""
Meaning = Callable[[Mapping[str, Any]], Any]
"""Given the parts of a rule by name. None if they cannot go together."""


class Rule(NamedTuple):
    names: tuple[str, ...]
    meaning: Meaning
    cost: float


@dataclass(slots=True)
class Node:
    """The rules of one phrase as a tree, so that those which start alike are tried together."""

    words: dict[str, "Node"] = field(default_factory=dict)
    phrases: dict[str, "Node"] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    next: frozenset[str] = frozenset()
    """All that may come next."""


@dataclass(slots=True)
class Grammar:
    starts: dict[str, Node]
    sequels: dict[str, Node]
    """The rest of each rule that starts with its own phrase."""


class TooHard(Exception):
    pass


class Chart:
    def __init__(self, grammar: Grammar, lattice: Lattice, given: Mapping[str, Any]) -> None:
        """`given` has what a meaning may name besides its rule's own parts."""
        self._grammar, self._lattice, self._given = grammar, lattice, given
        self._found: dict[tuple[str, int], list[Edge]] = {}
        self._steps = 0

    def readings(self, phrase: str, start: int) -> list[Edge]:
        """Raises `TooHard`."""
        if (known := self._found.get((phrase, start))) is not None:
            return known
        kept = self._found[phrase, start] = []
        ends: dict[int, list[Edge]] = {}
        self._walk(self._grammar.starts[phrase], start, (), 0.0, ends)
        sequel = self._grammar.sequels.get(phrase)
        while ends:
            end = min(ends)
            edges, span = ends.pop(end), end - start if start else 0
            if span > LONGEST_INSET and end < len(self._lattice) - TAIL:
                continue
            best = _best(edges, max(MOST_READINGS >> span // LONG, 2) if span else MOST_READINGS)
            kept += best
            if sequel and not sequel.next.isdisjoint(self._lattice[best[0].end]):
                for end, value, cost in best:
                    self._walk(sequel, end, (value,), cost + REACH * (end - start), ends)
        return kept

    def _walk(
        self, node: Node, at: int, parts: tuple[Any, ...], cost: float, ends: dict[int, list[Edge]]
    ) -> None:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise TooHard
        for names, meaning, extra in node.rules:
            named = _Parts(zip(names, parts, strict=True))
            named.given = self._given
            if (value := meaning(named)) is not None:
                ends.setdefault(at, []).append(Edge(at, value, cost + extra))
        lattice = self._lattice
        here = lattice[at]
        if node.words:
            for word, edges in here.items():
                if child := node.words.get(word):
                    for end, value, more in edges:
                        if child.rules or not child.next.isdisjoint(lattice[end]):
                            self._walk(child, end, (*parts, value), cost + more, ends)
        for phrase, child in node.phrases.items():
            if not self._grammar.starts[phrase].next.isdisjoint(here):
                for end, value, more in self.readings(phrase, at):
                    if child.rules or not child.next.isdisjoint(lattice[end]):
                        self._walk(child, end, (*parts, value), cost + more, ends)


class _Parts(dict[str, Any]):
    """An optional part that was left out is None."""

    __slots__ = ("given",)
    given: Mapping[str, Any]

    def __missing__(self, name: str) -> Any:
        return self.given.get(name)


def _best(edges: list[Edge], most: int) -> list[Edge]:
    if len(edges) == 1:
        return edges
    edges.sort(key=attrgetter("cost"))
    best, values = list[Edge](), list[Any]()
    for edge in edges:
        if len(best) == most or edge.cost > edges[0].cost + FURTHEST:
            break
        if edge.value not in values:
            best.append(edge)
            values.append(edge.value)
    return best
