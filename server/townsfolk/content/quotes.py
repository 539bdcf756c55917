"""Finds a quote that was never closed. YAML reads on to the next one, however far that is."""

import re
from collections.abc import Sequence
from contextlib import suppress

import yaml

FIX = "Close the quote. If it is part of the text, put quotes of the other kind round all of it."

_ENTRY = re.compile(rb" *(- |[^\s:#][^:#]*:(\s|$))")


def unclosed(last: int) -> str:
    return f"the quote that opens here is not closed, so the text runs on to line {last + 1}"


def swallows_entries(lines: Sequence[bytes], first: int, last: int) -> bool:
    """Whether quoted text on these lines, counted from 0, takes in what is laid out as an entry."""
    depth = _indent(lines[first], b" -")
    return any(
        _ENTRY.match(text) and _indent(text) <= depth for text in lines[first + 1 : last + 1]
    )


def runaway(data: bytes, error: yaml.MarkedYAMLError) -> tuple[int, int] | None:
    """The first and last line of an unclosed quote that explains this error."""
    lines, noticed = data.splitlines(), error.problem_mark.line if error.problem_mark else 0
    spans = []
    with suppress(yaml.YAMLError):
        for token in yaml.scan(data, yaml.CBaseLoader):
            start, end = token.start_mark, token.end_mark
            if not (start and end) or start.line > noticed:
                break
            if getattr(token, "style", None) in ("'", '"'):
                spans.append((start.line, end.line))
    if error.context_mark and (error.context or "").endswith("quoted scalar"):
        spans.append((error.context_mark.line, min(noticed, len(lines) - 1)))
    for first, last in spans:
        if first < last < len(lines):
            is_cut_off = last == noticed and _ENTRY.match(lines[last])
            if is_cut_off or swallows_entries(lines, first, last):
                return first, last
    return None


def _indent(text: bytes, margin: bytes = b" ") -> int:
    return len(text) - len(text.lstrip(margin))
