"""`townsfolk model`"""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from townsfolk.cli.options import fail


def model(
    folder: Annotated[
        Path | None,
        typer.Argument(help="Where to put a copy, which --model can then name.", file_okay=False),
    ] = None,
) -> None:
    """Download the sentence encoder now, and print the folder that it is in."""
    from townsfolk.meaning.source import DEFAULT_MODEL, VOCABULARY, WEIGHTS, folder_of

    try:
        kept = folder_of(DEFAULT_MODEL)
        for file in (WEIGHTS, VOCABULARY):
            if folder:
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(kept / file, folder / file)
    except OSError as error:
        fail(f"Cannot fetch {DEFAULT_MODEL}: {error}.")
    typer.echo(folder or kept)
