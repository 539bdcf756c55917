"""The sentence encoder, and the scorer that was fitted to it."""

import json
import logging
import os
from collections.abc import Mapping
from functools import cache, cached_property
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from townsfolk.meaning.encoder import PROBE, Encoder, Vectors, session_of
from townsfolk.meaning.source import (
    DEFAULT_MODEL,
    FILES,
    NO_MODEL,
    ModelError,
    Unreachable,
    folder_of,
)
from townsfolk.meaning.tuning import GRAPH, TUNING

SCORER = Path(__file__).with_name("scorer.onnx")
"""Made by `python -m benchmarks.fit`."""
SAME_ENCODER = 0.97

log = logging.getLogger(__name__)


class Model:
    """Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self._scorer = session_of(SCORER)
        expected = np.array(json.loads(self._scorer.get_modelmeta().custom_metadata_map["probe"]))
        try:
            self.encoder = Encoder(folder)
            probe = self.encoder.encode(PROBE)[0]
        except Exception as error:  # Neither library has a narrower base for its errors.
            cause = str(error).partition("\n")[0].rstrip(".")
            raise ModelError(
                f"The model in {folder} cannot be read: {cause}. `townsfolk model` fetches it anew."
            ) from error
        if probe.shape != expected.shape or (probe * expected).sum() < SAME_ENCODER:
            raise ModelError(
                f"The model in {folder} is not a copy of {DEFAULT_MODEL}. Townsfolk is fitted "
                "to that one, and with another it would pick wrong facts."
            )
        self._files = *(folder / file for file in FILES), GRAPH, TUNING, SCORER

    @cached_property
    def fingerprint(self) -> str:
        return sha256(b"".join(map(_digest, self._files))).hexdigest()[:16]

    def odds(self, inputs: Mapping[str, NDArray[Any]]) -> Vectors:
        """For each passage, the log of the odds that it answers a line, against none doing so."""
        odds: Vectors = self._scorer.run(None, inputs)[0]
        return odds


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return file_digest(file, sha256).digest()


def open_model(name: str | os.PathLike[str] | None = None) -> Model | None:
    """None, which reads by rules alone, if that is asked for or the model cannot be fetched."""
    name = os.fspath(name or os.environ.get("TOWNSFOLK_MODEL") or DEFAULT_MODEL)
    if name.lower() == NO_MODEL:
        return None
    try:
        return _model_in(folder_of(name).resolve())
    except Unreachable as error:
        log.warning("Reading by rules alone, as %s cannot be downloaded: %s.", name, error)
        return None


def fingerprint(model: Model | None) -> str:
    """Equal for two processes that give the same line the same scores."""
    return model.fingerprint if model else ""


_model_in = cache(Model)
