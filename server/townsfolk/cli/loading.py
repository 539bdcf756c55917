"""Loads the game for a command, or ends the command with what is wrong in it."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from townsfolk.app.loading import PluginError, load_for_world, load_quickly, open_game
from townsfolk.cli.options import WRONG_CALL, fail, game_folder
from townsfolk.content import Game, GameError, Loader
from townsfolk.meaning import Model, ModelError, open_model

SLOW_BYTES = 2_000_000
"""A game that is larger takes long enough to want a progress bar."""


def open_or_exit(folder: Path | None, plugins: Sequence[str] | None = None) -> Loader:
    try:
        return open_game(game_folder(folder), plugins or ())
    except PluginError as error:
        fail(str(error), WRONG_CALL)


def load_or_exit(
    folder: Path | None, plugins: Sequence[str] | None = None, *, world: bool = False
) -> tuple[Loader, Game]:
    """With `world`, the game must be fit to serve."""
    loader, load = open_or_exit(folder, plugins), load_for_world if world else load_quickly
    try:
        with progress_bar() as progress:
            return loader, load(loader, progress)
    except GameError as error:
        fail(str(error))


def model_or_exit(name: str | None) -> Model | None:
    try:
        return open_model(name)
    except ModelError as error:
        fail(str(error), WRONG_CALL)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True)
    task = bar.add_task("Reading the game")

    def show(done: int, total: int) -> None:
        if total > SLOW_BYTES:
            bar.start()
            bar.update(task, completed=done, total=total)

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
