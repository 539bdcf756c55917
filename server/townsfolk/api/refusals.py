"""Every error has OpenAI's shape, so that a caller of either route needs one way to read it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")

LONGEST_ECHO = 100
"""Of a name that the caller made up, and an error repeats."""
MOST_MEMBERS = 2

_TYPE = re.compile(r"str|bool|int|float|list\[.*")

Code = Literal[
    "invalid_json",
    "invalid_value",
    "unsealed_memory",
    "invalid_api_key",
    "foreign_origin",
    "foreign_host",
    "not_found",
    "model_not_found",
    "method_not_allowed",
    "request_timeout",
    "request_too_large",
    "rate_limit_exceeded",
    "internal_error",
    "overloaded",
]
STATUSES: dict[Code, int] = {
    "invalid_json": 400,
    "invalid_value": 400,
    "unsealed_memory": 400,
    "invalid_api_key": 401,
    "foreign_origin": 403,
    "foreign_host": 403,
    "not_found": 404,
    "model_not_found": 404,
    "method_not_allowed": 405,
    "request_timeout": 408,
    "request_too_large": 413,
    "rate_limit_exceeded": 429,
    "internal_error": 500,
    "overloaded": 503,
}


@dataclass(slots=True)
class Error:
    message: str
    """For a programmer to read, and not for a player."""
    type: Literal["invalid_request_error", "rate_limit_error", "server_error"]
    param: str | None
    """The field at fault, such as `goods.coin`."""
    code: Code


@dataclass(slots=True)
class ErrorResponse:
    error: Error


class Refusal(Exception):
    def __init__(
        self,
        code: Code,
        message: str,
        param: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(f"{param}: {message}" if param else message)
        self.code, self.param, self.headers = code, param, headers or {}
        self.status = STATUSES[code]

    @property
    def body(self) -> ErrorResponse:
        error = Error(str(self), "invalid_request_error", self.param, self.code)
        if self.status >= 429:
            error.type = "rate_limit_error" if self.status == 429 else "server_error"
        return ErrorResponse(error)


def parsed(shape: TypeAdapter[T], body: bytes) -> T:
    try:
        return shape.validate_json(body)
    except ValidationError as error:
        faults = error.errors(include_url=False, include_input=False, include_context=False)
    if not faults[0]["loc"]:
        raise Refusal("invalid_json", f"The body must be a JSON object. {faults[0]['msg']}.")
    # Each member of a union has its say, and the one that got furthest was meant.
    fault = max(faults[:MOST_MEMBERS], key=lambda each: len(_path(each["loc"])))
    raise Refusal("invalid_value", fault["msg"], ".".join(_path(fault["loc"])))


def _path(place: Sequence[int | str]) -> list[str]:
    """Without the names of types, which pydantic puts among those of fields."""
    first, *steps = (str(step)[:LONGEST_ECHO] for step in place)
    return [first, *(step for step in steps if not _TYPE.fullmatch(step))]
