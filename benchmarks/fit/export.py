"""Writes a fitted judge as the ONNX file that the product runs."""

import io
import json
from pathlib import Path

import onnx
import torch

from benchmarks.fit.lessons import World
from benchmarks.fit.network import Judge, Scorer
from townsfolk.meaning.encoder import PROBE, Encoder

AXES = {
    "line": ["rows"],
    "line_spellings": ["words"],
    "texts": ["passages"],
    "spellings": ["passages"],
    "predicates": ["predicates"],
    "fellows": ["passages", "passages"],
    "open": ["passages"],
    "of_words": ["words"],
    "of_pairs": ["passages", "words"],
    "of_passages": ["passages"],
}


def export(judge: Judge, world: World, encoder: Encoder, path: Path) -> None:
    inputs = world.case(" ".join(PROBE)).inputs
    written = io.BytesIO()
    torch.onnx.export(
        Scorer(list(inputs), judge).eval(),
        tuple(map(torch.tensor, inputs.values())),
        written,
        input_names=list(inputs),
        output_names=["odds"],
        dynamic_axes={name: dict(enumerate(axes)) for name, axes in AXES.items()},
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load_from_string(written.getvalue())
    probe = [round(value, 3) for value in encoder.encode(PROBE)[0].tolist()]
    onnx.helper.set_model_props(model, {"probe": json.dumps(probe)})
    onnx.save(model, path)
