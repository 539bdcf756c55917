"""The functions that a spec may name."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from townsfolk.behaviour.arguments import Parameter, read_signature

LeafKind = Literal["action", "condition", "weight"]


@dataclass(frozen=True, slots=True)
class Leaf:
    """A registered function, and what a spec may pass to it."""

    kind: LeafKind
    name: str
    function: Callable[..., Any]
    parameters: Mapping[str, Parameter]
    context_keyword: str | None

    @property
    def doc(self) -> str:
        return inspect.getdoc(self.function) or ""

    def __str__(self) -> str:
        return f"{self.name}({', '.join(map(str, self.parameters.values()))})"


class Registry:
    """Named actions, conditions and weights. Registering a name again replaces its function."""

    def __init__(self) -> None:
        self._leaves: dict[LeafKind, dict[str, Leaf]] = {
            "action": {},
            "condition": {},
            "weight": {},
        }

    def register_action(self, name: str, function: Callable[..., Any]) -> None:
        """Add `function(agent, dt, **arguments)`, which may be a generator."""
        self._register("action", name, function, positional=2)

    def register_condition(self, name: str, predicate: Callable[..., object]) -> None:
        """Add `predicate(agent, **arguments)`."""
        self._register("condition", name, predicate, positional=1)

    def register_weight(self, name: str, weight: float | Callable[..., float]) -> None:
        """Add a number, or `weight(agent, **arguments)`, for the branches of `random`."""
        function = weight if callable(weight) else lambda agent: weight
        self._register("weight", name, function, positional=1)

    def get_action(self, name: str) -> Callable[..., Any]:
        """The action registered as `name`; KeyError if there is none."""
        return self._leaves["action"][name].function

    def get_condition(self, name: str) -> Callable[..., Any]:
        """The condition registered as `name`; KeyError if there is none."""
        return self._leaves["condition"][name].function

    def get_weight(self, name: str) -> Callable[..., float]:
        """The weight registered as `name`, always as a function; KeyError if there is none."""
        return self._leaves["weight"][name].function

    def named(self, kind: LeafKind) -> Mapping[str, Leaf]:
        """The leaves of one kind, by name."""
        return self._leaves[kind]

    def leaves(self) -> list[Leaf]:
        """Every leaf, by kind and then by name."""
        return [named[name] for named in self._leaves.values() for name in sorted(named)]

    def _register(
        self, kind: LeafKind, name: str, function: Callable[..., Any], positional: int
    ) -> None:
        # Calling either sort returns a true value at once, so the leaf would always pass.
        if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
            raise TypeError(f"the {kind} {name!r} is async, but trees do not await")
        if kind != "action" and inspect.isgeneratorfunction(function):
            raise TypeError(f"the {kind} {name!r} is a generator, which only an action may be")
        self._leaves[kind][name] = Leaf(kind, name, function, *read_signature(function, positional))
