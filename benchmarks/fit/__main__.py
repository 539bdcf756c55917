"""Fits the scorer to the worlds in questions/fitted, and writes meaning/scorer.onnx.

pip install -e '.[fit]' && python -m benchmarks.fit
"""

import torch

from benchmarks.fit.export import export
from benchmarks.fit.lessons import World, lessons
from benchmarks.fit.sets import UNSEEN_WORLDS, WORLDS
from benchmarks.fit.training import batches, fitted
from benchmarks.understanding import GOES_ON, SETS, rows_of
from townsfolk.meaning.encoder import Encoder
from townsfolk.meaning.model import SCORER
from townsfolk.meaning.source import DEFAULT_MODEL, folder_of

TALK_WEIGHT = 2
"""Whole conversations are fewer than single questions, and more like play."""


def main() -> None:
    torch.set_num_threads(1)
    encoder, seen, unseen = Encoder(folder_of(DEFAULT_MODEL)), [], []
    for folder in WORLDS:
        is_talk = any(row.get("before") == GOES_ON for row in rows_of(folder))
        taught = list(filter(None, lessons(folder, encoder))) * (TALK_WEIGHT if is_talk else 1)
        (unseen if folder in UNSEEN_WORLDS else seen).extend(taught)
    print(f"Fitting to {len(seen) + len(unseen):,} lessons from {len(WORLDS)} worlds.", flush=True)
    export(fitted(batches(seen), batches(unseen)), World(WORLDS[0], encoder), encoder, SCORER)
    print(f"Wrote {SCORER}. Check it with: python -m benchmarks.understanding {SETS}/tuning/*")


if __name__ == "__main__":
    main()
