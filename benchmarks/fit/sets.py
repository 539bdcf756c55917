"""Which sets the encoder is tuned on, and which are kept from it.

An encoder is surer of the lines that it has learnt than it will be of a player's. The scorer and
the judge of replies learn how far to trust it from those that it never saw.
"""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.understanding import SETS

WORLDS, PARAPHRASES = sorted(SETS.glob("fitted/*")), sorted(SETS.glob("paraphrases/*.txt"))
UNSEEN_WORLDS, UNSEEN_PARAPHRASES = WORLDS[::4], PARAPHRASES[::9]
NO_ANSWER = "-"


def paraphrases(path: Path) -> Iterator[tuple[str, list[str]]]:
    """A row is an answer and some lines that want it. A line that has none stands alone."""
    for row in filter(None, path.read_text("utf-8").splitlines()):
        answer, *lines = row.split(" | ")
        yield from (("", [line]) for line in lines) if answer == NO_ANSWER else [(answer, lines)]
