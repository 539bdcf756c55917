"""Nodes with several children."""

from collections.abc import Sequence
from typing import Any

from townsfolk.behaviour.leaves import Weight
from townsfolk.behaviour.nodes import FAILURE, RUNNING, SUCCESS, Context, Node, Status, Visits


class Series(Node):
    """Runs children in order while they report `proceed`, resuming at the one left running.

    A sequence proceeds on success, a selector on failure.
    """

    __slots__ = ("proceed", "steps")

    def __init__(self, children: Sequence[Node], proceed: Status) -> None:
        super().__init__(children)
        self.proceed = proceed
        self.steps = tuple(enumerate(child.run for child in children))

    def run(self, agent: Any, context: Context) -> Status:
        proceed = self.proceed
        steps = self.steps
        if self in context.running:
            steps = steps[context.running.pop(self) :]
        for index, run in steps:
            status = run(agent, context)
            if status is not proceed:
                context.last[self] = index
                if status is RUNNING:
                    context.running[self] = index
                return status
        return proceed

    def waits_on(self, context: Context) -> Node | None:
        child: Node = self.children[context.last[self]]
        return child.waits_on(context)

    def visits(self, context: Context, status: Status) -> Visits:
        if status is self.proceed:
            return [(child, status) for child in self.children]
        index = context.last[self]
        passed = [(child, self.proceed) for child in self.children[:index]]
        return [*passed, (self.children[index], status)]


class ReactiveSeries(Series):
    """Starts from the first child on every tick, and halts a running child it does not reach."""

    __slots__ = ()

    def run(self, agent: Any, context: Context) -> Status:
        proceed = self.proceed
        previous = context.running.pop(self, 0)
        for index, run in self.steps:
            status = run(agent, context)
            if status is not proceed:
                if index < previous:
                    self.children[previous].halt(context)
                context.last[self] = index
                if status is RUNNING:
                    context.running[self] = index
                return status
        return proceed

    def waits_on(self, context: Context) -> None:
        return None


class Parallel(Node):
    """Runs every unfinished child until enough have succeeded or failed, or none is left."""

    __slots__ = ("failures", "successes")

    def __init__(self, children: Sequence[Node], successes: int | None, failures: int | None):
        super().__init__(children)
        self.successes = len(children) if successes is None else successes
        self.failures = 1 if failures is None else failures

    def run(self, agent: Any, context: Context) -> Status:
        statuses = context.running.pop(self, None) or [RUNNING] * len(self.children)
        context.last[self] = statuses
        for index, child in enumerate(self.children):
            if statuses[index] is RUNNING:
                statuses[index] = child.run(agent, context)
        unfinished = RUNNING in statuses
        if statuses.count(SUCCESS) >= self.successes:
            status = SUCCESS
        elif statuses.count(FAILURE) >= self.failures or not unfinished:
            status = FAILURE
        else:
            context.running[self] = statuses
            return RUNNING
        if unfinished:
            self.halt(context)
        return status

    def visits(self, context: Context, status: Status) -> Visits:
        return zip(self.children, context.last[self], strict=True)


class Choice(Node):
    """Picks one child, and keeps to it for as long as it runs."""

    __slots__ = ()

    def follow(self, branch: Node, agent: Any, context: Context) -> Status:
        context.last[self] = branch
        status = branch.run(agent, context)
        if status is RUNNING:
            context.running[self] = branch
        return status

    def waits_on(self, context: Context) -> Node | None:
        branch: Node = context.last[self]
        return branch.waits_on(context)


class Decision(Choice):
    __slots__ = ("if_false", "if_true", "test")

    def __init__(self, test: Node, if_true: Node, if_false: Node) -> None:
        super().__init__((if_true, if_false))
        self.test, self.if_true, self.if_false = test, if_true, if_false

    def run(self, agent: Any, context: Context) -> Status:
        branch = context.running.pop(self, None)
        if branch is None:
            branch = self.if_true if self.test.run(agent, context) is SUCCESS else self.if_false
        return self.follow(branch, agent, context)

    def visits(self, context: Context, status: Status) -> Visits:
        branch = context.last[self]
        return [(self.test, SUCCESS if branch is self.if_true else FAILURE), (branch, status)]


class RandomChoice(Choice):
    """Picks by weight, and fails if no weight is above zero."""

    __slots__ = ("weights",)

    def __init__(self, branches: Sequence[tuple[Node, float | Weight]]) -> None:
        super().__init__([branch for branch, _ in branches])
        self.weights = tuple(weight for _, weight in branches)

    def run(self, agent: Any, context: Context) -> Status:
        branch = context.running.pop(self, None)
        if branch is None:
            weights = [
                max(weight.run(agent, context), 0) if isinstance(weight, Weight) else weight
                for weight in self.weights
            ]
            if not any(weights):
                context.last[self] = None
                return FAILURE
            (branch,) = context.random.choices(self.children, weights)
        return self.follow(branch, agent, context)

    def visits(self, context: Context, status: Status) -> Visits:
        branch = context.last[self]
        return [(branch, status)] if branch else []
