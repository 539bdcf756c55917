"""What NPCs have been asked, and how often. It has a file of its own, which is safe to delete."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from townsfolk.store.database import TO_DISK, SaveError, explained, private_file

FILE = "questions.sqlite3"
FORMAT = 1
MOST_KEPT = 5000
"""Different questions that were answered, and as many again that were not."""

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS questions (
    missed INTEGER, text TEXT, hearers TEXT, subject TEXT, predicate TEXT,
    times INTEGER NOT NULL, batch INTEGER NOT NULL,
    PRIMARY KEY (missed, text, hearers, subject, predicate)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
# Made when first needed. A version that does not know this table reads the rest as ever.
_DISMISSED = """
CREATE TABLE IF NOT EXISTS dismissed (
    text TEXT, subject TEXT, gap TEXT NOT NULL, question TEXT NOT NULL, PRIMARY KEY (text, subject)
)
"""
_FORGET_DISMISSED = """
DELETE FROM dismissed WHERE rowid NOT IN (SELECT rowid FROM dismissed ORDER BY rowid DESC LIMIT ?)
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
    with _writing(folder) as db:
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
    columns = "missed, text, hearers, subject, predicate, times"
    rows = _read(folder, columns, "questions", "ORDER BY times DESC, batch DESC, text")
    return {
        Asked(bool(missed), text, tuple(json.loads(hearers)), subject, predicate): times
        for missed, text, hearers, subject, predicate, times in rows
    }


def dismiss(folder: Path, gap: str, question: str, asks: Iterable[Asked]) -> None:
    """Set these lines aside as one gap, however often they are asked again, and of whomever."""
    rows = [(*_wording(asked), gap, question) for asked in asks]
    with _writing(folder) as db:
        db.execute(_DISMISSED)
        db.executemany("INSERT OR REPLACE INTO dismissed VALUES (?, ?, ?, ?)", rows)
        db.execute(_FORGET_DISMISSED, (MOST_KEPT,))


def restore(folder: Path, gap: str) -> bool:
    """False if that gap was not dismissed."""
    with _writing(folder) as db:
        db.execute(_DISMISSED)
        return db.execute("DELETE FROM dismissed WHERE gap = ?", (gap,)).rowcount > 0


def dismissals(folder: Path) -> list[tuple[str, str]]:
    """Each dismissed gap and its question, the latest first."""
    return _read(folder, "gap, question", "dismissed", "GROUP BY gap ORDER BY max(rowid) DESC")


def undismissed(folder: Path, questions: Mapping[Asked, int]) -> dict[Asked, int]:
    aside = set(_read(folder, "text, subject", "dismissed"))
    return {q: times for q, times in questions.items() if not (q.missed and _wording(q) in aside)}


def _wording(asked: Asked) -> tuple[str, str]:
    """The subject tells one `where is it?` from another."""
    return " ".join(asked.text.casefold().split()).rstrip("?!. "), asked.subject


@contextmanager
def _writing(folder: Path) -> Iterator[sqlite3.Connection]:
    path = folder / FILE
    with explained("record questions in", path), closing(sqlite3.connect(private_file(path))) as db:
        db.execute(TO_DISK)
        if not _has_questions(db, path):
            db.executescript(_SCHEMA)
        with db:
            yield db


def _read(folder: Path, columns: str, table: str, order: str = "") -> list[Any]:
    path = folder / FILE
    with explained("read questions from", path):
        if not path.exists():
            return []
        with closing(sqlite3.connect(path)) as db:
            exists = "SELECT 1 FROM sqlite_master WHERE name = ?"
            if not (_has_questions(db, path) and db.execute(exists, (table,)).fetchone()):
                return []
            return db.execute(f"SELECT {columns} FROM {table} {order}").fetchall()


def _has_questions(db: sqlite3.Connection, path: Path) -> bool:
    (found,) = db.execute("PRAGMA user_version").fetchone()
    if found not in (0, FORMAT):
        raise SaveError(
            f"{path} has format {found}, and this Townsfolk reads format {FORMAT}."
            " Use the newer version that wrote it, or delete the file."
        )
    return bool(found)
