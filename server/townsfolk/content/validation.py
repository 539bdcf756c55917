"""Nodes through pydantic, with its errors put in an author's terms and on their lines."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, get_args

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from townsfolk.content.nodes import Row, Table, line_of
from townsfolk.content.problems import Report
from townsfolk.content.spec import LONGEST_NAME, KnowledgeFile, WorldFile
from townsfolk.content.syntax import QUOTE_IT
from townsfolk.faults import closest, did_you_mean, quote, suggest
from townsfolk.names import key_of

MAPPING_FIX = "Write 'key: value' lines below it, indented, with a space after each colon."

_STOPS = (".", "!", "?")
_NUMBER = "must be a number", "Write digits alone, with a point for any decimals."
_WHOLE = "must be a whole number", "Write digits alone."
_YES_OR_NO = "must be true or false", "Write 'true' or 'false'."
_EMPTY = (
    "is empty",
    "Give it a value, or put quotes round text that has a '#' or is cut by a comma.",
)
# By pydantic's type of error. Braces take values from the error's context.
_COMPLAINTS = {
    "position": ("must be two numbers", "Write [x, y], in metres east and north."),
    "string_type": (
        "must be text",
        f"If it holds ': ' or starts with a bracket: {QUOTE_IT.lower()}",
    ),
    "string_too_short": _EMPTY,
    "too_short": _EMPTY,
    "string_too_long": ("is longer than {max_length} characters", "Shorten it."),
    "list_type": ("must be a list", "Write [a, b], and put quotes round text that holds ': '."),
    "dict_type": ("must be a mapping", MAPPING_FIX),
    "float_type": _NUMBER,
    "float_parsing": _NUMBER,
    "finite_number": _NUMBER,
    "int_type": _WHOLE,
    "int_parsing": _WHOLE,
    "bool_type": _YES_OR_NO,
    "bool_parsing": _YES_OR_NO,
    "greater_than": ("is too small", "Use a number above {gt:,.0f}."),
    "greater_than_equal": ("is too small", "Use {ge:,.0f} or more."),
    "less_than": ("is too large", "Use a number below {lt:,.0f}."),
    "less_than_equal": ("is too large", "Use {le:,.0f} or less."),
    "literal_error": ("is not one of the choices", "Use {expected}."),
    "value_error": ("is not understood", "Note that {error}."),
}
_HOMES: dict[str, type[BaseModel]] = {"world/": WorldFile, "knowledge/": KnowledgeFile}


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def validate(shape: Any, name: str, node: Any, line: int, report: Report) -> Any:
    """`node` as a `shape`, or None once its errors are reported. `name` is the key it is under."""
    try:
        return _adapter(shape).validate_python(node or _blank(shape, node))
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    complaints = [_complain(error, shape, name) for error in errors]
    fixes = {fix for _, fix in complaints}
    for error, (message, fix) in zip(errors, complaints, strict=True):
        # A misspelt key is one problem, though it also leaves the right one missing.
        if error["type"] != "missing" or did_you_mean(str(error["loc"][-1])) not in fixes:
            report.error(line_of(node, error["loc"], line), message, fix)
    return None


def salvage(model: type[BaseModel], node: Any) -> Any:
    """The sound fields of an entry that failed, so that what they refer to is still checked."""
    sound: dict[str, Any] = {key: None for key, f in model.model_fields.items() if f.is_required()}
    for key, value in node.items() if isinstance(node, Table) else ():
        if field := model.model_fields.get(key):
            try:
                sound[key] = TypeAdapter(field.rebuild_annotation()).validate_python(value)
            except ValidationError:
                continue
    return model.model_construct(**sound)


def _blank(shape: Any, node: Any) -> Any:
    return {} if isinstance(shape, type) and issubclass(shape, BaseModel) else node


def _complain(error: ErrorDetails, shape: Any, name: str) -> tuple[str, str]:
    keys = [name, *(step for step in error["loc"] if isinstance(step, str))]
    if error["type"] == "missing":
        return f"{quote(keys[-2])} needs {keys[-1]!r}", f"Add '{keys[-1]}: ...' below it, indented."
    if error["type"] == "extra_forbidden":
        known = _keys_at(shape, error["loc"][:-1])
        message = f"{quote(keys[-2])} takes no {quote(keys[-1])}"
        return message, suggest(keys[-1], known, most=len(known))
    if error["type"] == "model_type":
        example = f"'{next(iter(_keys_at(shape, error['loc'])))}: ...'"
        return f"{quote(keys[-1])} must be a mapping", f"Put keys below it, such as {example}."
    if error["type"] not in _COMPLAINTS:
        return f"{quote(keys[-1])} is not valid", f"{error['msg']}."
    complaint, fix = (part.format_map(error.get("ctx", {})) for part in _COMPLAINTS[error["type"]])
    written = error["input"]
    found = f" (found {quote(written)})" if written and isinstance(written, str) else ""
    return f"{quote(keys[-1])} {complaint}{found}", fix


def _keys_at(shape: Any, path: Sequence[Hashable]) -> Collection[str]:
    """The fields of the model that `path` leads to."""
    model = next(_models_in(shape))
    for step in path:
        if isinstance(step, str) and step in model.model_fields:
            model = next(_models_in(model.model_fields[step].annotation), model)
    return model.model_fields


def _models_in(shape: Any) -> Iterator[type[BaseModel]]:
    if get_args(shape):
        for inner in get_args(shape):
            yield from _models_in(inner)
    elif isinstance(shape, type) and issubclass(shape, BaseModel):
        yield shape


def sections(root: Any, layout: type[BaseModel], report: Report) -> dict[str, Table]:
    """Those sections of a file that belong in it and have entries. Raises `Unreadable`."""
    if root and not isinstance(root, Table):
        fix = (
            f"Start with a section, such as {' or '.join(list(layout.model_fields)[:2])}, and ':'."
        )
        raise report.give_up(1, "the file must be a mapping of sections", fix)
    found = {}
    for name, section in root.items() if root else ():
        line = root.lines[name]
        if name not in layout.model_fields:
            absent = layout.model_fields.keys() - root.keys()
            meant = closest(name, absent, alike=75)
            if name in root.templates and not meant:
                continue
            report.error(line, f"there is no section {quote(name)} here", _redirect(name, layout))
            # Read as what was meant, it shows its own errors and causes none elsewhere.
            if meant and isinstance(section, Table):
                found[meant] = section
        elif isinstance(section, Table):
            found[name] = section
        elif section:
            report.error(line, f"{name!r} must be a mapping", MAPPING_FIX)
    return found


def _redirect(name: str, layout: type[BaseModel]) -> str:
    for folder, other in _HOMES.items():
        if name in other.model_fields:
            return f"Move it to a file under {folder}."
    return f"{suggest(name, layout.model_fields)} Or indent it under its section.".lstrip()


def shared_key(name: str) -> str:
    """`key_of`, without a second copy of a name that is its own key."""
    key = key_of(name)
    return name if key == name else key


def keyed(table: Table, report: Report) -> Iterator[tuple[str, str, Any, int]]:
    """Each entry's `key_of`, name, value and line. Names that differ only in form are an error."""
    seen: dict[str, str] = {}
    for name, value in table.items():
        key, line = shared_key(name), table.lines[name]
        if key in seen:
            first = seen[key]
            message = (
                f"{quote(name)} is the same name as {quote(first)} on line {table.lines[first]}"
            )
            report.error(line, message, "Merge the two, or rename one.")
        elif not key or len(key) > LONGEST_NAME:
            message = f"a name has 1 to {LONGEST_NAME} characters, and this has {len(key):,}"
            report.error(line, message, "Rename it.")
        else:
            seen[key] = name
            yield key, name, value, line


def warn_of_split(node: object, report: Report, *, prose: bool = True) -> None:
    """Notice a sentence or a number that its commas have made into a list: `[Well, hello]`."""
    if not (isinstance(node, Row) and node.bare):
        return
    for (before, after), line in zip(pairwise(node), node.lines, strict=False):
        runs_on = after[:1].islower() or after.endswith(_STOPS)
        is_sentence = prose and before[:1].isupper() and not before.endswith(_STOPS) and runs_on
        is_number = before[-1:].isdigit() and after.startswith("00")
        if is_sentence or is_number:
            message = f"the comma makes {quote(before)} and {quote(after)} two separate items"
            report.warn(line, message, "Put quotes round each item.")
            return
