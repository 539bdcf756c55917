"""`townsfolk password`."""

import sys
from typing import Annotated

import typer

from townsfolk.cli.options import WRONG_CALL, DataOption, GameOption, fail, game_folder


def password(
    name: Annotated[str, typer.Argument(help="A registered character.")],
    game: GameOption = None,
    data: DataOption = None,
) -> None:
    """Set a character's password, even while the server is running.

    Asks for it on a terminal, and otherwise reads one line from standard input.
    """
    from townsfolk.content.voice import Voice, built_in
    from townsfolk.gateway.accounts import weakness
    from townsfolk.gateway.text import clean
    from townsfolk.store import SaveError
    from townsfolk.store.folder import data_folder
    from townsfolk.store.saves import registered_name, reset_password

    folder = data_folder(data, game_folder(game))
    try:
        spelt = registered_name(folder, clean(name))
        if spelt is None:
            fail(f"Nobody called {name} is registered in {folder}.")
        if sys.stdin.isatty():
            chosen = typer.prompt("New password", hide_input=True, confirmation_prompt=True)
        else:
            chosen = sys.stdin.readline().rstrip("\r\n")
        if fault := weakness(chosen, Voice(built_in())):
            fail(fault, WRONG_CALL)
        reset_password(folder, spelt, chosen)
    except SaveError as error:
        fail(str(error))
    typer.echo(f"{spelt} has a new password.")
