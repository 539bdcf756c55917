"""Fits the scorer to the worlds in questions/fitted, and writes meaning/scorer.onnx.

pip install -e '.[fit]' && python -m benchmarks.fit
"""

import torch

from benchmarks.fit.export import export
from benchmarks.fit.lessons import World, lessons
from benchmarks.fit.training import batches, fitted
from benchmarks.understanding import SETS
from townsfolk.meaning.encoder import Encoder
from townsfolk.meaning.model import SCORER
from townsfolk.meaning.source import DEFAULT_MODEL, folder_of


def main() -> None:
    torch.set_num_threads(1)
    encoder, folders = Encoder(folder_of(DEFAULT_MODEL)), sorted((SETS / "fitted").iterdir())
    taught = [lesson for folder in folders for lesson in lessons(folder, encoder) if lesson]
    print(f"Fitting to {len(taught):,} lessons from {len(folders)} worlds.", flush=True)
    export(fitted(batches(taught)), World(folders[0], encoder), encoder, SCORER)
    print(f"Wrote {SCORER}. Check it with: python -m benchmarks.understanding {SETS}/tuning/*")


if __name__ == "__main__":
    main()
