"""A leaf's annotated parameters, and the conversion of a spec's text to their types."""

import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import GenericAlias, SimpleNamespace
from typing import Any, get_type_hints

from pydantic import ConfigDict, GetCoreSchemaHandler, TypeAdapter, ValidationError
from pydantic_core import CoreSchema, ErrorDetails, PydanticCustomError, core_schema

from townsfolk.behaviour.nodes import Context
from townsfolk.behaviour.spec import UNKNOWN, Spec
from townsfolk.faults import quote, suggest

KnownNames = Mapping[str, Collection[str]]

_TELLING = ("unknown_name", "missing")
_CONFIG = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False, arbitrary_types_allowed=True)


@dataclass(frozen=True, slots=True)
class Names:
    """`Annotated[str, Names("place")]` is an argument that must be in `names["place"]`."""

    kind: str

    def __get_pydantic_core_schema__(self, source: Any, schema: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._check, schema(source))

    def _check(self, name: str, info: core_schema.ValidationInfo) -> str:
        if info.context is None or name in (known := info.context.get(self.kind, ())):
            return name
        details = {"kind": self.kind, "name": quote(name), "fix": suggest(name, known)}
        raise PydanticCustomError("unknown_name", "there is no {kind} called {name}", details)


@dataclass(frozen=True)
class Parameter:
    """One value that a spec may give to a leaf."""

    keyword: str
    annotation: Any = Any
    default: Any = inspect.Parameter.empty

    @property
    def name(self) -> str:
        """As a spec writes it: Python's `for_` is `for`."""
        return self.keyword.removesuffix("_")

    @property
    def required(self) -> bool:
        return self.default is inspect.Parameter.empty

    def __str__(self) -> str:
        return self.name if self.required else f"{self.name}={self.default!r}"

    @cached_property
    def _adapter(self) -> TypeAdapter[tuple[Any]]:
        # In a tuple, because pydantic refuses a config for a bare model or dataclass.
        boxed: Any = GenericAlias(tuple, (self.annotation,))
        return TypeAdapter(boxed, config=_CONFIG)

    def read(self, spec: Spec, names: KnownNames | None = None) -> Any:
        """The value as this parameter's type, or None once its problems are reported."""
        if spec.value is UNKNOWN:
            return None
        try:
            return self._adapter.validate_python((spec.plain(),), context=names)[0]
        except ValidationError as invalid:
            self._report(invalid, spec)
            return None

    def _report(self, invalid: ValidationError, spec: Spec) -> None:
        # A union fails once for each member. The deepest fault, or else a bad name or a missing
        # item, shows which member the author meant.
        faults = [(spec.trail(error["loc"][1:]), error) for error in invalid.errors()]
        faults.sort(key=lambda fault: (-len(fault[0]), fault[1]["type"] not in _TELLING))
        explained: set[object] = set()
        for trail, error in faults:
            culprit = trail[-1]
            if (culprit.tree, culprit.path) in explained:
                continue
            explained.update((each.tree, each.path) for each in trail)
            if error["type"] == "unknown_name":
                culprit.report(error["msg"], error["ctx"]["fix"])
            else:
                culprit.report(f"{self.name!r} cannot be {quote(culprit.value)}", _fix(error))


def _fix(error: ErrorDetails) -> str:
    """pydantic's message, without the parts that are meant for programmers."""
    if error["type"] == "missing" and isinstance(error["loc"][-1], int):
        return "It has too few items."
    return error["msg"].partition(", unable to")[0].replace("Input should", "It should", 1) + "."


def read_signature(
    function: Callable[..., Any], positional: int
) -> tuple[dict[str, Parameter], str | None]:
    """The parameters after the first `positional`, and the one that asks for the `Context`."""
    try:
        declared = inspect.signature(function).parameters.values()
    except ValueError:  # Some built-in functions have no signature.
        return {}, None
    extra = [
        each
        for index, each in enumerate(declared)
        if each.kind is each.KEYWORD_ONLY
        or (each.kind is each.POSITIONAL_OR_KEYWORD and index >= positional)
    ]
    # Only these are resolved: the agent's type may be imported for type checkers alone.
    written = {each.name: each.annotation for each in extra if each.annotation is not each.empty}
    scope = getattr(inspect.unwrap(getattr(function, "func", function)), "__globals__", {})
    hints = get_type_hints(SimpleNamespace(__annotations__=written), scope, include_extras=True)
    context = next((name for name, hint in hints.items() if hint is Context), None)
    parameters = [
        Parameter(each.name, hints.get(each.name, Any), each.default)
        for each in extra
        if each.name != context
    ]
    return {parameter.name: parameter for parameter in parameters}, context
