"""One YAML file to nodes, built from libyaml's events.

A loader would turn `no` and `010` into other things, forget lines, let a repeated key win, and take
four times the memory.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml
from yaml import MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from townsfolk.content import quotes
from townsfolk.content.nodes import Row, Table
from townsfolk.content.problems import Report
from townsfolk.content.syntax import QUOTE_IT, explain, tight_comments
from townsfolk.faults import quote, suggest

DEEPEST = 100
LONGEST_TEXT = 20_000
FREE_EXPANSION = 1_000_000
EXPANSION_PER_BYTE = 10
"""Aliases may repeat `FREE_EXPANSION` characters, and this many more for each byte in the file."""

_QUOTES = ("'", '"')
_BREAKS = re.compile(r" ?[^\S ]\s*")
_INVISIBLE = re.compile(r"[\xad\u200b\u2060\ufeff]")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_HARMLESS_TAGS = {
    f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "seq", "map")
}

Digest = Callable[[str, Any, int], Any]
"""Given a key, its value and its line, returns what to keep in place of the value."""


@dataclass(slots=True)
class _Anchor:
    node: Any
    line: int
    size: int
    height: int
    used: bool = False


def read_document(data: bytes, report: Report, digest: Digest | None = None) -> Any:
    """The file's one document, or "" if it has none. Raises `Unreadable`.

    `digest` takes the entries of a top-level `facts:` as they are read, so that a large file is
    never in memory twice. Entries that come from an alias are left as they are.
    """
    try:
        return _Builder(data, report, digest).document()
    except yaml.YAMLError as error:
        line, message, fix = explain(error, data)
        # What was made of the text on the way from the cause to the error is only noise.
        report.withdraw_from(line)
        raise report.give_up(line, message, fix) from None


class _Builder:
    def __init__(self, data: bytes, report: Report, digest: Digest | None) -> None:
        self._next: Callable[[], Any] = yaml.CBaseLoader(data).get_event
        self._report = report
        self._digest = digest
        self._comments = tight_comments(data)
        self._lines = cache(data.splitlines)
        self._anchors: dict[str, _Anchor] = {}
        self._allowance = FREE_EXPANSION + EXPANSION_PER_BYTE * len(data)
        self._expanded = 0
        self._deepest = 0

    def document(self) -> Any:
        root: Any = ""
        self._next()
        while type(start := self._next()) is not yaml.StreamEndEvent:
            node = self._node(self._next(), 0)
            if root and node:
                fix = "Remove this '---', or move what follows to a file of its own."
                self._report.error(start.start_mark.line + 1, "a second document starts here", fix)
            root = root or node
            self._next()
        for name, anchor in self._anchors.items():
            if not anchor.used and isinstance(anchor.node, str):
                message = f"{quote('&' + name)} is read as an anchor and left out of the text"
                self._report.warn(anchor.line, message, QUOTE_IT)
        if isinstance(root, Table):
            root.templates = self._templates(root)
        return root

    def _templates(self, root: Table) -> set[str]:
        anchored = {id(anchor.node) for anchor in self._anchors.values()}
        return {
            name
            for name, node in root.items()
            if id(node) in anchored
            or (node and isinstance(node, Table) and anchored.issuperset(map(id, node.values())))
        }

    def _node(self, event: Any, depth: int, digest: Digest | None = None) -> Any:
        if type(event) is ScalarEvent and event.style in _QUOTES:
            self._mind_quote(event)
        if type(event) is ScalarEvent and not (event.anchor or event.tag or self._comments):
            text = event.value
            if text.isprintable() and len(text) <= LONGEST_TEXT:
                return text  # As nearly all of a large file is.
        elif type(event) is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.tag and event.tag not in _HARMLESS_TAGS:
            message = f"{quote(event.tag)} is read as a YAML tag, and a game has none"
            self._report.error(event.start_mark.line + 1, message, QUOTE_IT)
        if not event.anchor:
            return self._content(event, depth, digest)[0]
        expanded, deepest, self._deepest = self._expanded, self._deepest, depth
        node, last = self._content(event, depth, None)
        size = last.end_mark.index - event.start_mark.index + self._expanded - expanded
        line = event.start_mark.line + 1
        self._anchors[event.anchor] = _Anchor(node, line, size, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return node

    def _mind_quote(self, event: Any) -> None:
        """A later quote may close an open one so neatly that the file is still YAML."""
        first, last = event.start_mark.line, event.end_mark.line
        lines = self._lines() if first < last else ()
        if last < len(lines) and quotes.swallows_entries(lines, first, last):
            self._report.warn(first + 1, quotes.unclosed(last), quotes.FIX)

    def _content(self, event: Any, depth: int, digest: Digest | None) -> tuple[Any, Any]:
        """The node that `event` starts, and its last event."""
        if type(event) is ScalarEvent:
            return self._text(event), event
        if depth >= self._deepest:
            self._reach(depth + 1, event)
        if type(event) is MappingStartEvent:
            return self._table(depth + 1, digest)
        return self._row(depth + 1, event.flow_style)

    def _reach(self, depth: int, event: Any) -> None:
        self._deepest = max(depth, self._deepest)
        if depth > DEEPEST:
            message = f"this is nested more than {DEEPEST} levels deep"
            raise self._report.give_up(event.start_mark.line + 1, message, "Flatten it.")

    def _alias(self, event: Any, depth: int) -> Any:
        line = event.start_mark.line + 1
        if (anchor := self._anchors.get(event.anchor)) is None:
            message = f"{quote('*' + event.anchor)} names no anchor that ends above it"
            fix = suggest(event.anchor, self._anchors) or QUOTE_IT
            raise self._report.give_up(line, message, fix)
        anchor.used = True
        self._reach(depth + anchor.height, event)
        self._expanded += anchor.size
        if self._expanded > self._allowance:
            message = f"the aliases in this file repeat more than {self._allowance:,} characters"
            fix = "Share facts with 'knows' and behaviour with 'trees'."
            raise self._report.give_up(line, message, fix)
        return anchor.node

    def _text(self, event: Any) -> str:
        text: str = event.value
        line = event.start_mark.line + 1
        if len(text) > LONGEST_TEXT:
            message = f"this text has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}"
            self._report.error(line, message, "Shorten it, or look for a missing closing quote.")
            text = text[:LONGEST_TEXT]
        end = event.end_mark
        if not event.style and (tail := self._comments.get((end.line, end.column))):
            message = f"{quote(tail)} is read as a comment and left out of the text"
            self._report.warn(end.line + 1, message, f"{QUOTE_IT} Or put a space after the '#'.")
        if text.isprintable():
            return text
        text = _INVISIBLE.sub("", _BREAKS.sub(" ", text))
        if control := _CONTROLS.search(text):
            message = f"the control character {control[0]!r} is left out of this text"
            self._report.warn(line, message, "Remove it, or use single quotes to keep a backslash.")
        return _CONTROLS.sub("", text).strip()

    def _row(self, depth: int, in_brackets: bool) -> tuple[Row, Any]:
        row = Row()
        row.lines, row.bare = [], in_brackets
        while type(event := self._next()) is not SequenceEndEvent:
            row.bare = row.bare and type(event) is ScalarEvent and not event.style
            row.lines.append(event.start_mark.line + 1)
            row.append(self._node(event, depth))
        return row, event

    def _table(self, depth: int, digest: Digest | None) -> tuple[Table, Any]:
        table = Table()
        lines = table.lines = {}
        while type(event := self._next()) is not MappingEndEvent:
            line = event.start_mark.line + 1
            key = self._node(event, depth)
            inner = self._digest if depth == 1 and key == "facts" else None
            value = self._node(self._next(), depth, inner)
            if type(key) is not str:
                fix = "Put quotes round text that starts with a brace or a bracket."
                self._report.error(line, "a key must be text", fix)
            elif key in lines:
                message = f"{quote(key)} is written twice, here and on line {lines[key]}"
                self._report.error(line, message, "Merge the two, or rename one.")
            else:
                lines[key] = line
                table[key] = digest(key, value, line) if digest and key != "<<" else value
        if "<<" in table:
            self._merge(table)
        return table, event

    def _merge(self, table: Table) -> None:
        merged, line = table.pop("<<"), table.lines.pop("<<")
        for source in merged if isinstance(merged, Row) else [merged]:
            if not isinstance(source, Table):
                self._report.error(line, "'<<' merges only mappings", "Write '<<: *anchor'.")
                continue
            for key in source:
                if key not in table:
                    table[key], table.lines[key] = source[key], source.lines[key]
