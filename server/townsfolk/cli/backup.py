"""`townsfolk backup`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli.display import counted
from townsfolk.cli.options import DataOption, GameOption, fail, game_folder


def backup(
    target: Annotated[
        Path, typer.Argument(help="A new file, or a folder to put a dated one in.")
    ] = Path(),
    game: GameOption = None,
    data: DataOption = None,
) -> None:
    """Copy the saved characters, even while the server is running."""
    from townsfolk.store.database import SaveError, back_up
    from townsfolk.store.folder import data_folder

    if target.is_dir():
        target /= time.strftime("saves-%Y%m%d-%H%M%S.sqlite3")
    try:
        count = back_up(data_folder(data, game_folder(game)), target)
    except SaveError as error:
        fail(str(error))
    typer.echo(f"Copied {counted(count, 'character')} to {target}")
