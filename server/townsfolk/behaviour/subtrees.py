"""Named trees and their parameters."""

from dataclasses import dataclass, replace
from typing import Any

from townsfolk.behaviour.spec import Spec
from townsfolk.faults import quote


@dataclass(frozen=True, slots=True)
class Subtree:
    """An entry of `trees`: a node, or `{params: [name, {name: default}], tree: node}`."""

    name: str
    definition: Spec
    defaults: dict[str, Spec | None]

    @classmethod
    def read(cls, name: str, value: Any, caller: Spec) -> "Subtree":
        definition = Spec(
            value, caller.findings, (), (*caller.callers, name), None, caller.depth + 1
        )
        definition.count()
        defaults: dict[str, Spec | None] = {}
        if _has_header(definition):
            header = definition.fit(definition.entries(), repr(name), ("params", "tree"), ("tree",))
            if "params" in header:
                defaults = _read_parameters(header["params"])
        return cls(name, definition, defaults)

    def expand(self, arguments: Spec) -> Spec:
        """The tree's node, with `$parameters` bound to a call's arguments."""
        optional = {name: spec for name, spec in self.defaults.items() if spec is not None}
        required = [name for name in self.defaults if name not in optional]
        given = arguments.arguments(repr(self.name), self.defaults, required)
        bound = replace(self.definition, bindings=optional | given)
        if not _has_header(bound):
            return bound
        return bound.at("tree") if "tree" in bound.value else bound.unknown()


def _has_header(definition: Spec) -> bool:
    return definition.is_mapping and ("params" in definition.value or "tree" in definition.value)


def _read_parameters(spec: Spec) -> dict[str, Spec | None]:
    defaults: dict[str, Spec | None] = {}
    for item in spec.items() if spec.is_list else [spec]:
        if item.is_mapping:
            defaults.update(item.entries())
        elif isinstance(item.value, str) and item.value.isidentifier():
            defaults[item.value] = None
        else:
            fix = "Write a plain name, or 'name: default'."
            item.report(f"{quote(item.value)} cannot be a parameter", fix)
    return defaults
