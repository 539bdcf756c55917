"""Journals in the save: a row for each note, so that a save writes only those that are new."""

import sqlite3

from pydantic import TypeAdapter

from townsfolk.messages import Note
from townsfolk.world.character import Pages

_NOTE = TypeAdapter(Note)
_NOTES = TypeAdapter(list[Note])


def write(db: sqlite3.Connection, likeness: str, pages: Pages) -> None:
    if not pages:
        return
    written = ((likeness, n, _NOTE.dump_json(note).decode()) for n, note in pages.items() if note)
    db.executemany("REPLACE INTO journals VALUES (?, ?, ?)", written)
    forgotten = ((likeness, number) for number, note in pages.items() if note is None)
    db.executemany("DELETE FROM journals WHERE likeness = ? AND number = ?", forgotten)


def read(db: sqlite3.Connection, likeness: str) -> Pages:
    query = "SELECT number, note FROM journals WHERE likeness = ? ORDER BY number"
    rows = dict(db.execute(query, (likeness,)))
    return dict(zip(rows, _NOTES.validate_json(f"[{','.join(rows.values())}]"), strict=True))
