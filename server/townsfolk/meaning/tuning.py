"""The published encoder's weights, with the small changes that suit it to what players say.

`python -m benchmarks.fit.encoder` makes the changes, and the graph that they go into.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

GRAPH = Path(__file__).with_name("encoder.onnx")
"""All of the encoder but its large tables."""
TUNING = Path(__file__).with_suffix(".npz")
"""Where each such table is in the published file, and a change of low rank to each layer's."""


def tables(published: bytes, tuning: Path) -> dict[str, NDArray[Any]]:
    """By their names in the graph. Each sum is of small integers, so no machine's differs."""
    found: dict[str, NDArray[Any]] = {}
    with np.load(tuning) as kept:
        for name, (start, rows, columns) in zip(kept["names"], kept["places"], strict=True):
            table = np.frombuffer(published, np.int8, rows * columns, start).reshape(rows, columns)
            if f"{name}.down" in kept:
                down, up = (kept[f"{name}.{part}"].astype(np.float32) for part in ("down", "up"))
                old, new = kept[f"{name}.shares"]
                found[name] = np.rint(table * old + down @ up * new).astype(np.int8)
            else:
                found[name] = table.view(np.uint8)
    return found
