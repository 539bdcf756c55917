"""Group commits, on a thread beside the loop."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from townsfolk.store.database import SaveGoneError, Watch
from townsfolk.world.character import Saved, SaveFault

log = logging.getLogger(__name__)

QUIET_SECONDS = 60
"""Between log lines about a disk that keeps failing."""

Change = Callable[[sqlite3.Connection], SaveFault | None]
"""Runs inside a transaction. It may refuse, with a reason, if it has altered nothing."""


class Writer:
    """Changes that arrive during one commit share the next, and so share its wait for the disk."""

    def __init__(self, db: sqlite3.Connection, watch: Watch) -> None:
        self._db = db
        self._watch = watch
        self._thread = ThreadPoolExecutor(1, "saves")
        self._waiting: list[tuple[Change, Saved]] = []
        self._writing: asyncio.Task[None] | None = None
        self._next_complaint = 0.0
        self.failure: str | None = None
        """Why the latest commit failed, if it did."""

    def submit(self, change: Change, done: Saved) -> None:
        """`done` is called on the loop, in order, once the change is on the disk or has failed."""
        self._waiting.append((change, done))
        if self._writing is None:
            self._writing = asyncio.create_task(self._write_all())

    async def outcome(self, change: Change) -> SaveFault | None:
        outcomes: asyncio.Queue[SaveFault | None] = asyncio.Queue()
        self.submit(change, outcomes.put_nowait)
        return await outcomes.get()

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._thread.shutdown()

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            faults = await self._attempt([change for change, _ in batch])
            for (_, done), fault in zip(batch, faults, strict=True):
                try:
                    done(fault)
                except Exception:
                    # The rest of the batch is on the disk too, and its players must be told.
                    log.exception("A saved change could not be applied")
        self._writing = None

    async def _attempt(self, changes: list[Change]) -> list[SaveFault | None]:
        try:
            faults = await asyncio.wrap_future(self._thread.submit(self._transact, changes))
        except Exception as error:
            self.failure = str(error)
            if monotonic() >= self._next_complaint:
                self._next_complaint = monotonic() + QUIET_SECONDS
                log.error("Cannot save (%s). Trades are refused until saving works again.", error)
            return [_fault_of(error)] * len(changes)
        self.failure = None
        return faults

    def _transact(self, changes: list[Change]) -> list[SaveFault | None]:
        self._watch.check()
        with self._db as db:
            db.execute("BEGIN IMMEDIATE")
            return [change(db) for change in changes]


def _fault_of(error: Exception) -> SaveFault:
    if isinstance(error, SaveGoneError):
        return "save_gone"
    full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    return "save_disk_full" if full else "save_disk_failing"
