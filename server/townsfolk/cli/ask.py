"""`townsfolk ask`: talk to one NPC with no server, by the same path as a player."""

import json
import sys
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from townsfolk.cli.options import WRONG_CALL, GameOption, JsonOption, PluginOption, fail, option
from townsfolk.geometry import EDGE, Point
from townsfolk.messages import LONGEST_LINE

if TYPE_CHECKING:
    from townsfolk.content import Npc

ASKER = "Stranger"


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
) -> None:
    """Ask one NPC something, with no server."""
    from townsfolk.app.simulation import Simulation
    from townsfolk.cli.loading import load_or_exit
    from townsfolk.gateway.text import clean
    from townsfolk.talk import explanation, in_words
    from townsfolk.world.events import Reply, Said

    position = _point(at) if at else None
    _, loaded = load_or_exit(game, plugins)
    asked = _find(loaded.npcs, npc)
    simulation = Simulation(loaded)
    exchanges: list[Any] = []
    simulation.world.speech.exchanges.listeners.append(exchanges.append)
    visitor = simulation.join(ASKER, position or asked.position)
    visitor.events()
    for line in map(clean, [" ".join(text)] if text else _typed_lines()):
        if fresh:
            visitor.forget()
        context, too_long = visitor.player.context, len(line) > LONGEST_LINE
        events = visitor.ask(asked.key, line) if line.strip() and not too_long else []
        said = [
            e.line.text if isinstance(e, Reply) else e.text
            for e in events
            if e.text and not isinstance(e, Said)
        ]
        facts = [asdict(fact) for e in events if isinstance(e, Reply) for fact in e.line.facts]
        result: dict[str, Any] = {"reply": " ".join(said), "facts": facts}
        if too_long:
            result["reply"] = f"That line is too long: the limit is {LONGEST_LINE} characters."
        if explain and exchanges:
            dialogue = simulation.minds.dialogue
            result["explain"] = explanation(dialogue, line, asked.key, context, exchanges[0].spoken)
        exchanges.clear()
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


def _find(npcs: Mapping[str, "Npc"], name: str) -> "Npc":
    from townsfolk.faults import closest
    from townsfolk.names import key_of

    key = key_of(name)
    if key in npcs:
        return npcs[key]
    named = [npc for npc in npcs.values() if key in map(key_of, (npc.name, *npc.aliases))]
    named = named or [npc for npc in npcs.values() if key in key_of(npc.name).split()]
    if len(named) != 1:
        meant = closest(key, npcs)
        hints = [npc.key for npc in named] or ([meant] if meant else list(npcs))
        hint = f"Try {', '.join(hints[:10])}." if hints else "This game has none."
        fail(f"{'Several NPCs are' if named else 'No NPC is'} called {name!r}. {hint}", WRONG_CALL)
    return named[0]
