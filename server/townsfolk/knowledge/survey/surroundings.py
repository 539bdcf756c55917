"""The live world, as far as a query may see it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from townsfolk.geometry import COMPASS, HERE, Point
from townsfolk.knowledge.facts import LOCATION
from townsfolk.knowledge.survey.links import MOST_ONWARD
from townsfolk.knowledge.survey.shelves import PROSE, Floats, Ids, Mask, ids
from townsfolk.knowledge.survey.tables import OpenTables

FEW = 64
"""A caller may place any subject. Of more things than this, only places and NPCs are sought."""


class Surroundings(NamedTuple):
    at: Point | None
    """Where the player stands."""
    hour: float
    spot: Callable[[str], Point | None]
    """Where the NPC would say that a subject is."""
    bodies: Callable[[bool], Iterable[str]]
    """The other NPCs, or else the places, that it could point the way to, the nearest first."""


def positions(tables: OpenTables, around: Surroundings, things: Ids) -> Floats:
    """Where each thing is, through any locations that lead on from its own. NaN if unknown."""
    atlas, column = tables.atlas, tables.column(LOCATION)
    points, marks = np.full((len(things), 2), np.nan), ids(atlas.marks)
    left = np.arange(len(things))
    for _ in range(MOST_ONWARD):
        asked = things if len(things) <= FEW else things[tables.among(things, marks)]
        asked = tables.distinct(asked)
        spots = [around.spot(atlas.key(int(thing))) or (np.nan, np.nan) for thing in asked]
        live = np.array([*spots, (np.nan, np.nan)])[atlas.numbering.firsts(asked)[things]]
        rows = column.rows(things)
        points[left] = np.where(np.isnan(live), column.points[rows], live)
        onward = np.isnan(points[left, 0]) & (rows >= 0)
        left, things = left[onward], column.values[rows[onward]]
        left, things = left[things != PROSE], things[things != PROSE]
        if not len(left):
            break
    return points


def toward(offsets: Floats, bearing: str) -> tuple[Mask, Mask]:
    """Which offsets lie that way, and which do not. North takes in north east and north west."""
    point = COMPASS.index(bearing)
    points = np.round(np.arctan2(offsets[:, 0], offsets[:, 1]) / (np.pi / 4))
    lies = np.abs((points - point + 4) % 8 - 4) <= 1 - point % 2
    away = np.hypot(offsets[:, 0], offsets[:, 1]) >= HERE
    return away & lies, away & ~lies
