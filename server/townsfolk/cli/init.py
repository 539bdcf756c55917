"""`townsfolk init`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli.display import echo
from townsfolk.cli.options import WRONG_CALL, fail, option
from townsfolk.cli.streams import quoted


class Template(StrEnum):
    starter = "starter"
    mystery = "mystery"


def init(
    folder: Annotated[
        Path | None, typer.Argument(metavar="DIR", help="Where to put it.", file_okay=False)
    ] = None,
    game: Annotated[Path | None, option("--game", "The same as DIR.", file_okay=False)] = None,
    template: Annotated[
        Template,
        option("--template", "One ferryman to build on, or a whole murder mystery to play."),
    ] = Template.starter,
) -> None:
    """Write a game to start from. Nothing is ever overwritten."""
    from townsfolk.workbench.scaffold import scaffold

    if (folder := folder or game) is None:
        fail("Name a folder for the game, as in: townsfolk init my-game", WRONG_CALL)
    try:
        files = scaffold(folder, template.value)
    except OSError as error:
        fail(str(error))
    for file in files:
        echo(f"Wrote {file}")
    echo(
        f"\nNext:\n  cd {quoted(folder)}\n"
        "  townsfolk play     walk about and talk\n"
        "  townsfolk check    after each edit\n"
        "  townsfolk test     replay transcripts/"
    )
