"""The sentence encoder: words in, and a vector out for the whole and for each of them."""

import os
from collections.abc import Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import accumulate, chain, pairwise
from math import log
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from townsfolk.meaning.archive import Archive, usual_folder
from townsfolk.meaning.source import VOCABULARY, WEIGHTS
from townsfolk.meaning.tuning import GRAPH, TUNING, tables

Vectors = NDArray[np.float32]

REMEMBERED_WORDS = 32_768
FIRST_WORD, VOCABULARY_SIZE = 1996, 30_522
"""Before the first word come marks and single letters."""
MOST_PIECES = 5
"""Of a word that takes more, the start stands for it. This bounds what a line can cost."""
PROBE = ("where", "can", "i", "buy", "a", "lantern?")
"""An encoder is known by its vectors for this line. The scorer records one of them."""


def session_of(path: Path, **tables: NDArray[Any]) -> Any:
    """On the calling thread alone: one line is too little work to share out.

    `tables` are those that the graph lacks.
    """
    # Its builds report to their maker by default, and only this stops that before it starts.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    from onnxruntime import InferenceSession, OrtValue, SessionOptions

    options = SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    values = list(map(OrtValue.ortvalue_from_numpy, tables.values()))
    options.add_external_initializers(list(tables), values)
    return InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Encoder:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._session = session_of(GRAPH, **tables((folder / WEIGHTS).read_bytes(), TUNING))
        editable = Tokenizer.from_file(folder / VOCABULARY)
        editable.padding = editable.truncation = None
        tokenizer = editable.compile()
        self._start, self._end = tokenizer.encode("").ids

        @lru_cache(REMEMBERED_WORDS)
        def pieces(word: str) -> list[int]:
            ids = tokenizer.encode(word, add_special_tokens=False, encode_special_tokens=True).ids
            return ids[:MOST_PIECES] or [self._end]

        self._pieces = pieces

    def rarity(self, word: str) -> float:
        """From about 0.2 for `the` up to 1. The vocabulary lists the commonest words first."""
        first, *others = self._pieces(word)
        return 1.0 if others else log(max(first - FIRST_WORD, 0) + 10) / log(VOCABULARY_SIZE)

    def pieces(self, words: Sequence[str]) -> list[int]:
        return [self._start, *chain.from_iterable(map(self._pieces, words)), self._end]

    def encode(self, words: Sequence[str]) -> Vectors:
        """A row for the whole text and then one for each word, all of length 1.

        Texts go through one at a time. In a batch each would sway the others' rounding, and the
        same line would not always get the same reply.
        """
        (tokens,) = self._session.run(None, {"pieces": np.array(self.pieces(words))})
        spans = pairwise(accumulate((len(self._pieces(word)) for word in words), initial=1))
        each = (
            tokens[start:end].sum(0) if end > start + 1 else tokens[start] for start, end in spans
        )
        rows: Vectors = np.array([tokens.sum(0), *each])
        rows /= np.sqrt(np.vecdot(rows, rows))[:, None]
        return rows

    def written(self, words: Sequence[str]) -> Vectors:
        """As `encode`, for an author's text, which the next start will want too."""
        archive, probe = self._archive
        key = sha256(probe.tobytes() + repr(list(map(self._pieces, words))).encode()).hexdigest()
        if kept := archive.get(key):
            return np.frombuffer(kept, np.float32).reshape(-1, probe.shape[1])
        rows = self.encode(words)
        archive.put(key, rows.tobytes())
        return rows

    @cached_property
    def _archive(self) -> tuple[Archive, Vectors]:
        """With vectors that would differ for any other weights, runtime or way of rounding."""
        return Archive(usual_folder()), self.encode(PROBE)
