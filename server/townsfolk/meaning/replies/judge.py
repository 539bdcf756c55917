"""What is fitted: the stress on a word, and a small network that turns measures into odds.

`python -m benchmarks.fit.replies` fits both.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from townsfolk.meaning.encoder import Vectors

WEIGHTS = Path(__file__).with_suffix(".json")
STRESS, BY_WORDS, BY_MEANING = "stress", "by words", "by meaning"


@cache
def layers(name: str) -> tuple[Vectors, ...]:
    return tuple(np.array(each, np.float32) for each in json.loads(WEIGHTS.read_bytes())[name])


def stresses(words: Vectors) -> Vectors:
    """Each word's share in what a line is after, as opposed to whom or what it happens to name."""
    (direction,) = layers(STRESS)
    each = np.exp(words @ direction)
    shares: Vectors = each / each.sum()
    return shares


def log_odds(name: str, measures: NDArray[np.float64]) -> list[float]:
    """For each row, that the line means that reply, against its meaning none."""
    direct, inner, outer = layers(name)
    odds: list[float] = (measures @ direct + np.tanh(measures @ inner) @ outer).tolist()
    return odds
