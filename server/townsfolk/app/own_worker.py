"""A process that `serve --workers` starts."""

import asyncio
import json
import signal
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from townsfolk.app.clock import run
from townsfolk.app.interpreter import collect_seldom
from townsfolk.app.loading import PluginError, load_for_world, open_game
from townsfolk.app.logs import LogFormat, LogLevel, start_logging
from townsfolk.app.worker import hosting
from townsfolk.bus.pipes import employed, take_standard_output
from townsfolk.content import GameError
from townsfolk.meaning import ModelError, open_model


def command(
    game: Path, plugins: Sequence[str], model: str | None, form: LogFormat, level: LogLevel
) -> list[str]:
    orders = json.dumps([str(game), plugins, model, form, level])
    # -P keeps the current folder, which may be a stranger's game, off the import path.
    return [sys.executable, "-P", "-c", f"from {__name__} import main; main()", orders]


def main() -> None:
    # Ctrl-C reaches the whole terminal's processes, and it is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    (game, plugins, model, form, level), name = json.loads(sys.argv[1]), sys.argv[2]
    carrier = partial(employed, output=take_standard_output())
    collect_seldom()
    start_logging(LogFormat(form), LogLevel(level))

    async def work() -> None:
        loader = open_game(Path(game), plugins)
        async with hosting(loader, load_for_world(loader), carrier, open_model(model), name):
            await asyncio.Event().wait()

    try:
        run(work())
    except (GameError, PluginError, ModelError) as error:
        sys.exit(str(error))
