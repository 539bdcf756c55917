"""The nodes that call registered functions."""

from collections.abc import Generator, Mapping
from functools import partial
from types import GeneratorType
from typing import Any

from townsfolk.behaviour.nodes import FAILURE, RUNNING, SUCCESS, Context, Node, Status
from townsfolk.behaviour.registry import Leaf

Steps = Generator[None, float, Status | bool | None]
"""What an action that lasts several ticks returns: each `yield` waits for the next tick's `dt`."""


class Call(Node):
    """A registered function, with the arguments that a spec gave it."""

    __slots__ = ("arguments", "called", "context_keyword", "function")

    def __init__(self, leaf: Leaf, arguments: Mapping[str, Any]) -> None:
        super().__init__()
        self.kind = leaf.kind
        self.called, self.arguments = leaf.name, arguments
        written = ", ".join(f"{name}={value!r}" for name, value in arguments.items())
        self.name = f"{leaf.name}({written})" if written else leaf.name
        keywords = {leaf.parameters[name].keyword: value for name, value in arguments.items()}
        self.function = partial(leaf.function, **keywords) if keywords else leaf.function
        self.context_keyword = leaf.context_keyword

    def evaluate(self, context: Context, *positional: Any) -> Any:
        """Call the function. `Action` and `Condition` spell out the common case, for speed."""
        extra = {self.context_keyword: context} if self.context_keyword else {}
        try:
            return self.function(*positional, **extra)
        except Exception as error:
            self.sign(error)
            raise

    def sign(self, error: Exception) -> None:
        note = f"in the {self.kind} {self.name}"
        if note not in getattr(error, "__notes__", ()):
            error.add_note(note)


class Condition(Call):
    __slots__ = ()

    def run(self, agent: Any, context: Context) -> Status:
        context.leaf = self
        try:
            if self.context_keyword:
                return SUCCESS if self.evaluate(context, agent) else FAILURE
            return SUCCESS if self.function(agent) else FAILURE
        except Exception as error:
            self.sign(error)
            raise


class Action(Call):
    """Keeps in `context.running` its generator, or a result that its parents have yet to see."""

    __slots__ = ()

    def run(self, agent: Any, context: Context) -> Status:
        context.leaf = self
        try:
            if self in context.running:
                held = context.running.pop(self)
                return held if type(held) is Status else self._step(held, context.dt, context)
            if self.context_keyword:
                result = self.evaluate(context, agent, context.dt)
            else:
                result = self.function(agent, context.dt)
            if type(result) is Status:
                return result
            if type(result) is GeneratorType:
                return self._step(result, None, context)
            return _status_of(result)
        except Exception as error:
            self.sign(error)
            raise

    def _step(self, steps: Generator[Any, Any, Any], dt: float | None, context: Context) -> Status:
        try:
            steps.send(dt)
        except StopIteration as stop:
            return _status_of(stop.value)
        context.running[self] = steps
        return RUNNING

    def waits_on(self, context: Context) -> Node:
        return self

    def halt(self, context: Context) -> None:
        if isinstance(steps := context.running.pop(self, None), GeneratorType):
            try:
                steps.close()
            except Exception as error:
                self.sign(error)
                raise


class Outcome(Call):
    """An action in a decision tree: whatever it returns is the decision."""

    __slots__ = ()

    def run(self, agent: Any, context: Context) -> Any:
        return self.evaluate(context, agent, 0)


class Weight(Call):
    """A named weight of a random branch."""

    __slots__ = ()

    def run(self, agent: Any, context: Context) -> Any:
        return self.evaluate(context, agent)


def _status_of(result: object) -> Status:
    if isinstance(result, Status):
        return result
    return SUCCESS if result is None or result else FAILURE
