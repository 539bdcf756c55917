"""The shape of a built tree, for hosts that must know which leaves belong together."""

from collections.abc import Iterator, Mapping

from townsfolk.behaviour.composites import Choice, Decision, Parallel, Series
from townsfolk.behaviour.decorators import Remap, Timed
from townsfolk.behaviour.leaves import Call
from townsfolk.behaviour.nodes import FAILURE, RUNNING, SUCCESS, Node, Status

Visited = Mapping[Node, Status]
"""The nodes that led to a tree's latest status, in the order that they ran, each with its own."""


def leaves(node: Node) -> Iterator[Call]:
    if isinstance(node, Call):
        yield node
    for child in _below(node):
        yield from leaves(child)


def required(node: Node) -> Iterator[Call]:
    """The leaves that must all succeed for a node to."""
    if isinstance(node, Call):
        yield node
    for child in node.children if _is_sequence(node) else ():
        yield from required(child)


def still_to_come(branch: Node, visited: Visited) -> Iterator[Call]:
    """The leaves that the running sequences of a branch have yet to reach."""
    if visited.get(branch) is RUNNING:
        for child in branch.children:
            if child in visited:
                yield from still_to_come(child, visited)
            elif _is_sequence(branch):
                yield from leaves(child)


class Outline:
    def __init__(self, root: Node) -> None:
        self._parents: dict[Node, Node] = {}
        pending = [root]
        while pending:
            node = pending.pop()
            self._parents |= dict.fromkeys(_below(node), node)
            pending += _below(node)

    def fails_with(self, leaf: Node) -> set[Call]:
        """The leaves of every sequence and parallel that is sure to fail if this leaf does."""
        doomed: set[Call] = set()
        node = leaf
        while (parent := self._parents.get(node)) and _fails_with(parent, node):
            if _is_sequence(parent) or isinstance(parent, Parallel):
                doomed.update(leaves(parent))
            node = parent
        return doomed

    def above(self, node: Node) -> Iterator[Node]:
        while parent := self._parents.get(node):
            yield (node := parent)

    def guarded_by(self, condition: Node) -> Node | None:
        """The nearest sequence or decision around a condition that has an action in it."""
        node = condition
        while parent := self._parents.get(node):
            in_turn = _is_sequence(parent) or isinstance(parent, Decision)
            if in_turn and any(leaf.kind == "action" for leaf in leaves(parent)):
                return parent
            node = parent
        return None


def _below(node: Node) -> tuple[Node, ...]:
    return (node.test, *node.children) if isinstance(node, Decision) else node.children


def _is_sequence(node: Node) -> bool:
    return isinstance(node, Series) and node.proceed is SUCCESS


def _fails_with(parent: Node, child: Node) -> bool:
    if isinstance(parent, Series):
        return parent.proceed is SUCCESS or child is parent.children[-1]
    if isinstance(parent, Remap):
        return parent.on_failure is FAILURE
    if isinstance(parent, Parallel):
        return parent.failures <= 1 and parent.successes >= len(parent.children)
    return isinstance(parent, Choice | Timed)
