"""Opens a game with everything that its YAML may name: the vocabulary, plug-ins and English."""

import importlib
import runpy
from collections.abc import Sequence
from pathlib import Path

from townsfolk.behaviour import Registry
from townsfolk.content import Loader
from townsfolk.language import check_english
from townsfolk.minds.vocabulary import vocabulary


class PluginError(Exception):
    pass


def open_game(folder: Path, plugins: Sequence[str] = ()) -> Loader:
    registry = vocabulary()
    for plugin in plugins:
        _plug_in(plugin, registry)
    return Loader(folder, registry, check_english)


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
