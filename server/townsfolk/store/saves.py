"""Registered characters and bans: the world's `Vault`, and the gateway's `Accounts`."""

import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter

from townsfolk.content.voice import built_in
from townsfolk.messages import Rumoured
from townsfolk.names import likeness
from townsfolk.store import database, journals
from townsfolk.store.database import SaveError
from townsfolk.store.passwords import Hashers, hashed
from townsfolk.store.rumours import read_rumours, rumour_change
from townsfolk.store.writer import Change, Writer
from townsfolk.world.character import Character, Heap, Saved, SaveFault

REMEMBERED_ACTS = 10_000
"""A repeated act comes within moments of the first, so older ids are let go."""

_STATE = TypeAdapter(Character)
_ADD_TO_GROUND = """
INSERT INTO ground VALUES (?, ?, ?, ?)
ON CONFLICT (good, x, y) DO UPDATE SET number = number + excluded.number
"""
_CLEAR_GROUND = "DELETE FROM ground WHERE good = ? AND x = ? AND y = ? AND number <= 0"


class Saves:
    def __init__(
        self, folder: Path, reader: sqlite3.Connection, writer: Writer, hashers: Hashers
    ) -> None:
        """`reader` is used on the loop: in WAL mode it never waits for the writer."""
        self._path = folder / database.FILE
        self._reader = reader
        self._writer = writer
        self._hashers = hashers
        self._unsettled: Counter[str] = Counter()
        """How many changes to each character are on their way to the disk."""

    def commit(
        self,
        act: str | None,
        characters: Sequence[Character],
        done: Saved,
        ground: Sequence[Heap] = (),
        world_flags: Mapping[str, str] | None = None,
    ) -> None:
        rows = [(_state(character), likeness(character.name)) for character in characters]

        def change(db: sqlite3.Connection) -> SaveFault | None:
            if act is not None and not _remember(db, act):
                return "save_repeated"
            db.executemany("UPDATE characters SET state = ? WHERE likeness = ?", rows)
            for character, (_, key) in zip(characters, rows, strict=True):
                journals.write(db, key, character.journal)
            if world_flags:
                db.executemany("REPLACE INTO world_flags VALUES (?, ?)", world_flags.items())
                db.execute("DELETE FROM world_flags WHERE value = ''")
            for good, at, number in ground:
                db.execute(_ADD_TO_GROUND, (good, *at, number))
                db.execute(_CLEAR_GROUND, (good, *at))
            return None

        self._submit(change, [key for _, key in rows], done)

    def enrol(self, character: Character, password_hash: str, done: Saved) -> None:
        key = likeness(character.name)
        row = key, password_hash, _state(character)

        def change(db: sqlite3.Connection) -> None:
            db.execute("REPLACE INTO characters VALUES (?, ?, ?)", row)
            journals.write(db, key, character.journal)

        self._submit(change, [key], done)

    def world_flags(self) -> dict[str, str]:
        return dict(self._reader.execute("SELECT name, value FROM world_flags"))

    def ground(self) -> list[Heap]:
        rows = self._reader.execute("SELECT good, x, y, number FROM ground")
        return [Heap(good, (x, y), number) for good, x, y, number in rows]

    def failure(self) -> str | None:
        """Why the latest attempt to save failed, if it did."""
        return self._writer.failure

    def rumours(self) -> Rumoured:
        return read_rumours(self._reader)

    def keep_rumours(self, news: Rumoured, done: Saved) -> None:
        self._writer.submit(rumour_change(news), done)

    def count(self) -> int:
        """How many characters are registered."""
        return database.count_characters(self._reader)

    def is_registered(self, name: str) -> bool:
        key = likeness(name)
        return key in self._unsettled or self._read(key) is not None

    async def unlock(self, name: str, password: str) -> Character | None:
        key = likeness(name)
        before = await self._settled(key)
        if before is None or not await self._hashers.matches(before[0], password):
            return None
        # The character may have traded, or changed its password, while this one was checked.
        after = await self._settled(key)
        if after is None or after[0] != before[0]:
            return None
        with database.explained("read", self._path):
            return replace(_STATE.validate_json(after[1]), journal=journals.read(self._reader, key))

    async def hash_password(self, password: str) -> str:
        return await self._hashers.hashed(password)

    def bans(self) -> dict[str, str]:
        return dict(self._reader.execute("SELECT target, reason FROM bans"))

    async def ban(self, target: str, reason: str) -> None:
        await self._write(_statement("REPLACE INTO bans VALUES (?, ?)", target, reason))

    async def unban(self, target: str) -> None:
        await self._write(_statement("DELETE FROM bans WHERE target = ?", target))

    def mutes(self) -> list[str]:
        return [name for (name,) in self._reader.execute("SELECT name FROM mutes")]

    async def mute(self, name: str) -> None:
        await self._write(_statement("REPLACE INTO mutes VALUES (?)", name))

    async def unmute(self, name: str) -> None:
        await self._write(_statement("DELETE FROM mutes WHERE name = ?", name))

    async def _write(self, change: Change) -> None:
        if fault := await self._writer.outcome(change):
            raise SaveError(built_in()[fault][0])

    def _submit(self, change: Change, keys: list[str], done: Saved) -> None:
        def settle(fault: SaveFault | None) -> None:
            for key in keys:
                self._unsettled[key] -= 1
                if not self._unsettled[key]:
                    del self._unsettled[key]
            done(fault)

        self._unsettled.update(keys)
        self._writer.submit(change, settle)

    async def _settled(self, key: str) -> tuple[str, str] | None:
        """Reading past a change that is still on its way would hand out goods already spent."""
        while key in self._unsettled:
            await self._writer.outcome(lambda db: None)
        return self._read(key)

    def _read(self, key: str) -> tuple[str, str] | None:
        query = "SELECT password, state FROM characters WHERE likeness = ?"
        with database.explained("read", self._path):
            row: tuple[str, str] | None = self._reader.execute(query, (key,)).fetchone()
        return row


@asynccontextmanager
async def open_saves(folder: Path) -> AsyncIterator[Saves]:
    """Take the folder's save for this server alone. Everything is written before this ends."""
    with (
        database.claimed(folder),
        closing(database.connect(folder, create=True)) as db,
        closing(database.connect(folder)) as reader,
        closing(Hashers()) as hashers,
    ):
        writer = Writer(db, database.Watch(db, folder))
        try:
            yield Saves(folder, reader, writer, hashers)
        finally:
            await writer.close()


def registered_name(folder: Path, name: str) -> str | None:
    """How the character that goes by this name spells it."""
    query = "SELECT state FROM characters WHERE likeness = ?"
    with closing(database.connect(folder)) as db, database.explained("read", folder):
        row = db.execute(query, (likeness(name),)).fetchone()
    return _STATE.validate_json(row[0]).name if row else None


def reset_password(folder: Path, name: str, password: str) -> None:
    """For operators. A running server reads the new password at the next login."""
    update = "UPDATE characters SET password = ? WHERE likeness = ?"
    with closing(database.connect(folder)) as db, database.explained("write to", folder):
        db.execute(update, (hashed(password), likeness(name)))


def _state(character: Character) -> str:
    return _STATE.dump_json(character, exclude={"journal"}).decode()


def _statement(sql: str, *values: str) -> Change:
    def change(db: sqlite3.Connection) -> None:
        db.execute(sql, values)

    return change


def _remember(db: sqlite3.Connection, act: str) -> bool:
    """False if the act is remembered already."""
    added = db.execute("INSERT OR IGNORE INTO acts (id) VALUES (?)", (act,))
    if added.rowcount:
        db.execute("DELETE FROM acts WHERE number <= ? - ?", (added.lastrowid, REMEMBERED_ACTS))
    return bool(added.rowcount)
