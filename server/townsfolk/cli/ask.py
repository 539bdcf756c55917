"""`townsfolk ask`: talk to one NPC with no server, by the same path as a player."""

import json
import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from townsfolk.cli.options import (
    WRONG_CALL,
    GameOption,
    JsonOption,
    ModelOption,
    PluginOption,
    fail,
    option,
)
from townsfolk.geometry import EDGE, Point


def ask(
    npc: Annotated[str, typer.Argument(help="The NPC's key, name or first name.")],
    text: Annotated[
        list[str] | None,
        typer.Argument(help="What to say. Without it, each line of standard input is said."),
    ] = None,
    game: GameOption = None,
    at: Annotated[
        str | None, option("--at", "Where you stand. By default, with the NPC.", metavar="X,Y")
    ] = None,
    fresh: Annotated[bool, option("--fresh", "Forget the conversation between lines.")] = False,
    explain: Annotated[
        bool, option("--explain", "Show how each line was read, and what answered it.")
    ] = False,
    as_json: JsonOption = False,
    plugins: PluginOption = None,
    model: ModelOption = None,
) -> None:
    """Ask one NPC something, with no server."""
    from townsfolk.cli.loading import load_or_exit, model_or_exit
    from townsfolk.talk import Dialogue, in_words
    from townsfolk.town.town import find_npc
    from townsfolk.workbench.audience import Audience

    position = _point(at) if at else None
    _, loaded = load_or_exit(game, plugins)
    try:
        key = find_npc(loaded, npc)
    except ValueError as error:
        fail(str(error), WRONG_CALL)
    audience = Audience(Dialogue(loaded, model=model_or_exit(model)), key, position)
    for line in [" ".join(text)] if text else _typed_lines():
        if fresh:
            audience.forget()
        result = audience.say(line, explain)
        if as_json:
            typer.echo(json.dumps(result))
        else:
            typer.echo("\n".join([result["reply"], *in_words(result.get("explain"))]))


def _typed_lines() -> Iterator[str]:
    for line in sys.stdin.buffer:
        yield line.decode("utf-8-sig", errors="replace").rstrip("\r\n")


def _point(text: str) -> Point:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        fail(f"--at takes two numbers, as in --at 12,-4; {text!r} is not that.", WRONG_CALL)
    if not (abs(x) <= EDGE and abs(y) <= EDGE):
        fail(f"--at must be within {EDGE:,.0f} metres of the origin.", WRONG_CALL)
    return x, y
