"""`townsfolk schema`"""

import json
from enum import StrEnum
from typing import Annotated

import typer

from townsfolk.cli.options import GameOption


class Folder(StrEnum):
    WORLD = "world"
    KNOWLEDGE = "knowledge"


def schema(
    folder: Annotated[
        Folder | None, typer.Argument(help="Describe only this folder's files, and not both kinds.")
    ] = None,
    game: GameOption = None,  # Every command takes it, though all games have one schema.
) -> None:
    """Print a JSON Schema of the game's files, which gives editors completion and hints."""
    from townsfolk.content.schema import GameFile, json_schema
    from townsfolk.content.spec import KnowledgeFile, WorldFile

    layout = WorldFile if folder is Folder.WORLD else KnowledgeFile if folder else GameFile
    typer.echo(json.dumps(json_schema(layout), indent=2))
