"""Warnings about a game that loads, but will not play as its author meant."""

from pathlib import Path

from townsfolk.content import Game, Problem
from townsfolk.workbench.lint.bearings import wrong_bearings
from townsfolk.workbench.lint.directions import missing_directions
from townsfolk.workbench.lint.naming import clashing_names, unaskable_names
from townsfolk.workbench.lint.phrasings import broad_phrasings
from townsfolk.workbench.lint.reach import (
    lonely_spawns,
    unfilled_stubs,
    unknown_files,
    unsupplied_goods,
)
from townsfolk.workbench.lint.study import Study

RULES = (
    *(unknown_files, unfilled_stubs, lonely_spawns, unsupplied_goods),
    *(clashing_names, unaskable_names, broad_phrasings),
    *(missing_directions, wrong_bearings),
)


def lint(folder: Path, game: Game) -> list[Problem]:
    study = Study(folder, game)
    return sorted({problem for rule in RULES for problem in rule(study)})
