"""Where a game's lasting data is kept.

A game's own data folder is named after the path at which it was first served. Serving also leaves
a note in each of the two folders that names the other, so the saves follow a game that is moved. A
copy of the game has the note too, but the original still answers to it, so the copy starts afresh.
"""

import logging
import os
from hashlib import sha256
from itertools import chain, count
from pathlib import Path

from platformdirs import user_data_path

from townsfolk.shipped import is_shipped

SAVES_NOTE = ".townsfolk-saves"
"""In the game's folder: the name of its data folder."""
GAME_NOTE = "game-folder"
"""In the data folder: the path of its game."""
SHIPPED_DATA = "bundled"
"""The package's game moves with every reinstall, so its data folder has a fixed name."""

log = logging.getLogger(__name__)


def user_folder() -> Path:
    return user_data_path("townsfolk", appauthor=False)


def data_folder(chosen: Path | None, game_folder: Path) -> Path:
    """The chosen folder, or else this game's own in the user's data folder. Creates nothing."""
    if chosen is not None:
        return chosen
    game, root = game_folder.resolve(), user_folder()
    if is_shipped(game_folder):
        return root / SHIPPED_DATA
    noted = root / Path(_read(game / SAVES_NOTE)).name
    usual = f"{game.name}-{sha256(os.fsencode(game)).hexdigest()[:8]}"
    folders = chain(
        [noted] if _read(noted / GAME_NOTE) else [],
        [root / usual],
        (root / f"{usual}-{number}" for number in count(2)),
    )
    return next(folder for folder in folders if _is_open_to(game, folder))


def tie(data: Path, game_folder: Path) -> None:
    """Leave the notes by which a game finds its own data folder from wherever it is moved to."""
    game = game_folder.resolve()
    if is_shipped(game_folder):
        return
    try:
        for note, text in (data / GAME_NOTE, str(game)), (game / SAVES_NOTE, data.name):
            if _read(note) != text:
                note.write_bytes(os.fsencode(text) + b"\n")
    except OSError as error:
        log.warning(
            "Cannot write %s: %s. If you move the game, give --data %s.",
            *(error.filename, error.strerror, data),
        )


def private_folder(folder: Path) -> Path:
    """Create the folder, if need be, for its owner's eyes only."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _is_open_to(game: Path, data: Path) -> bool:
    """On macOS one folder has many paths, which differ in case or in how accents are encoded."""
    owner = _owner(data)
    return owner is None or (game.exists() and owner.samefile(game))


def _owner(data: Path) -> Path | None:
    """The game that last used a data folder, if it is still where it was."""
    game = _read(data / GAME_NOTE)
    return Path(game) if game and _read(Path(game, SAVES_NOTE)) == data.name else None


def _read(note: Path) -> str:
    try:
        return os.fsdecode(note.read_bytes()).rstrip("\r\n")
    except (OSError, ValueError):
        return ""
