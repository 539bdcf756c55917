"""Reading a spec while keeping track of where each value was written."""

import re
from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from townsfolk.behaviour.problems import Path, Problem
from townsfolk.faults import did_you_mean, quote, suggest

MAX_DEPTH = 100
MAX_VALUES = 50_000

_REFERENCE = re.compile(r"\$([^\W\d]\w*)")

UNKNOWN = object()
"""Stands for a value that is missing or not yet given. Nothing about it is reported."""


class TooLarge(Exception):
    """Ends the reading of a spec that is past a limit, once that has been reported."""


@dataclass(slots=True)
class Findings:
    """What the reading of one spec has gathered so far."""

    # Keys of a dict, because a named tree that is used twice is read twice.
    problems: dict[Problem, None] = field(default_factory=dict)
    values: int = 0


@dataclass(frozen=True, slots=True)
class Spec:
    """A value in a spec, its place, and the `$parameters` in force there.

    A parameter's value keeps the place where it was written, so a bad argument is reported at the
    call and not inside the named tree.
    """

    value: Any
    findings: Findings
    path: Path = ()
    callers: tuple[str, ...] = ()
    bindings: Mapping[str, "Spec"] | None = None
    depth: int = 0

    @property
    def tree(self) -> str | None:
        return self.callers[-1] if self.callers else None

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list | tuple)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, Mapping)

    @property
    def is_blank(self) -> bool:
        return self.value is None or self.value == ""

    def report(self, message: str, fix: str = "") -> None:
        if self.value is not UNKNOWN:
            self.findings.problems[Problem(message, fix, self.path, self.tree)] = None

    def unknown(self) -> "Spec":
        return replace(self, value=UNKNOWN)

    def at(self, key: Hashable) -> "Spec":
        """The value under a key or index, or what it refers to if it is a `$parameter`."""
        path = (*self.path, key)
        inner = Spec(
            self.value[key], self.findings, path, self.callers, self.bindings, self.depth + 1
        )
        inner.count()
        if self.bindings is None or not isinstance(inner.value, str):
            return inner
        if not (reference := _REFERENCE.fullmatch(inner.value)):
            return inner
        if reference[1] in self.bindings:
            return replace(self.bindings[reference[1]], depth=inner.depth)
        fix = suggest(inner.value, [f"${name}" for name in self.bindings]) or "Add it to 'params'."
        inner.report(f"there is no parameter {quote(inner.value)}", fix)
        return inner.unknown()

    def count(self) -> None:
        """Hold this value against the limits."""
        self.findings.values += 1
        if self.depth > MAX_DEPTH:
            self.report(f"this is nested more than {MAX_DEPTH} levels deep", "Flatten the tree.")
            raise TooLarge
        if self.findings.values > MAX_VALUES:
            message = f"the tree holds more than {MAX_VALUES:,} values once it is expanded"
            self.findings.problems[Problem(message, "Use fewer or smaller subtrees.", ())] = None
            raise TooLarge

    def trail(self, keys: Iterable[Hashable]) -> list["Spec"]:
        """This value and each one passed in following those of the keys that exist."""
        trail = [spec := self]
        for key in keys:
            indexes = range(len(spec.value)) if spec.is_list else ()
            if key in (spec.value if spec.is_mapping else indexes):
                trail.append(spec := spec.at(key))
        return trail

    def items(self) -> list["Spec"]:
        if not self.is_list:
            self.report(f"expected a list, not {quote(self.value)}", "Start each item with '- '.")
            return []
        return [self.at(index) for index in range(len(self.value))]

    def entries(self) -> dict[str, "Spec"]:
        """A mapping's values by key. Most YAML readers turn the key `true` into a boolean."""
        if not self.is_mapping:
            self.report(f"expected a mapping, not {quote(self.value)}", "Write 'key: value'.")
            return {}
        return {
            str(key).lower() if isinstance(key, bool) else str(key): self.at(key)
            for key in self.value
        }

    def plain(self) -> Any:
        """The value in built-in containers, with its parameters filled in."""
        if self.is_mapping:
            return {key: self.at(key).plain() for key in self.value}
        return [item.plain() for item in self.items()] if self.is_list else self.value

    def fit(
        self,
        given: Mapping[str, "Spec"],
        owner: str,
        allowed: Collection[str],
        required: Collection[str],
    ) -> dict[str, "Spec"]:
        """The allowed entries of `given`, with `UNKNOWN` for required ones that it lacks."""
        unused = [key for key in allowed if key not in given]
        fixes = set()
        for key, entry in given.items():
            if key not in allowed:
                fixes.add(fix := suggest(key, unused) or "Remove it.")
                # The key is wrong where it stands, even if its value came from a caller.
                place = replace(self, path=(*self.path, key)) if key in self.value else entry
                place.report(f"{owner} takes no {quote(key)}", fix)
        fitted = {key: given[key] for key in allowed if key in given}
        for key in required:
            if key not in given:
                if did_you_mean(key) not in fixes:  # A misspelling is one problem, not two.
                    self.report(f"{owner} needs {key!r}", f"Add '{key}: ...'.")
                fitted[key] = self.unknown()
        return fitted

    def arguments(
        self, owner: str, allowed: Collection[str], required: Collection[str]
    ) -> dict[str, "Spec"]:
        """What a call passes: a mapping by name, nothing, or else the first argument."""
        if self.is_mapping:
            return self.fit(self.entries(), owner, allowed, required)
        if self.value is UNKNOWN:
            return dict.fromkeys(allowed, self)
        if not self.is_blank and not allowed:
            self.report(f"{owner} takes no arguments", "Write its name alone.")
        first = {} if self.is_blank else dict(zip(allowed, [self], strict=False))
        return self.fit(first, owner, allowed, required)
