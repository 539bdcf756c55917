"""The `townsfolk` command. Each subcommand imports what it needs only when it runs."""

from typing import Annotated

import typer

from townsfolk.app.interpreter import collect_seldom, spare_all_so_far
from townsfolk.cli.api import api
from townsfolk.cli.ask import ask
from townsfolk.cli.backup import backup
from townsfolk.cli.check import check
from townsfolk.cli.diff import diff
from townsfolk.cli.duel import duel
from townsfolk.cli.gaps import gaps
from townsfolk.cli.init import init
from townsfolk.cli.minds import minds
from townsfolk.cli.model import model
from townsfolk.cli.password import password
from townsfolk.cli.play import play
from townsfolk.cli.schema import schema
from townsfolk.cli.serve import serve
from townsfolk.cli.streams import use_utf8
from townsfolk.cli.test import test

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Its tables cut long options short in 80 columns.
    context_settings={"help_option_names": ["-h", "--help"]},
)

COMMANDS = (
    serve,
    play,
    api,
    ask,
    init,
    check,
    test,
    gaps,
    diff,
    schema,
    duel,
    minds,
    model,
    backup,
    password,
)
VARIABLES = "Each option is also a variable: --web-port is TOWNSFOLK_WEB_PORT."
for command in COMMANDS:
    summary = (command.__doc__ or "").partition("\n")[0]
    app.command(short_help=summary, epilog=VARIABLES)(command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"townsfolk {version('townsfolk')}")
        raise typer.Exit


@app.callback()
def _townsfolk(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Characters that answer players' own words from facts, and never invent one."""


def main() -> None:
    collect_seldom()
    use_utf8()
    try:
        app(prog_name="townsfolk")
    finally:
        spare_all_so_far()
