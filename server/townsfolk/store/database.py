"""The save file: its format, and opening, locking and copying it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from townsfolk.store.folder import private_folder

FILE = "saves.sqlite3"
LOCK = "server.lock"
APPLICATION_ID = int.from_bytes(b"Folk")
FORMAT = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE characters (likeness TEXT PRIMARY KEY, password TEXT NOT NULL, state TEXT NOT NULL);
CREATE TABLE acts (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE);
CREATE TABLE bans (target TEXT PRIMARY KEY, reason TEXT NOT NULL);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class SaveError(OSError):
    """The message is one line for the operator, and names the file and the cause."""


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
    """Open the folder's save. A file that is not one, or not of our format, is left untouched."""
    path = folder / FILE
    with explained("open the save", path), ExitStack() as on_failure:
        if not create and not path.exists():
            raise SaveError(f"There is no save in {folder}. Check --game and --data.")
        db = sqlite3.connect(private_file(path), isolation_level=None, check_same_thread=False)
        on_failure.callback(db.close)
        if create and not db.execute("SELECT 1 FROM sqlite_master").fetchall():
            db.executescript(_SCHEMA)
        _check_format(db, path)
        # In WAL mode anything less than FULL can lose a commit to a power cut.
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
        on_failure.pop_all()
    return db


def check_intact(db: sqlite3.Connection, folder: Path) -> None:
    with explained("open the save", folder / FILE):
        if _pragma(db, "quick_check(1)") != "ok":
            raise SaveError(f"The save {folder / FILE} is damaged. Restore it from a backup.")


def back_up(folder: Path, target: Path) -> int:
    """Copy the save as of one moment, even while it is in use. Returns how many characters."""
    with closing(connect(folder)) as db, explained("write the backup", target):
        target.touch(mode=0o600, exist_ok=False)
        try:
            with closing(sqlite3.connect(target)) as copy:
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                check_intact(copy, folder)
                return int(copy.execute("SELECT count(*) FROM characters").fetchone()[0])
        except BaseException:
            target.unlink()
            raise


def _check_format(db: sqlite3.Connection, path: Path) -> None:
    if _pragma(db, "application_id") != APPLICATION_ID:
        raise SaveError(f"{path} is not a Townsfolk save. Move it away, or choose another --data.")
    if (found := _pragma(db, "user_version")) != FORMAT:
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
