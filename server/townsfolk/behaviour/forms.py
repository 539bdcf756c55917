"""The types of node that a spec may use, and the keys of each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from townsfolk.behaviour.composites import Decision, Parallel, RandomChoice, ReactiveSeries, Series
from townsfolk.behaviour.decorators import Cooldown, Remap, Repeater, Timeout
from townsfolk.behaviour.nodes import FAILURE, RUNNING, SUCCESS, Node, Status


@dataclass(frozen=True, slots=True)
class Form:
    """`make` takes the values of the keys in order, with None for one that was left out.

    In the short form `{type: value}`, the value is that of the first key.
    """

    make: Callable[..., Node]
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    tests_only: bool = False

    @property
    def keys(self) -> tuple[str, ...]:
        return self.required + self.optional


def _series(series: type[Series], proceed: Status, tests_only: bool = False) -> Form:
    return Form(partial(series, proceed=proceed), ("children",), tests_only=tests_only)


def _remap(on_success: Status, on_failure: Status) -> Form:
    return Form(partial(Remap, on_success=on_success, on_failure=on_failure), ("child",))


FORMS: Mapping[str, Form] = {
    "sequence": _series(Series, SUCCESS),
    "selector": _series(Series, FAILURE),
    "reactive_sequence": _series(ReactiveSeries, SUCCESS),
    "reactive_selector": _series(ReactiveSeries, FAILURE),
    "all": _series(Series, SUCCESS, tests_only=True),
    "any": _series(Series, FAILURE, tests_only=True),
    "parallel": Form(Parallel, ("children",), ("success_threshold", "failure_threshold")),
    "not": _remap(FAILURE, SUCCESS),
    "inverter": _remap(FAILURE, SUCCESS),
    "succeeder": _remap(SUCCESS, SUCCESS),
    "failer": _remap(FAILURE, FAILURE),
    "until_success": _remap(SUCCESS, RUNNING),
    "until_failure": _remap(RUNNING, FAILURE),
    "repeater": Form(Repeater, ("child",), ("times",)),
    "cooldown": Form(Cooldown, ("child", "duration")),
    "timeout": Form(Timeout, ("child", "duration")),
    "decision": Form(Decision, ("test", "true", "false")),
    "random": Form(RandomChoice, ("branches",)),
}

CALLS: Mapping[str, str] = {"action": "args", "condition": "args", "subtree": "with"}
"""The types that name something defined elsewhere, each with the key for its arguments."""


@dataclass(frozen=True, slots=True)
class Grammar:
    """What may be written in one sort of spec."""

    title: str
    forms: tuple[str, ...]
    calls: tuple[str, ...]
    list_means: str

    @property
    def types(self) -> tuple[str, ...]:
        return self.forms + self.calls


BEHAVIOUR = Grammar("a behaviour tree", tuple(FORMS), tuple(CALLS), "sequence")
CONDITION = Grammar("a condition", ("all", "any", "not"), ("condition", "subtree"), "all")
DECISION = Grammar("a decision tree", ("decision", "random"), ("action", "subtree"), "sequence")
