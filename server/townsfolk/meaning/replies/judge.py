"""A small network that turns measures of likeness into odds.

`python -m benchmarks.fit.replies` fits it.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_suffix(".json")
BY_WORDS, BY_MEANING = "by words", "by meaning"


@cache
def _layers(name: str) -> tuple[NDArray[np.float64], ...]:
    return tuple(map(np.array, json.loads(WEIGHTS.read_bytes())[name]))


def log_odds(name: str, measures: NDArray[np.float64]) -> list[float]:
    """For each row, that the line means that reply, against its meaning none."""
    direct, inner, outer = _layers(name)
    odds: list[float] = (measures @ direct + np.tanh(measures @ inner) @ outer).tolist()
    return odds
