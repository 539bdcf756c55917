"""One agent's use of a built tree."""

from random import Random
from typing import Any

from townsfolk.behaviour.nodes import RUNNING, Context, Node, Seed, Status
from townsfolk.behaviour.outline import Outline, Visited
from townsfolk.behaviour.trace import Trace


class _Tree:
    __slots__ = ("_context", "root")

    def __init__(
        self, root: Node, *, seed: Seed = None, blackboard: dict[str, Any] | None = None
    ) -> None:
        self.root = root
        self._context = Context(seed, blackboard)

    @property
    def blackboard(self) -> dict[str, Any]:
        """Notes that leaves and the host leave for each other."""
        return self._context.blackboard

    @property
    def random(self) -> Random:
        """The tree's own generator if it was given a seed, else the `random` module's."""
        return self._context.random


class BehaviorTree(_Tree):
    """Ticks a root from `build_behavior_tree` for one agent. Many trees may share one root."""

    __slots__ = ("_action", "_outline", "_status")

    def __init__(
        self, root: Node, *, seed: Seed = None, blackboard: dict[str, Any] | None = None
    ) -> None:
        super().__init__(root, seed=seed, blackboard=blackboard)
        self._status: Status | None = None
        self._action: Node | None = None
        self._outline: Outline | None = None

    @property
    def leaf(self) -> Node | None:
        """The action or condition that is being run, or that was run last."""
        return self._context.leaf

    @property
    def outline(self) -> Outline:
        self._outline = self._outline or Outline(self.root)
        return self._outline

    def end_cooldowns(self, leaf: Node) -> None:
        """Let a leaf run again, though a `cooldown` around it has time left."""
        for node in self.outline.above(leaf):
            self._context.ready_at.pop(node, None)

    def tick(self, agent: Any, dt: float) -> Status:
        """Advance by `dt` seconds.

        A leaf's exception halts the tree and is raised again, with a note that names the leaf.
        """
        context = self._context
        context.dt = dt
        context.clock += dt
        try:
            # Most ticks only continue one action, and need not walk down from the root to it.
            if (action := self._action) is not None:
                if (status := action.run(agent, context)) is RUNNING:
                    return status
                context.running[action] = status
            self._status = status = self.root.run(agent, context)
        except Exception:
            self.halt()
            raise
        self._action = self.root.waits_on(context) if status is RUNNING else None
        return status

    def halt(self) -> None:
        """Stop what is running, so the next tick starts afresh. Not for a leaf to call."""
        self._status = self._action = None
        try:
            self.root.halt(self._context)
        except Exception:
            # One action's failed cleanup must not leave the others running.
            self.halt()
            raise

    def trace(self) -> Trace | None:
        """The path to the latest tick's status; None before the first tick and after a halt."""
        return None if self._status is None else Trace.of(self.root, self._status, self._context)

    def visited(self) -> Visited:
        """The nodes of the `trace` themselves."""
        found: dict[Node, Status] = {}
        pending = [] if self._status is None else [(self.root, self._status)]
        while pending:
            node, status = pending.pop()
            found[node] = status
            pending += reversed(list(node.visits(self._context, status)))
        return found


class DecisionTree(_Tree):
    """Evaluates a root from `build_decision_tree`."""

    __slots__ = ()

    def make_decision(self, agent: Any) -> Any:
        """Walk from the root to one action, call it with a `dt` of 0 and return its result."""
        self._context.running.clear()
        return self.root.run(agent, self._context)

    def tick(self, agent: Any, dt: float = 0) -> Any:
        """`make_decision`, for a host that ticks both kinds of tree alike."""
        self._context.clock += dt
        return self.make_decision(agent)
