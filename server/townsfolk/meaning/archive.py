"""The vectors of authors' texts, kept on disk so that a second start need not encode them again.

It is only a cache. Whatever goes wrong with it costs time, and changes no vector.
"""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from weakref import finalize

MOST_BYTES = 128 * 2**20
"""It starts afresh when it is this full."""
PAGE = 4096
PATIENCE = 0.05
"""Seconds to wait for another process's write."""
DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

log = logging.getLogger(__name__)


def usual_path() -> Path:
    """Beside the model, in the part of Hugging Face's cache that is for its users' own files."""
    from huggingface_hub.constants import HF_ASSETS_CACHE

    return Path(HF_ASSETS_CACHE, "townsfolk", "vectors.sqlite3")


class Archive:
    """Any thread may use it, and any number of processes its file."""

    def __init__(self, path: Path, most_bytes: int = MOST_BYTES) -> None:
        self._path, self._lock = path, Lock()
        self._database: sqlite3.Connection | None = None
        with self._forgiving():
            # A vector gives away much of its text, which may be a secret of the game's.
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._database = database = sqlite3.connect(
                path, PATIENCE, isolation_level=None, check_same_thread=False
            )
            finalize(self, database.close)
            database.executescript(
                f"PRAGMA page_size = {PAGE}; PRAGMA max_page_count = {most_bytes // PAGE};"
                "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL;"
                "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, value BLOB NOT NULL);"
            )

    def get(self, key: bytes) -> bytes | None:
        with self._forgiving():
            if self._database:
                found = self._database.execute("SELECT value FROM vectors WHERE key = ?", (key,))
                return next((bytes(value) for (value,) in found.fetchall()), None)
        return None

    def put(self, key: bytes, value: bytes) -> None:
        with self._forgiving():
            if self._database:
                self._database.execute("REPLACE INTO vectors VALUES (?, ?)", (key, value))

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (OSError, sqlite3.Error) as error:
                log.debug("%s cannot be used: %s.", self._path, error)
                with suppress(OSError, sqlite3.Error):
                    self._mend(getattr(error, "sqlite_errorcode", 0))

    def _mend(self, fault: int) -> None:
        if self._database and fault == sqlite3.SQLITE_FULL:
            self._database.execute("DELETE FROM vectors")
        elif self._database and fault in DAMAGED:
            self._database.close()
            self._database = None
            self._path.unlink()
