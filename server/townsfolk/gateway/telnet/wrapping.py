"""Wrapping by terminal cells.

One line may be wrapped at as many widths as it has hearers, so it is measured once and each break
is then a binary search. `textwrap` and `wcwidth.wrap` take milliseconds over a hostile line.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from wcwidth import wcwidth

NARROWEST = 8
HANG = "  "
"""Starts each continued row, so that no words can pass for a line of someone else's."""

_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def wrap(line: str, width: int) -> Iterator[str]:
    """Rows of at most `width` cells, broken at spaces where there are any."""
    width = max(width, NARROWEST)
    if len(line) <= width and line.isascii():
        yield line
        return
    cells, start, indent = _cells(line), 0, ""
    while start < len(line):
        end = bisect_right(cells, cells[start] + width - len(indent)) - 1
        if end < len(line) and (space := line.rfind(" ", start, end + 1)) > start:
            end = space
        yield indent + line[start:end]
        start, indent = len(line) - len(line[end:].lstrip(" ")), HANG


@lru_cache(maxsize=32)
def _cells(line: str) -> list[int]:
    """How many cells come before each position in the line."""
    line = _COLOUR.sub(lambda colour: "\0" * len(colour[0]), line)
    return list(accumulate(map(_width, line), initial=0))


@lru_cache(maxsize=4096)
def _width(character: str) -> int:
    # U+FE0F has no width of its own, but widens the symbol before it into an emoji.
    return 1 if character == "\ufe0f" else max(wcwidth(character), 0)
