"""What every node has in common.

Nodes never change once built, so any number of agents share one tree. Whatever differs between
agents is in a `Context`.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, cast


class Status(Enum):
    """How a tick left a node."""

    SUCCESS = "success"
    FAILURE = "failure"
    RUNNING = "running"


# A global is several times quicker to read than an enum's attribute.
SUCCESS, FAILURE, RUNNING = Status.SUCCESS, Status.FAILURE, Status.RUNNING

Seed = int | str | bytes | None
Visits = Iterable[tuple["Node", Status]]


class Context:
    """One agent's progress through a tree. A leaf gets it by annotating a parameter with it.

    `blackboard`, `random`, `clock` (the sum of every tick's `dt`) and `dt` are for leaves; the
    rest belongs to the nodes.
    """

    __slots__ = ("blackboard", "clock", "dt", "last", "leaf", "random", "ready_at", "running")

    def __init__(self, seed: Seed = None, blackboard: dict[str, Any] | None = None) -> None:
        self.blackboard = {} if blackboard is None else blackboard
        # The module has the methods of a Random, and obeys `random.seed`.
        self.random = cast(random.Random, random) if seed is None else random.Random(seed)
        self.clock = 0.0
        self.dt = 0.0
        # What each unfinished node needs to resume. A node that finishes removes its entry, so
        # nothing has to be reset.
        self.running: dict[Node, Any] = {}
        # The one fact about each node's latest run from which a trace can infer the rest.
        self.last: dict[Node, Any] = {}
        self.leaf: Node | None = None
        self.ready_at: dict[Node, float] = {}


class Node(ABC):
    """A built tree, or a part of one. Wrap it in a `BehaviorTree` to tick it."""

    __slots__ = ("children", "kind", "name")

    def __init__(self, children: Sequence["Node"] = ()) -> None:
        self.children = tuple(children)
        self.kind = ""
        self.name = ""

    @abstractmethod
    def run(self, agent: Any, context: Context) -> Status:
        """Advance by one tick."""

    def halt(self, context: Context) -> None:
        """Abandon unfinished work, so that the next run starts afresh."""
        context.running.pop(self, None)
        for child in self.children:
            child.halt(context)

    def waits_on(self, context: Context) -> "Node | None":
        """The running action, if this running node does nothing but pass ticks down to it."""
        return None

    def visits(self, context: Context, status: Status) -> Visits:
        """The children that led this node's latest run to `status`, each with its own status."""
        return ()
