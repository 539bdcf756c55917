"""What players can never get at: a file, an answer, a conversation, the goods for a quest."""

from collections.abc import Iterator
from math import dist
from typing import Any

from townsfolk.behaviour.problems import quote
from townsfolk.content import Problem
from townsfolk.geometry import Grid, way
from townsfolk.knowledge import key_of
from townsfolk.messages import COIN
from townsfolk.workbench.lint.study import Study, warning
from townsfolk.workbench.stubs import PLACEHOLDER

_SCRIPTS = {"npcs": ["behaviour"], "creatures": ["behaviour"], "quests": ["start", "reward"]}
_DEMANDS = ("has", "take")


def unknown_files(study: Study) -> Iterator[Problem]:
    """A file with no facts is left alone: its predicates and its English serve everyone."""
    for name, book in study.game.books.items():
        if book.subjects and not study.knowers[book]:
            fix = f"Add {quote(name)} to an NPC's 'knows'."
            yield warning(book.file, 1, "no NPC knows this file", fix)


def unfilled_stubs(study: Study) -> Iterator[Problem]:
    for prose in study.prose():
        if prose.text == PLACEHOLDER:
            message = f"players would be told {PLACEHOLDER!r}"
            yield warning(prose.file, prose.line, message, "Write the answer, or remove the line.")


def lonely_spawns(study: Study) -> Iterator[Problem]:
    game, entry = study.game, study.entries["world"].get("spawns")
    if entry is None or not game.npcs:
        return
    earshot = game.settings.earshot
    grid: Grid[str] = Grid(earshot)
    for key, npc in game.npcs.items():
        grid.put(key, npc.position)
    for index, spawn in enumerate(game.settings.spawns):
        if next(grid.near(spawn, earshot), None) is None:
            nearest = min(game.npcs.values(), key=lambda npc: dist(spawn, npc.position))
            metres, bearing = way(spawn, nearest.position)
            message = (
                f"no NPC is in earshot of the spawn [{spawn[0]:g}, {spawn[1]:g}]:"
                f" the nearest, {nearest.name}, is {metres} metres {bearing or 'away'}"
            )
            fix = f"Start players within {earshot:g} metres of somebody whom they can ask."
            yield entry.problem([index], message, fix, "warning")


def unsupplied_goods(study: Study) -> Iterator[Problem]:
    game = study.game
    supplied = {good for good, count in game.settings.purse.items() if count}
    for npc in game.npcs.values():
        supplied.update(npc.sells, [COIN] if npc.buys else [])
    # A subtree or a plug-in can give whatever is named to it, so any mention counts as a supply.
    for entry in study.entries["trees"].values():
        supplied.update(_mentions(entry.node))
    for section, keys in _SCRIPTS.items():
        for entry in study.entries[section].values():
            supplied.update(_mentions([getattr(entry.spec, key) for key in keys]))
    for entry in study.entries["quests"].values():
        for key in "when", "goal":
            for good in (set(_needs(getattr(entry.spec, key))) & game.goods.keys()) - supplied:
                message = f"the quest needs {quote(good)}, which nobody sells or gives"
                fix = "Put it in an NPC's 'sells', in a 'give' action or in the 'purse'."
                yield entry.problem([key], message, fix, "warning")


def _mentions(spec: Any) -> Iterator[str]:
    if isinstance(spec, str):
        yield key_of(spec)
    elif isinstance(spec, list):
        for item in spec:
            yield from _mentions(item)
    elif isinstance(spec, dict):
        yield from _mentions([inner for key, inner in spec.items() if key not in _DEMANDS])


def _needs(condition: Any) -> Iterator[str]:
    """The goods without which a condition cannot hold."""
    if isinstance(condition, list):
        for item in condition:
            yield from _needs(item)
    elif isinstance(condition, dict):
        yield from _needs(condition.get("all"))
        has = condition.get("has")
        if isinstance(good := has.get("good") if isinstance(has, dict) else has, str):
            yield key_of(good)
