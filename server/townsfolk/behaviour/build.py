"""Building and checking specs.

`names` holds what arguments marked with `Names` may be; without it they are not checked. `trees`
holds the named trees that a spec may call.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from townsfolk.behaviour.arguments import KnownNames
from townsfolk.behaviour.compiler import Compiler
from townsfolk.behaviour.forms import CONDITION, DECISION
from townsfolk.behaviour.nodes import SUCCESS, Context, Node
from townsfolk.behaviour.problems import Problem, SpecError
from townsfolk.behaviour.registry import Registry
from townsfolk.behaviour.spec import MAX_VALUES, UNKNOWN, Findings, Spec, TooLarge

Trees = Mapping[str, Any]


def build_behavior_tree(
    spec: Any, registry: Registry, *, names: KnownNames | None = None, trees: Trees | None = None
) -> Node:
    """The root for any number of `BehaviorTree`s. Raises `SpecError`."""
    return _build(Compiler(registry, names, trees or {}), spec)


def build_decision_tree(
    spec: Any, registry: Registry, *, names: KnownNames | None = None, trees: Trees | None = None
) -> Node:
    """The root for any number of `DecisionTree`s. Raises `SpecError`."""
    return _build(Compiler(registry, names, trees or {}, DECISION), spec)


class Test:
    """A built condition."""

    __slots__ = ("_unread", "root")

    def __init__(self, root: Node) -> None:
        self.root, self._unread = root, Context()

    def __call__(self, agent: Any) -> bool:
        return self.root.run(agent, self._unread) is SUCCESS


def build_condition(
    spec: Any, registry: Registry, *, names: KnownNames | None = None, trees: Trees | None = None
) -> Callable[[Any], bool]:
    """A test of any agent, which remembers nothing between calls. Raises `SpecError`."""
    root = _build(Compiler(registry, names, trees or {}, CONDITION, has_context=False), spec)
    return Test(root)


def check_tree(
    spec: Any, registry: Registry, *, names: KnownNames | None = None, trees: Trees | None = None
) -> list[Problem]:
    """Every reason for which `build_behavior_tree` would refuse the spec."""
    return _problems(lambda: build_behavior_tree(spec, registry, names=names, trees=trees))


def check_condition(
    spec: Any, registry: Registry, *, names: KnownNames | None = None, trees: Trees | None = None
) -> list[Problem]:
    """Every reason for which `build_condition` would refuse the spec."""
    return _problems(lambda: build_condition(spec, registry, names=names, trees=trees))


def check_subtrees(
    trees: Trees, registry: Registry, *, names: KnownNames | None = None
) -> list[Problem]:
    """The problems that named trees have whatever their arguments, even if nothing calls them.

    It stops at a tree that is too large, since each that calls it would be as slow to refuse.
    """
    compiler = Compiler(registry, names, trees)
    problems: dict[Problem, None] = {}
    for name in trees:
        call = Spec(UNKNOWN, Findings())
        with suppress(TooLarge):
            compiler.subtree(name, call, call)
        for problem in call.findings.problems:
            problems[replace(problem, tree=problem.tree or name)] = None
        if call.findings.values > MAX_VALUES:
            break
    return list(problems)


def _build(compiler: Compiler, spec: Any) -> Node:
    findings = Findings()
    with suppress(TooLarge):
        root = compiler.node(Spec(spec, findings))
        if not findings.problems:
            return root
    raise SpecError(list(findings.problems))


def _problems(build: Callable[[], object]) -> list[Problem]:
    try:
        build()
    except SpecError as error:
        return error.problems
    return []
