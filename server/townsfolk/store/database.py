"""The save file: opening, locking and copying it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from os.path import samestat
from pathlib import Path

from townsfolk.store.folder import private_folder
from townsfolk.store.formats import APPLICATION_ID, FORMAT, format_of, migrate

FILE = "saves.sqlite3"
LOCK = "server.lock"

SMALLEST = 512
"""Bytes in the smallest database that SQLite writes. It takes a shorter file for a new one."""
TO_DISK = "PRAGMA fullfsync = ON"
"""For every connection that writes: macOS's ordinary fsync leaves data in the drive's cache."""

_RESTORE = "Restore it from a backup, or move it away to start afresh."


class SaveError(OSError):
    """The message is one line for the operator, and names the file and the cause."""


class SaveGoneError(SaveError):
    """The file that is open is no longer the one that a restart would open."""


class Watch:
    """SQLite goes on writing to a file that has been deleted, replaced or cut short."""

    def __init__(self, db: sqlite3.Connection, folder: Path) -> None:
        self._db = db
        self._seen = {path: path.stat() for path in (folder / FILE, _journal(folder / FILE))}
        self._version = _pragma(db, "data_version")

    def check(self) -> None:
        """Raises `SaveGoneError`, unless the save and its journal are as SQLite left them."""
        for path, before in self._seen.items():
            try:
                now = path.stat()
            except (FileNotFoundError, NotADirectoryError):
                raise SaveGoneError(f"{path} has been deleted or moved") from None
            if not samestat(before, now):
                raise SaveGoneError(f"{path} has been replaced")
            if now.st_size < before.st_size and not self._compacted():
                raise SaveGoneError(f"{path} has been cut short")
            self._seen[path] = now
        self._version = _pragma(self._db, "data_version")

    def _compacted(self) -> bool:
        """Only another connection, such as an operator's VACUUM, rightly shrinks either file."""
        with suppress(sqlite3.DatabaseError):
            return _pragma(self._db, "data_version") != self._version
        return False


@contextmanager
def explained(action: str, path: Path) -> Iterator[None]:
    """Turn SQLite's and the system's errors into a `SaveError`."""
    try:
        yield
    except SaveError:
        raise
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SaveError(f"Cannot {action} {path}: {cause}.") from error


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Keep other servers out of a data folder, creating it if need be.

    SQLite's own lock works on every system, and dies with the process however that ends.
    """
    with ExitStack() as stack:
        with explained("keep saves in", folder):
            path = private_file(private_folder(folder) / LOCK)
            lock = stack.enter_context(closing(sqlite3.connect(path, timeout=0)))
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise SaveError(
                    f"Another server is using the saves in {folder}."
                    " Stop it, or give this one its own folder with --data."
                ) from None
        yield


def connect(folder: Path, create: bool = False) -> sqlite3.Connection:
    """Open the folder's save. A file that is not one, or of a newer format, is left untouched.

    `create` is for the server that has claimed the folder: it makes the save, or checks all of it
    and brings it up to date. Nobody else migrates, since an older server may be using the file.
    """
    path = folder / FILE
    with explained("open the save", path), ExitStack() as on_failure:
        if not path.exists():
            if not create:
                raise SaveError(f"There is no save in {folder}. Check --game and --data.")
            _create(path)
        if (size := path.stat().st_size) < SMALLEST:
            raise SaveError(f"The save {path} is damaged: it is cut to {size} B. {_RESTORE}")
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        on_failure.callback(db.close)
        _check_format(db, path)
        # In WAL mode anything less than FULL can lose a commit to a power cut.
        db.executescript(f"{TO_DISK}; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
        if create:
            _check_intact(db, folder)
            with explained("upgrade the save", path):
                migrate(db)
        on_failure.pop_all()
    return db


def _create(path: Path) -> None:
    """A new save gets its name only once it is whole, so an empty one is always a damaged one."""
    if (journal := _journal(path)).exists():
        raise SaveError(
            f"The save {path} is missing, and its journal is still there."
            f" Put the save back, or remove {journal.name} to restore a backup or start afresh."
        )
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(private_file(draft))) as db:
        db.execute(TO_DISK)
        migrate(db)
    draft.replace(path)


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def count_characters(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM characters").fetchone()[0])


def _check_intact(db: sqlite3.Connection, folder: Path) -> None:
    with explained("open the save", folder / FILE):
        if _pragma(db, "quick_check(1)") != "ok":
            raise SaveError(f"The save {folder / FILE} is damaged. {_RESTORE}")


def back_up(folder: Path, target: Path) -> int:
    """Copy the save as of one moment, even while it is in use. Returns how many characters."""
    with closing(connect(folder)) as db, explained("write the backup", target):
        target.touch(mode=0o600, exist_ok=False)
        try:
            with closing(sqlite3.connect(target)) as copy:
                copy.execute(TO_DISK)
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                _check_intact(copy, folder)
                return count_characters(copy)
        except BaseException:
            target.unlink()
            raise


def _check_format(db: sqlite3.Connection, path: Path) -> None:
    if _pragma(db, "application_id") != APPLICATION_ID:
        raise SaveError(f"{path} is not a Townsfolk save. Move it away, or choose another --data.")
    if not 1 <= (found := format_of(db)) <= FORMAT:
        raise SaveError(
            f"The save {path} has format {found}, and this Townsfolk reads format {FORMAT}."
            " Use the newer version that wrote it."
        )


def _pragma(db: sqlite3.Connection, name: str) -> object:
    return db.execute(f"PRAGMA {name}").fetchone()[0]


def private_file(path: Path) -> Path:
    """SQLite gives its journal files the mode of the main one."""
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    return path
