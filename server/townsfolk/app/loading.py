"""Opens a game with everything that its YAML may name: the vocabulary, plug-ins and English."""

import importlib
import runpy
from collections.abc import Sequence
from pathlib import Path

from townsfolk.app.interpreter import collector_spared
from townsfolk.behaviour import Registry
from townsfolk.content import Game, GameError, Loader, Problem, Progress
from townsfolk.faults import quote
from townsfolk.language import check_english
from townsfolk.minds.vocabulary import vocabulary


class PluginError(Exception):
    pass


def open_game(folder: Path, plugins: Sequence[str] = ()) -> Loader:
    registry = vocabulary()
    for plugin in plugins:
        _plug_in(plugin, registry)
    return Loader(folder, registry, check_english)


def load_quickly(loader: Loader, progress: Progress | None = None) -> Game:
    """`Loader.load`, for a process whose garbage collector is ours to tune."""
    with collector_spared():
        return loader.load(progress)


def load_for_world(loader: Loader, progress: Progress | None = None) -> Game:
    """`load_quickly`, for a game that players will walk about in."""
    game = load_quickly(loader, progress)
    if problems := unplaced_npcs(loader):
        raise GameError(problems)
    return game


def unplaced_npcs(loader: Loader) -> list[Problem]:
    """Those in the latest game that loaded."""
    fix = "Add 'position: [x, y]' below it, indented."
    return [
        npc.problem((), f"{quote(npc.name)} needs 'position' to stand in a world", fix)
        for npc in loader.entries["npcs"].values()
        if npc.spec.position is None
    ]


def _plug_in(plugin: str, registry: Registry) -> None:
    try:
        if plugin.endswith(".py"):
            names = runpy.run_path(plugin)
        else:
            names = vars(importlib.import_module(plugin))
    except (OSError, ImportError, SyntaxError) as error:
        raise PluginError(f"The plug-in {plugin} cannot be loaded: {error}") from error
    if not callable(names.get("register")):
        raise PluginError(f"The plug-in {plugin} has no function register(registry).")
    names["register"](registry)
