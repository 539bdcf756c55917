"""`townsfolk init`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli.display import echo
from townsfolk.cli.options import GameOption, fail


def init(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="Where to put it.", file_okay=False)
    ],
    game: GameOption = None,
) -> None:
    """Write a small game to start from. Nothing is ever overwritten."""
    from townsfolk.workbench.scaffold import scaffold

    try:
        files = scaffold(folder)
    except OSError as error:
        fail(str(error))
    for file in files:
        echo(f"Wrote {file}")
    echo(
        f"\nNext:\n  cd {shlex.quote(str(folder))}\n"
        "  townsfolk play     walk about and talk\n"
        "  townsfolk check    after each edit\n"
        "  townsfolk test     replay transcripts/"
    )
