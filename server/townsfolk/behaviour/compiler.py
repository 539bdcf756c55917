"""One pass over a spec, which both builds its nodes and finds its problems."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field, NonNegativeFloat, NonNegativeInt

from townsfolk.behaviour.arguments import KnownNames, Parameter
from townsfolk.behaviour.composites import Series
from townsfolk.behaviour.decorators import Remap
from townsfolk.behaviour.forms import BEHAVIOUR, CALLS, CONDITION, DECISION, FORMS, Grammar
from townsfolk.behaviour.leaves import Action, Condition, Outcome, Weight
from townsfolk.behaviour.nodes import FAILURE, SUCCESS, Node
from townsfolk.behaviour.registry import Leaf, Registry
from townsfolk.behaviour.spec import Spec
from townsfolk.behaviour.subtrees import Subtree
from townsfolk.faults import did_you_mean, quote, suggest

_SCALARS = {
    parameter.name: parameter
    for parameter in (
        Parameter("name", str),
        Parameter("weight", NonNegativeFloat),
        Parameter("duration", Annotated[float, Field(ge=0, allow_inf_nan=True)]),
        Parameter("times", NonNegativeInt | None),
        Parameter("success_threshold", NonNegativeInt | None),
        Parameter("failure_threshold", NonNegativeInt | None),
    )
}

# Takes the place of a faulty node so that reading can go on. A tree with one is never run.
_FAULTY = Series((), FAILURE)


@dataclass(frozen=True, slots=True)
class Compiler:
    """Turns specs into nodes, reporting each problem to the spec that it lies in."""

    registry: Registry
    names: KnownNames | None
    trees: Mapping[str, Any]
    grammar: Grammar = BEHAVIOUR
    has_context: bool = True

    def node(self, spec: Spec) -> Node:
        if spec.is_list:
            return self._short(self.grammar.list_means, spec, spec)
        if isinstance(spec.value, str) and spec.value:
            return self._call(spec.value, self.grammar.calls, spec, replace(spec, value=None))
        if not spec.is_mapping or not spec.value:
            found = "nothing" if spec.is_blank or spec.is_mapping else quote(spec.value)
            spec.report(f"expected a node, not {found}", "Write a name, or 'name: arguments'.")
            return _FAULTY
        entries = spec.entries()
        if kind := entries.pop("type", None):
            return self._long(kind, spec, entries)
        if len(entries) > 1:
            spec.report(
                f"a node has a 'type' or a single key, but this has {len(entries)} keys",
                "Indent arguments under the node's name, and start each node of a list with '- '.",
            )
            return _FAULTY
        ((word, body),) = entries.items()
        return self._short(word, replace(spec, path=(*spec.path, *spec.value)), body)

    def _long(self, kind: Spec, spec: Spec, entries: dict[str, Spec]) -> Node:
        if kind.value in self.grammar.types:
            return self._typed(kind.value, spec, entries)
        message = f"{quote(kind.value)} is not a type of node in {self.grammar.title}"
        kind.report(message, suggest(kind.value, self.grammar.types))
        return _FAULTY

    def _short(self, word: str, place: Spec, body: Spec) -> Node:
        """Read `{word: body}`."""
        if word not in self.grammar.types:
            return self._call(word, self.grammar.calls, place, body)
        keys = FORMS[word].keys if word in FORMS else ("name", CALLS[word])
        holds_keys = body.is_mapping and "type" not in body.value
        if holds_keys and (len(body.value) != 1 or next(iter(body.value)) in keys):
            return self._typed(word, body, body.entries())
        return self._typed(word, place, {} if body.is_blank else {keys[0]: body})

    def _typed(self, kind: str, spec: Spec, entries: dict[str, Spec]) -> Node:
        if kind in CALLS:
            given = spec.fit(entries, repr(kind), ("name", CALLS[kind]), ("name",))
            if (name := _SCALARS["name"].read(given["name"])) is None:
                return _FAULTY
            arguments = given.get(CALLS[kind], replace(spec, value=None))
            return self._call(name, (kind,), given["name"], arguments)
        form = FORMS[kind]
        given = spec.fit(entries, repr(kind), (*form.keys, "name"), form.required)
        inner = replace(self, grammar=CONDITION) if form.tests_only else self
        values = {key: inner._value(key, entry) for key, entry in given.items()}
        if any(values[key] is None for key in form.required):
            return _FAULTY
        node = form.make(*map(values.get, form.keys))
        node.kind, node.name = kind, values.get("name") or ""
        return node

    def _value(self, key: str, spec: Spec) -> Any:
        match key:
            case "child" | "true" | "false":
                return self.node(spec)
            case "children":
                return [self.node(item) for item in spec.items()]
            case "test":
                return replace(self, grammar=CONDITION).node(spec)
            case "branches":
                return self._branches(spec)
            case _:
                return _SCALARS[key].read(spec)

    def _branches(self, spec: Spec) -> list[tuple[Node, float | Node]]:
        branches = [self._branch(item) for item in spec.items()]
        if spec.is_list and all(weight == 0 for _, weight in branches):
            spec.report("no branch can be chosen", "Give one a weight above 0.")
        return branches

    def _branch(self, spec: Spec) -> tuple[Node, float | Node]:
        if spec.is_mapping and ("weight" in spec.value or spec.value.keys() == {"child"}):
            given = spec.fit(spec.entries(), "a branch", ("child", "weight"), ("child", "weight"))
            return self.node(given["child"]), self._weight(given["weight"])
        if not spec.is_list:
            return self.node(spec), 1
        if len(spec.value) == 2:
            return self.node(spec.at(0)), self._weight(spec.at(1))
        spec.report("a list here is [node, weight]", "Put several nodes under 'sequence'.")
        return _FAULTY, 1

    def _weight(self, spec: Spec) -> float | Node:
        if spec.is_mapping and len(spec.value) == 1:
            ((name, arguments),) = spec.entries().items()
            return self._call(name, ("weight",), spec, arguments)
        named = self.registry.named("weight")
        if isinstance(spec.value, str) and (spec.value in named or spec.value[:1].isalpha()):
            return self._call(spec.value, ("weight",), spec, replace(spec, value=None))
        weight: float | None = _SCALARS["weight"].read(spec)
        return _FAULTY if weight is None else weight

    def _defined(self, kind: Any) -> Mapping[str, Any]:
        return self.trees if kind == "subtree" else self.registry.named(kind)

    def _call(self, name: str, kinds: tuple[str, ...], place: Spec, arguments: Spec) -> Node:
        """Build whichever of `kinds` is called `name`."""
        match [kind for kind in kinds if name in self._defined(kind)]:
            case ["subtree"]:
                return self.subtree(name, place, arguments)
            case [kind]:
                return self._leaf(self._defined(kind)[name], place, arguments)
            case []:
                self._report_unknown(name, kinds, place)
            case found:
                fix = f"Rename one, or write '{found[0]}: {name}'."
                place.report(f"{name!r} is ambiguous: {' or '.join(found)}", fix)
        return _FAULTY

    def _report_unknown(self, name: str, kinds: tuple[str, ...], place: Spec) -> None:
        is_short = len(kinds) > 1
        known = [each for kind in kinds for each in self._defined(kind)]
        fix = suggest(name, [*known, *self.grammar.forms] if is_short else known)
        wanted = " or ".join(kind for kind in kinds if kind != "subtree" or not is_short)
        others = [kind for kind in CALLS if name in self._defined(kind)]
        if others or name in FORMS:
            found = others[0] if others else "node"
            place.report(f"the {found} {name!r} is no {wanted}, which is needed here", fix)
            return
        first, _, rest = name.partition(" ")
        if rest and first in known:
            fix = did_you_mean(f"{first}: {rest}")
        fix = fix or "Check its spelling, or load the plug-in that registers it."
        place.report(f"there is no {wanted} called {quote(name)}", fix)

    def _leaf(self, leaf: Leaf, place: Spec, arguments: Spec) -> Node:
        if leaf.context_keyword and not self.has_context:
            place.report(f"{leaf.name!r} works only inside a tree", "Use another condition.")
        required = [name for name, parameter in leaf.parameters.items() if parameter.required]
        given = arguments.arguments(repr(leaf.name), leaf.parameters, required)
        values = {name: leaf.parameters[name].read(given[name], self.names) for name in given}
        if leaf.kind != "action":
            return Condition(leaf, values) if leaf.kind == "condition" else Weight(leaf, values)
        if self.grammar is not DECISION:
            return Action(leaf, values)
        if inspect.isgeneratorfunction(leaf.function):
            fix = "Build the spec as a behaviour tree."
            place.report(f"{leaf.name!r} lasts several ticks, but a decision is made at once", fix)
        return Outcome(leaf, values)

    def subtree(self, name: str, place: Spec, arguments: Spec) -> Node:
        if name in place.callers:
            loop = " -> ".join([*place.callers[place.callers.index(name) :], name])
            place.report(f"the tree {name!r} contains itself: {loop}", "Loop with 'repeater'.")
            return _FAULTY
        body = self.node(Subtree.read(name, self.trees[name], place).expand(arguments))
        node = Remap(body, SUCCESS, FAILURE)
        node.kind, node.name = "subtree", name
        return node
