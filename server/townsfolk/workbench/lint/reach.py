"""What players can never get at: a file, an answer, a conversation."""

from collections.abc import Iterator
from math import dist

from townsfolk.content import Problem
from townsfolk.faults import quote
from townsfolk.geometry import Grid, way
from townsfolk.workbench.lint.study import Study, warning
from townsfolk.workbench.wanted import PLACEHOLDER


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
    homes = {key: npc.position for key, npc in game.npcs.items() if npc.position}
    if entry is None or not homes:
        return
    earshot = game.settings.earshot
    grid: Grid[str] = Grid(earshot)
    for key, home in homes.items():
        grid.put(key, home)
    for index, spawn in enumerate(game.settings.spawns):
        if next(grid.near(spawn, earshot), None) is None:
            nearest = game.npcs[min(homes, key=lambda key: dist(spawn, homes[key]))]
            metres, bearing = way(spawn, homes[nearest.key])
            message = (
                f"no NPC is in earshot of the spawn [{spawn[0]:g}, {spawn[1]:g}]:"
                f" the nearest, {nearest.name}, is {metres} metres {bearing or 'away'}"
            )
            fix = f"Start players within {earshot:g} metres of somebody whom they can ask."
            yield entry.problem([index], message, fix, "warning")
