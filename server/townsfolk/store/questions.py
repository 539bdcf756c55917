"""What NPCs have been asked, and how often. It has a file of its own, which is safe to delete."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from townsfolk.store.database import TO_DISK, SaveError, explained, private_file

FILE = "questions.sqlite3"
FORMAT = 1
MOST_KEPT = 5000
"""Different questions that were answered, and as many again that were not."""

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE questions (
    missed INTEGER, text TEXT, hearers TEXT, subject TEXT, predicate TEXT,
    times INTEGER NOT NULL, batch INTEGER NOT NULL,
    PRIMARY KEY (missed, text, hearers, subject, predicate)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_ADD = """
INSERT INTO questions VALUES (?, ?, ?, ?, ?, ?, ?)
ON CONFLICT (missed, text, hearers, subject, predicate)
DO UPDATE SET times = times + excluded.times, batch = excluded.batch
"""
# Keeping only the most asked would leave a new question no chance to be asked twice.
_FORGET = """
DELETE FROM questions WHERE missed = :missed
AND rowid NOT IN (
    SELECT rowid FROM questions WHERE missed = :missed ORDER BY times DESC, batch DESC LIMIT :top
)
AND rowid NOT IN (
    SELECT rowid FROM questions WHERE missed = :missed ORDER BY batch DESC LIMIT :latest
)
"""


class Asked(NamedTuple):
    missed: bool
    """Nobody knew."""
    text: str
    hearers: tuple[str, ...]
    """NPCs, the one who replied first."""
    subject: str
    """Empty, as is `predicate`, for a question that was not understood."""
    predicate: str


def record(folder: Path, questions: Mapping[Asked, int]) -> None:
    """Add to the counts. The file is open only meanwhile, so it can be deleted at any time."""
    path = folder / FILE
    with explained("record questions in", path), closing(sqlite3.connect(private_file(path))) as db:
        db.execute(TO_DISK)
        if not _has_questions(db, path):
            db.executescript(_SCHEMA)
        with db:
            _add(db, questions)


def _add(db: sqlite3.Connection, questions: Mapping[Asked, int]) -> None:
    (batch,) = db.execute("SELECT coalesce(max(batch), 0) + 1 FROM questions").fetchone()
    rows = (
        (q.missed, q.text, json.dumps(q.hearers), q.subject, q.predicate, times, batch)
        for q, times in questions.items()
    )
    db.executemany(_ADD, rows)
    overfull = "SELECT missed FROM questions GROUP BY missed HAVING count(*) > ?"
    for (missed,) in db.execute(overfull, (MOST_KEPT,)).fetchall():
        db.execute(_FORGET, {"missed": missed, "top": MOST_KEPT // 2, "latest": MOST_KEPT // 3})


def recorded(folder: Path) -> dict[Asked, int]:
    """How often each question was asked, most often first. A server may be running meanwhile."""
    path = folder / FILE
    query = "SELECT missed, text, hearers, subject, predicate, times FROM questions"
    with explained("read questions from", path):
        if not path.exists():
            return {}
        with closing(sqlite3.connect(path)) as db:
            if not _has_questions(db, path):
                return {}
            rows = db.execute(f"{query} ORDER BY times DESC, batch DESC, text").fetchall()
    return {
        Asked(bool(missed), text, tuple(json.loads(hearers)), subject, predicate): times
        for missed, text, hearers, subject, predicate, times in rows
    }


def _has_questions(db: sqlite3.Connection, path: Path) -> bool:
    (found,) = db.execute("PRAGMA user_version").fetchone()
    if found not in (0, FORMAT):
        raise SaveError(
            f"{path} has format {found}, and this Townsfolk reads format {FORMAT}."
            " Use the newer version that wrote it, or delete the file."
        )
    return bool(found)
