"""Tells what kind of small talk a line is, by its likeness to examples."""

from functools import cache
from pathlib import Path

import numpy as np
import yaml

from townsfolk.meaning.encoder import Vectors
from townsfolk.meaning.passages import SCALE, Passages

ALIKE = 0.68


@cache
def _examples() -> list[tuple[str, str]]:
    kinds = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)
    return [(kind, line) for kind, lines in kinds.items() for line in lines]


class SmallTalk:
    def __init__(self, passages: Passages) -> None:
        wholes = [passages.label(line).vectors[0] for _, line in _examples()]
        self._vectors = np.array(wholes, np.float32) / SCALE

    def kind_of(self, line: Vectors) -> str:
        likeness = np.vecdot(self._vectors, line)
        best = int(likeness.argmax())
        return _examples()[best][0] if likeness[best] >= ALIKE else ""
