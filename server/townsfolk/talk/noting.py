"""What a reply adds to the journal of the player who asked for it."""

from townsfolk.messages import Line, Note

LONGEST_NOTE = 2000
"""Characters."""


def notes_on(npc: str, line: Line) -> list[Note]:
    """One for each fact that the line states."""
    text = line.text if len(line.text) <= LONGEST_NOTE else line.text[: LONGEST_NOTE - 1] + "…"
    return [
        Note(fact.subject, fact.predicate, text, npc, fact.version)
        for fact in line.facts
        if fact.is_stated
    ]
