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
    from townsfolk.meaning.source import DEFAULT_MODEL, FILES, ModelError

    try:
        kept = _sound_copy()
    except (OSError, ModelError) as error:
        fail(f"Cannot fetch {DEFAULT_MODEL}: {str(error).rstrip('.')}.")
    try:
        for file in FILES:
            if folder and folder.resolve() != kept.resolve():
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(kept / file, folder / file)
    except OSError as error:
        fail(f"Cannot write to {folder}: {error.strerror or error}.")
    typer.echo(folder or kept)


def _sound_copy() -> Path:
    from townsfolk.meaning import Model
    from townsfolk.meaning.source import DEFAULT_MODEL, ModelError, fetched_anew, folder_of

    kept = folder_of(DEFAULT_MODEL)
    try:
        Model(kept)
    except ModelError:
        Model(kept := fetched_anew())
    return kept
