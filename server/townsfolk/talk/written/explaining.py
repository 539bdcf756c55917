"""What the written replies made of a line, for `--explain`. Secrets are among it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from townsfolk.talk.written.hearing import Hearing

MOST_REPLIES = 4
SLIGHT = 0.02


def considered(hearing: Hearing | None) -> list[dict[str, Any]]:
    """The likeliest first. A score leaves out the rivals, and what is vetoed keeps its own."""
    rows: dict[str, dict[str, Any]] = {}
    matches = sorted(hearing.considered() if hearing else (), key=lambda pair: -pair[0].odds)
    for match, step in matches:
        if match.chance >= SLIGHT:
            row = {"reply": match.reply.name, "source": match.reply.source}
            row |= {"example": match.example}
            found = {"score": round(match.chance, 2), "veto": match.objection or None}
            rows.setdefault(
                f"{row['source']} {row['reply']}", row | found | {"holds": step.is_live}
            )
    return list(rows.values())[:MOST_REPLIES]


def rows_of(replies: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    for row in replies:
        notes = (row["veto"] and f"vetoed: {row['veto']}", not row["holds"] and "does not hold")
        like = f"{row['score']:.2f} {row['reply']}, like `{row['example']}`"
        yield "reply", " ".join([like, *(f"({note})" for note in notes if note)])
