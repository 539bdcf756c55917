"""Fits how much each word counts toward what a line asks for, whatever it asks that of.

A word's stress is `exp(its vector · direction)`. The direction is the one by which questions of one
predicate, about different subjects, come out most alike.
"""

from collections.abc import Sequence

import numpy as np

from townsfolk.meaning.encoder import Vectors

EXAMPLES = 3
STEPS, RATE, MOMENTUM, RIDGE = 600, 0.3, 0.9, 0.005
SHARPNESS = 18
"""Turns cosines into log odds."""

Asked = Sequence[tuple[Vectors, str]]
"""One world's lines: the vectors of each one's words, and its predicate."""


def fitted(worlds: Sequence[Asked]) -> Vectors:
    luck = np.random.default_rng(0)
    direction = np.zeros_like(worlds[0][0][0][0])
    speed = np.zeros_like(direction)
    for step in range(STEPS):
        world = worlds[luck.integers(len(worlds))]
        speed = MOMENTUM * speed + _slope(world, direction, luck) + RIDGE * direction
        direction -= RATE * (1 - step / STEPS) * speed
    return direction


def _slope(world: Asked, direction: Vectors, luck: np.random.Generator) -> Vectors:
    """Of the log loss of finding each line's predicate by the mean of a few examples of each."""
    words = np.concatenate([rows for rows, _ in world])
    counts = [len(rows) for rows, _ in world]
    labels = np.unique([predicate for _, predicate in world], return_inverse=True)[1]
    wanted = np.eye(labels.max() + 1, dtype=np.float32)[labels]
    shown = np.concatenate([luck.permutation(np.flatnonzero(c))[:EXAMPLES] for c in wanted.T])
    asked = np.setdiff1d(np.arange(len(world)), shown)

    stressed = words * np.exp(words @ direction)[:, None]
    sums = np.add.reduceat(stressed, np.cumsum([0, *counts[:-1]]))
    lines = _unit(sums)
    totals = wanted[shown].T @ lines[shown]
    odds = np.exp(SHARPNESS * lines[asked] @ _unit(totals).T)
    errors = (odds / odds.sum(axis=1, keepdims=True) - wanted[asked]) * SHARPNESS / len(asked)

    slopes = np.zeros_like(lines)
    slopes[asked] = errors @ _unit(totals)
    slopes[shown] = _before_unit(errors.T @ lines[asked], totals)[labels[shown]]
    return (np.repeat(_before_unit(slopes, sums), counts, axis=0) * stressed).sum(axis=1) @ words


def _unit(rows: Vectors) -> Vectors:
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def _before_unit(slopes: Vectors, rows: Vectors) -> Vectors:
    """The slopes for `rows`, given those for `_unit(rows)`."""
    units = _unit(rows)
    along = (slopes * units).sum(axis=1, keepdims=True)
    return (slopes - units * along) / np.linalg.norm(rows, axis=1, keepdims=True)
