"""Where a game's lasting data is kept."""

import os
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parents[1]


def data_folder(chosen: Path | None, game_folder: Path) -> Path:
    """The chosen folder, or else this game's own in the user's data folder. Creates nothing.

    A game is known by where it lives, so renaming its world keeps its saves. The bundled one
    moves with every reinstall, and has a fixed name instead.
    """
    if chosen is not None:
        return chosen
    game = game_folder.resolve()
    if game.parent == _PACKAGE:
        name = game.name
    else:
        name = f"{game.name}-{sha256(os.fsencode(game)).hexdigest()[:8]}"
    return user_data_path("townsfolk", appauthor=False) / name


def private_folder(folder: Path) -> Path:
    """Create the folder, if need be, for its owner's eyes only."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
