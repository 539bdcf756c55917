"""Fits the small network that gives the odds on a written reply."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

NETWORKS, UNITS, STEPS = 4, 6, 200
RIDGE, INNER_RIDGE = 2.0, 30.0


@dataclass
class Lesson:
    measures: np.ndarray
    """A row for each reply that is considered."""
    meant: list[bool]
    weight: float


def fitted(taught: Sequence[Lesson]) -> list[np.ndarray]:
    """Several small networks, averaged into one. The first measure is always 1."""
    rows = np.concatenate([lesson.measures for lesson in taught])
    scaling = np.diag(1 / np.r_[1, rows.std(axis=0)[1:]])
    scaling[0, 1:] = -rows.mean(axis=0)[1:] * scaling.diagonal()[1:]
    direct, inner, outer = zip(
        *(_network(taught, rows @ scaling, seed) for seed in range(NETWORKS)), strict=True
    )
    return [scaling @ np.mean(direct, 0), scaling @ np.hstack(inner), np.hstack(outer) / NETWORKS]


def _network(taught: Sequence[Lesson], measures: np.ndarray, seed: int) -> list[np.ndarray]:
    """Adam, for a softmax over each lesson's rows and a zero that stands for no reply."""
    rows, size, luck = measures.astype(np.float32), measures.shape[1], np.random.default_rng(seed)
    counts = [len(lesson.meant) for lesson in taught]
    starts, whose = np.cumsum([0, *counts[:-1]]), np.repeat(np.arange(len(taught)), counts)
    meant = np.concatenate([lesson.meant for lesson in taught])
    weights = np.array([lesson.weight for lesson in taught], np.float32)[whose]
    layers = [luck.normal(0, 0.1, s).astype(np.float32) for s in (size, (size, UNITS), UNITS)]
    speeds, squares = [0 * each for each in layers], [0 * each for each in layers]
    for step in range(STEPS):
        direct, inner, outer = layers
        units = np.tanh(rows @ inner)
        odds = np.exp((rows @ direct + units @ outer).clip(-30, 30))
        # A reply's implied examples are a row of their own, and either row will do.
        wanted = meant * odds / (np.add.reduceat(meant * odds, starts) + 1e-20)[whose]
        errors = weights * (odds / (1 + np.add.reduceat(odds, starts))[whose] - wanted)
        slopes = (
            errors @ rows + RIDGE * direct,
            rows.T @ (errors[:, None] * outer * (1 - units**2)) + INNER_RIDGE * inner,
            errors @ units + INNER_RIDGE * outer,
        )
        for layer, slope, speed, square in zip(layers, slopes, speeds, squares, strict=True):
            speed += 0.1 * (slope - speed)
            square += 0.05 * (slope**2 - square)
            layer -= 0.08 * (1 - step / STEPS) * speed / (np.sqrt(square) + 1e-8)
    return layers
