"""Where the files are that ship with the package but live outside it in the repository.

A wheel has them under `bundled/`, at the paths that they have in a checkout. To ship another
folder, name it under `force-include` in pyproject.toml, in the Dockerfile and in .dockerignore.
"""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "bundled"

SHIPPED = _BUNDLED if (_BUNDLED / "world").is_dir() else _PACKAGE.parents[1]
"""Also the folder of Moraf, the game that is played when no other is named."""
PAGES = SHIPPED / "clients" / "web"


def is_shipped(game: Path) -> bool:
    """A checkout that its owner names, or stands in, is their own game and not the package's."""
    return game is SHIPPED or game.resolve() == _BUNDLED
