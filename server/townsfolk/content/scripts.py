"""Trees and conditions, compiled against the names that the game defines."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from inspect import isgeneratorfunction
from typing import Any

from townsfolk import behaviour
from townsfolk.behaviour import Registry, SpecError, build_behavior_tree, build_condition
from townsfolk.behaviour.build import Test
from townsfolk.behaviour.decorators import Repeater
from townsfolk.behaviour.leaves import Call
from townsfolk.behaviour.outline import leaves, required
from townsfolk.content.game import Plan
from townsfolk.content.nodes import KeyPath
from townsfolk.content.problems import MOST_ERRORS, Problem
from townsfolk.content.sections import Entry, Sections
from townsfolk.faults import quote, suggest
from townsfolk.knowledge import Condition
from townsfolk.messages import COIN, SEEN, Clue
from townsfolk.names import key_of

ROLES = ("player", "owner", "them")
"""Words that a tree may use for somebody whom it cannot name."""
DESCRIBED = ("things", "items", "creatures", "places", "npcs")
"""The sections whose entries may have a `description`."""


def _never(agent: object) -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Both:
    first: Condition
    second: Condition

    def __call__(self, mind: object) -> bool:
        return self.first(mind) and self.second(mind)


def both(first: Condition | None, second: Condition | None) -> Condition | None:
    return first or second if first is None or second is None else Both(first, second)


class Scripts:
    """Compiles each distinct spec once. The problems of faulty ones gather in a given list."""

    def __init__(self, registry: Registry, world: Sections, earlier: "Scripts | None") -> None:
        self._registry = registry
        self._entries = world.entries["trees"]
        self._trees = {entry.name: entry.node for entry in self._entries.values()}
        self._names = _names(world.entries) if world.complete else None
        self._complete = world.complete
        self.roots: dict[Plan, Entry] = {}
        """Every tree and condition that it has built, and the first place where each is written."""
        self._built: dict[tuple[object, str], Any] = {}
        self._by_meaning: dict[tuple[object, str], Any] = {}
        # An NPC whose plan is the same object after a reload carries on from where it was.
        self._kept = earlier._by_meaning if earlier else {}

    def clues(self) -> frozenset[Clue]:
        """All that they ask about what a player has learnt."""
        return frozenset(filter(None, (clue_of(c) for root in self.roots for c in leaves(root))))

    def check_trees(self, problems: list[Problem]) -> None:
        faults = behaviour.check_subtrees(self._trees, self._registry, names=self._names)
        problems += self._locate(faults, None)

    def plan(self, entry: Entry, key: str, problems: list[Problem]) -> Plan | None:
        """The tree under `key` in an entry, if it has one."""
        plan: Plan | None = self._build(build_behavior_tree, entry, key, problems)
        return plan

    def condition(self, entry: Entry, key: str, problems: list[Problem]) -> Condition:
        """The condition under `key` in an entry. A faulty one never holds."""
        return self._build(build_condition, entry, key, problems) or _never

    def effects(self, entry: Entry, problems: list[Problem]) -> Plan | None:
        """The `do` of an entry, if it has one. It is one deal, so none of it may take time."""
        plan = self.plan(entry, "do", problems)
        for name in self._lasting(plan) if plan else ():
            message = f"a 'do' happens at once, and {quote(name)} takes time"
            fix = "Set a flag here, and let the NPC's 'behaviour' act on it."
            problems.append(entry.problem(["do"], message, fix))
        return plan

    def _lasting(self, node: Plan) -> Iterator[str]:
        """The names of the nodes that cannot end in one tick."""
        if isinstance(node, Repeater) and node.times not in (0, 1):
            yield "repeater"
        elif isinstance(node, Call) and node.kind == "action":
            action = self._registry.named("action")[node.called]
            yield from [node.called] if isgeneratorfunction(action.function) else []
        for child in node.children:
            yield from self._lasting(child)

    def missing(self, kind: str, name: str, entry: Entry, path: KeyPath) -> list[Problem]:
        """The problem with a name that the world should define, if it does not."""
        if self._names is None or key_of(name) in self._names[kind]:
            return []
        fix = suggest(key_of(name), self._names[kind]) or "Define it, or check its spelling."
        return [entry.problem(path, f"there is no {kind} called {quote(name)}", fix)]

    def _build(
        self, build: Callable[..., Any], entry: Entry, key: str, problems: list[Problem]
    ) -> Any:
        if not isinstance(entry.node, dict) or key not in entry.node:
            return None
        if len(problems) >= MOST_ERRORS and problems[-1].severity == "error":
            return None  # Each further error would cost a search for what was meant.
        spec = entry.node[key]
        form = build, repr(spec)
        if form not in self._built:
            try:
                built = build(spec, self._registry, names=self._names, trees=self._trees)
            except SpecError as error:
                problems += self._locate(error.problems, entry.at(key))
                return None
            meaning = build, repr([spec, self._called_by(spec)])
            self._built[form] = self._by_meaning[meaning] = built = self._kept.get(meaning, built)
            self.roots[built.root if isinstance(built, Test) else built] = entry.at(key)
        return self._built[form]

    def _called_by(self, spec: Any) -> dict[str, Any]:
        """The named trees that a spec mentions, itself or through others."""
        called, pending = {}, [spec]
        while pending:
            node = pending.pop()
            if not isinstance(node, str):
                pending += [*node, *node.values()] if isinstance(node, dict) else node
            elif node in self._trees and node not in called:
                called[node] = self._trees[node]
                pending.append(called[node])
        return called

    def _locate(self, faults: Iterable[behaviour.Problem], spec: Entry | None) -> list[Problem]:
        if not self._complete:
            return []  # What they miss may well be in the file that could not be read.
        by_name = {entry.name: entry for entry in self._entries.values()}
        return [
            entry.problem(fault.path, fault.message, fault.fix or "Check its spelling.")
            for fault in faults
            if (entry := spec if fault.tree is None else by_name[fault.tree])
        ]


def _names(entries: Mapping[str, Mapping[str, Entry]]) -> dict[str, Collection[str]]:
    goods = {COIN, *entries["items"], *entries["creatures"]}
    spots = {*entries["places"], *entries["npcs"]}
    return {
        "good": goods,
        "creature": set(entries["creatures"]),
        "quest": set(entries["quests"]),
        "NPC": set(entries["npcs"]),
        "ending": set(entries["endings"]),
        "described thing": {
            key
            for section in DESCRIBED
            for key, entry in entries[section].items()
            if isinstance(entry.node, dict) and "description" in entry.node
        },
        "spot": spots,
        "thing": {*goods, *spots, *ROLES},
    }


def clue_of(leaf: Call) -> Clue | None:
    given = leaf.arguments
    # A plug-in may have taken either name for a condition of its own.
    if leaf.called == "told" and "subject" in given:
        return Clue(given["subject"], given.get("predicate", ""), given.get("by", ""))
    return Clue(given["thing"], SEEN) if leaf.called == "examined" and "thing" in given else None


def goods_needed(condition: Condition) -> dict[str, int]:
    """The goods without which a condition cannot hold."""
    leaves = required(condition.root) if isinstance(condition, Test) else ()
    held = (leaf.arguments for leaf in leaves if leaf.called == "has")
    return {each["good"]: each.get("count", 1) for each in held}


def counts_tested(condition: Condition) -> dict[str, int]:
    """The highest `at_least` that a condition asks of each counter."""
    calls = leaves(condition.root) if isinstance(condition, Test) else ()
    tests = [leaf.arguments for leaf in calls if leaf.called == "counter"]
    return dict(sorted((each["name"], each["at_least"]) for each in tests if each.get("at_least")))


def gifts_awaited(plan: Plan | None) -> frozenset[str]:
    """The goods that a tree names as gifts."""
    events = (leaf.arguments for leaf in (leaves(plan) if plan else ()) if leaf.called == "on")
    return frozenset(e["good"] for e in events if e.get("event") == "give" and e.get("good"))
