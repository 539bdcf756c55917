"""What a reply adds to the journal of the player who asked for it."""

from collections.abc import Sequence
from zlib import crc32

from townsfolk.messages import Line, Note

LONGEST_NOTE = 2000
"""Characters."""


def notes_on(npc: str, line: Line) -> list[Note]:
    """One for each fact that the line states, and any that its author asked for."""
    return [
        Note(fact.subject, fact.predicate, _cut(fact.words or line.text), npc, fact.version)
        for fact in line.facts
        if fact.is_stated
    ] + list(line.notes)


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_NOTE else text[: LONGEST_NOTE - 1] + "…"


def version_of(values: Sequence[str]) -> int:
    """Never 0, and the same for values that differ only in order, case or a full stop."""
    plain = values[0] if len(values) == 1 else "\n".join(sorted(values))
    return crc32(plain.casefold().removesuffix(".").encode(errors="replace")) >> 1 | 1
