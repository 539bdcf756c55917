"""The tables of the save, as the steps that lead from an empty file to today's format.

A new save takes every step, and an older one those that it lacks, so the two cannot differ.
A released step never changes.
"""

import sqlite3

APPLICATION_ID = int.from_bytes(b"Folk")

_TO_1 = f"""
CREATE TABLE characters (likeness TEXT PRIMARY KEY, password TEXT NOT NULL, state TEXT NOT NULL);
CREATE TABLE acts (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE);
CREATE TABLE bans (target TEXT PRIMARY KEY, reason TEXT NOT NULL);
PRAGMA application_id = {APPLICATION_ID};
"""
# Some saves of format 1 have `ground` and `mutes` already.
_TO_2 = """
CREATE TABLE IF NOT EXISTS ground (
    good TEXT, x REAL, y REAL, number INTEGER NOT NULL, PRIMARY KEY (good, x, y)
);
CREATE TABLE IF NOT EXISTS mutes (name TEXT PRIMARY KEY);
CREATE TABLE world_flags (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE journals (
    likeness TEXT, number INTEGER, note TEXT NOT NULL, PRIMARY KEY (likeness, number)
) WITHOUT ROWID;
CREATE TABLE rumours (id INTEGER PRIMARY KEY, rumour TEXT NOT NULL);
CREATE TABLE hearings (npc TEXT PRIMARY KEY, hearing TEXT NOT NULL);
"""
STEPS = (_TO_1, _TO_2)
FORMAT = len(STEPS)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """One transaction: a failure or a kill leaves the save in the format that it had."""
    if steps := "".join(STEPS[format_of(db) :]):
        with db:
            db.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {FORMAT};")
