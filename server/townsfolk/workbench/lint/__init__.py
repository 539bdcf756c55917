"""Warnings about a game that loads, but will not play as its author meant."""

from dataclasses import replace

from townsfolk.app.loading import unplaced_npcs
from townsfolk.content import Game, Loader, Problem
from townsfolk.workbench.lint.bearings import wrong_bearings
from townsfolk.workbench.lint.directions import missing_directions, misspelt_locations
from townsfolk.workbench.lint.naming import clashing_names, unaskable_names
from townsfolk.workbench.lint.phrasings import broad_phrasings
from townsfolk.workbench.lint.reach import lonely_spawns, unfilled_stubs, unknown_files
from townsfolk.workbench.lint.replies import (
    colliding_examples,
    unguarded_overrides,
    unreachable_replies,
)
from townsfolk.workbench.lint.rumours import unheard_rumours, unstarted_rumours
from townsfolk.workbench.lint.scripts import (
    unfilled_placeholders,
    unsupplied_goods,
    walking_quests,
)
from townsfolk.workbench.lint.story import unmet_conditions
from townsfolk.workbench.lint.study import Study

RULES = (
    *(unknown_files, unfilled_stubs, lonely_spawns, unheard_rumours, unstarted_rumours),
    *(unsupplied_goods, unmet_conditions, walking_quests, unfilled_placeholders),
    *(unreachable_replies, unguarded_overrides, colliding_examples),
    *(clashing_names, unaskable_names, broad_phrasings),
    *(missing_directions, misspelt_locations, wrong_bearings),
)


def lint(loader: Loader, game: Game) -> list[Problem]:
    """`game` is the latest that `loader` loaded."""
    study = Study(loader, game)
    return sorted({*_left_unplaced(loader, game), *(p for rule in RULES for p in rule(study))})


def _left_unplaced(loader: Loader, game: Game) -> list[Problem]:
    """A game that places none of its NPCs is meant for another program's world."""
    unplaced = unplaced_npcs(loader)
    if len(unplaced) == len(game.npcs):
        return []
    return [replace(problem, severity="warning") for problem in unplaced]
