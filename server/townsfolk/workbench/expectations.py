"""What a transcript expects to see: lines in which `...` stands for any text, or any lines."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

ANY = "..."
NOTHING = "(nothing)"

Diff = list[tuple[str, str]]
"""Lines, each marked " " if it is on both sides, "-" if it went or "+" if it came."""


def fits(pattern: str, line: str) -> bool:
    if ANY not in pattern:
        return pattern == line
    first, *middle, last = pattern.split(ANY)
    if not line.startswith(first):
        return False
    at = len(first)
    # The earliest place for each piece leaves the most room for the rest, so nothing is retried.
    for piece in middle:
        at = line.find(piece, at)
        if at < 0:
            return False
        at += len(piece)
    return line.endswith(last, at)


def all_fit(patterns: Sequence[str], lines: Sequence[str]) -> bool:
    """Whether the patterns account for every line, in order."""
    reached = {0}
    for pattern in patterns:
        if pattern == ANY and reached:
            reached = set(range(min(reached), len(lines) + 1))
        elif pattern != NOTHING:
            reached = {at + 1 for at in reached if at < len(lines) and fits(pattern, lines[at])}
    return len(lines) in reached


def mended(patterns: Sequence[str], lines: Sequence[str]) -> list[str]:
    """Patterns that fit the lines, with as many of the author's wildcards as still apply."""
    wild = [pattern for pattern in patterns if ANY in pattern and pattern != ANY]
    worded = [next((p for p in wild if fits(p, line)), line) for line in lines]
    result: list[str] = []
    for old, new in _stretches(patterns, worded):
        result += old if set(old) == {ANY} else new
    return result or [NOTHING]


def diff(before: Sequence[str], after: Sequence[str]) -> Diff:
    marked: Diff = []
    for old, new in _stretches(before, after):
        if old == new:
            marked += [(" ", line) for line in old]
        else:
            marked += [("-", line) for line in old] + [("+", line) for line in new]
    return marked


def _stretches(a: Sequence[str], b: Sequence[str]) -> Iterator[tuple[list[str], list[str]]]:
    for _, a_from, a_to, b_from, b_to in SequenceMatcher(None, a, b).get_opcodes():
        yield list(a[a_from:a_to]), list(b[b_from:b_to])
