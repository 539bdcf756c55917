"""What a YAML file is read into: text, and lists and mappings that know their lines."""

from collections.abc import Iterable
from typing import Any

KeyPath = Iterable[Any]


class Table(dict[str, Any]):
    """A mapping. `lines` has the line of each key."""

    __slots__ = ("lines", "templates")
    lines: dict[str, int]
    templates: set[str]
    """Set only for a whole file: its sections that have an anchor, or whose entries all do."""

    @classmethod
    def of(cls, key: str, value: object, line: int) -> "Table":
        table = cls({key: value})
        table.lines = {key: line}
        return table


class Row(list[Any]):
    """A list. `lines` has the line of each item."""

    __slots__ = ("bare", "lines")
    lines: list[int]
    bare: bool
    """It is unquoted text in brackets, where a comma may not have been meant to split."""


def line_of(node: Any, path: KeyPath, line: int) -> int:
    """The line as far along `path` as `node` goes. `line` is that of `node` itself."""
    for step in path:
        steps = range(len(node)) if type(node) is Row else getattr(node, "lines", ())
        if step in steps:
            line, node = node.lines[step], node[step]
    return line
