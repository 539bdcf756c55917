"""Nodes with one child."""

from typing import Any

from townsfolk.behaviour.nodes import FAILURE, RUNNING, SUCCESS, Context, Node, Status, Visits

# Ten ticks of 0.1 s add up to a hair under a second.
_ROUNDING = 1e-6


class Decorator(Node):
    """Keeps its child's status in `context.last`, or None if the child did not run."""

    __slots__ = ("child",)

    def __init__(self, child: Node) -> None:
        super().__init__((child,))
        self.child = child

    def waits_on(self, context: Context) -> Node | None:
        return self.child.waits_on(context) if context.last[self] is RUNNING else None

    def visits(self, context: Context, status: Status) -> Visits:
        seen = context.last.get(self)
        return [(self.child, seen)] if seen else []


class Remap(Decorator):
    """Reports another status in place of its child's success or failure."""

    __slots__ = ("on_failure", "on_success")

    def __init__(self, child: Node, on_success: Status, on_failure: Status) -> None:
        super().__init__(child)
        self.on_success, self.on_failure = on_success, on_failure

    def run(self, agent: Any, context: Context) -> Status:
        context.last[self] = status = self.child.run(agent, context)
        if status is SUCCESS:
            return self.on_success
        return self.on_failure if status is FAILURE else status


class Repeater(Decorator):
    """Lets its child finish `times` times, at most once a tick, then succeeds."""

    __slots__ = ("times",)

    def __init__(self, child: Node, times: int | None) -> None:
        super().__init__(child)
        self.times = times

    def run(self, agent: Any, context: Context) -> Status:
        if self.times == 0:
            return SUCCESS
        done = context.running.pop(self, 0)
        context.last[self] = status = self.child.run(agent, context)
        if status is not RUNNING:
            done += 1
            if done == self.times:
                return SUCCESS
        context.running[self] = done
        return RUNNING


class Timed(Decorator):
    __slots__ = ("duration",)

    def __init__(self, child: Node, duration: float) -> None:
        super().__init__(child)
        self.duration = duration - _ROUNDING


class Cooldown(Timed):
    """Fails for `duration` seconds after its child finishes, whatever the tree does meanwhile."""

    __slots__ = ()

    def run(self, agent: Any, context: Context) -> Status:
        if context.clock < context.ready_at.get(self, 0.0):
            context.last[self] = None
            return FAILURE
        context.last[self] = status = self.child.run(agent, context)
        if status is not RUNNING:
            context.ready_at[self] = context.clock + self.duration
        return status


class Timeout(Timed):
    """Halts its child and fails if the child is still running after `duration` seconds."""

    __slots__ = ()

    def run(self, agent: Any, context: Context) -> Status:
        deadline = context.running.pop(self, context.clock + self.duration)
        context.last[self] = status = self.child.run(agent, context)
        if status is RUNNING:
            if context.clock >= deadline:
                self.child.halt(context)
                return FAILURE
            context.running[self] = deadline
        return status

    def waits_on(self, context: Context) -> None:
        return None
