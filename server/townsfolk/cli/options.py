"""Options and exits that the commands share."""

from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from townsfolk.app.logs import LogFormat, LogLevel
from townsfolk.shipped import SHIPPED

FAULT = 1
WRONG_CALL = 2


def option(flag: str, help: str, **more: Any) -> Any:
    """An option that is also a variable: `--web-port` is `TOWNSFOLK_WEB_PORT`."""
    variable = "TOWNSFOLK_" + flag.removeprefix("--").replace("-", "_").upper()
    return typer.Option(flag, help=help, envvar=variable, show_envvar=False, **more)


GameOption = Annotated[
    Path | None,
    option(
        "--game",
        "The game's folder. By default this one if it has world/, or else the village of Moraf.",
        exists=True,
        file_okay=False,
    ),
]
DataOption = Annotated[
    Path | None,
    option(
        "--data",
        "Where saves are kept. By default a folder for this game in your user data folder.",
        file_okay=False,
    ),
]
PluginOption = Annotated[
    list[str] | None,
    option("--plugin", "A Python module or file that adds conditions and actions. Repeatable."),
]
ModelOption = Annotated[
    str | None,
    option(
        "--model",
        "The sentence encoder's name or folder, or none to read by rules alone.",
        metavar="NAME_OR_FOLDER",
    ),
]
LogFormatOption = Annotated[LogFormat, option("--log-format", "For people, or for programs.")]
LogLevelOption = Annotated[LogLevel, option("--log-level", "The least that is logged.")]
JsonOption = Annotated[bool, option("--json", "Print JSON.")]


def game_folder(chosen: Path | None) -> Path:
    if chosen is not None:
        return chosen
    return Path() if Path("world").is_dir() else SHIPPED


def fail(message: str, status: int = FAULT) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(status)
