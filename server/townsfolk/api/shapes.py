"""The JSON of `/v1/ask`. It is made from `Town.ask`'s own models, and so follows them."""

from collections.abc import Mapping
from dataclasses import dataclass
from inspect import Parameter, signature
from typing import Annotated, Any, cast, get_type_hints

from pydantic import (
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetPydanticSchema,
    TypeAdapter,
    with_config,
)
from pydantic_core import CoreSchema
from pydantic_core.core_schema import DictSchema
from typing_extensions import TypedDict

from townsfolk.messages import Memory
from townsfolk.town import Reply, Town
from townsfolk.town.given import Given

DEFAULTS = {
    name: each.default
    for name, each in signature(Town.ask).parameters.items()
    if each.default is not Parameter.empty
}
_CAN_STOP = ("list", "dict") if "fail_fast" in DictSchema.__annotations__ else ("list",)


@with_config(ConfigDict(extra="forbid"))
@dataclass(slots=True)
class SealedMemory(Memory):
    """The last reply's `memory`, unchanged. Its fields are no part of the contract."""

    seal: Annotated[str, Field(max_length=100)] = ""


def _shape(name: str, fields: Mapping[str, Any]) -> Any:
    defaulted = {
        key: Annotated[kind, Field(default=DEFAULTS[key])] if key in DEFAULTS else kind
        for key, kind in fields.items()
    }
    made = TypedDict(name, defaulted)  # type: ignore[misc]
    return Annotated[made, GetPydanticSchema(_closed)]


def _closed(kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    """A misspelt keyword is refused: to ignore `flag` would quietly change the answers.

    A config would do that too, but would pass down to models that mean to ignore other keys.
    """
    schema = handler(kind)
    fields = cast(dict[str, Any], handler.resolve_ref_schema(schema))
    fields["extra_behavior"] = "forbid"
    _stop_at_first_fault(fields)
    return schema


def _stop_at_first_fault(schema: Any) -> None:
    """To describe each of a hundred thousand bad items would hold up the loop for a second."""
    if isinstance(schema, dict):
        if schema.get("type") in _CAN_STOP:
            schema["fail_fast"] = True
        for part in schema.values():
            _stop_at_first_fault(part)


_FIELDS = get_type_hints(Given, include_extras=True)

Ask = _shape("Ask", _FIELDS | {"memory": SealedMemory | None})
Keywords = _shape("Keywords", {key: _FIELDS[key] for key in DEFAULTS if key != "memory"})
"""What a chat request may say of the caller's world."""

ASK: TypeAdapter[Given] = TypeAdapter(Ask)
REPLY = TypeAdapter(Reply)
