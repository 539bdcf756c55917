"""The published encoder in torch, with a change of low rank to each layer that can be learnt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, layer_norm, normalize

WIDTH, HEADS, LAYERS, EPSILON = 384, 12, 6, 1e-12
RANK = 32
ROW = 64
"""Texts are packed into rows of so many pieces, so that little is spent on padding."""
PARTS = (
    ("attention.self.query", "attention.self.key", "attention.self.value"),
    ("attention.output.dense",),
    ("intermediate.dense",),
    ("output.dense",),
)
HALF = torch.bfloat16

Pieces = tuple[int, ...]


class Published:
    def __init__(self, path: Path) -> None:
        self.file = path.read_bytes()
        graph = onnx.load_from_string(self.file).graph
        self.arrays = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
        self.sources = {
            ".".join(node.name.split("/")[1:-1]): node.input[1].removesuffix("_quantized")
            for node in graph.node
            if node.op_type == "MatMulInteger"
        }
        """By a layer's name, what its weights are called."""

    def weights(self, source: str) -> Tensor:
        whole, zero, scale = (
            torch.tensor(self.arrays[f"{source}_{part}"]).float()
            for part in ("quantized", "zero_point", "scale")
        )
        return (whole - zero) * scale


class Adapted(nn.Module):
    """Some of the published layers side by side, plus `down @ up`."""

    def __init__(self, published: Published, names: Sequence[str]) -> None:
        super().__init__()
        self.sources = [published.sources[name] for name in names]
        self.weight = torch.hstack(list(map(published.weights, self.sources)))
        self.bias = torch.hstack([torch.tensor(published.arrays[f"{n}.bias"]) for n in names])
        rows, columns = self.weight.shape
        self.down = nn.Parameter(torch.randn(rows, RANK) / rows**0.5)
        self.up = nn.Parameter(torch.zeros(RANK, columns))

    def forward(self, rows: Tensor) -> Tensor:
        return _Product.apply(rows, self.down, self.up, self.weight, self.bias)


class _Product(torch.autograd.Function):
    """One wide product each way, where autograd's own would take a third or add up wide rows."""

    @staticmethod
    def forward(kept: Any, rows: Tensor, *layer: Tensor) -> Tensor:
        down, up, weight, bias = layer
        merged = torch.addmm(weight, down, up).to(HALF)
        kept.save_for_backward(rows, down.to(HALF), up.to(HALF), merged)
        return torch.addmm(bias.to(HALF), rows, merged)

    @staticmethod
    def backward(kept: Any, slopes: Tensor) -> tuple[Tensor | None, ...]:
        rows, down, up, merged = kept.saved_tensors
        of_down, of_up = ((slopes @ up.T).T @ rows).T, (rows @ down).T @ slopes
        return slopes @ merged.T, of_down.float(), of_up.float(), None, None


@dataclass
class Encoded:
    wholes: Tensor
    pieces: Tensor
    places: Tensor
    """For each text, where its pieces are, and then -1."""


class MiniLM(nn.Module):
    def __init__(self, published: Published) -> None:
        super().__init__()
        self.published = published
        self.words, self.positions, (self.segment, _) = (
            published.weights(f"embeddings.{kind}_embeddings.weight")
            for kind in ("word", "position", "token_type")
        )
        self.layers = nn.ModuleList(
            nn.ModuleList(
                Adapted(published, [f"encoder.layer.{at}.{name}" for name in names])
                for names in PARTS
            )
            for at in range(LAYERS)
        )

    def named_layers(self) -> Iterator[tuple[str, nn.Module]]:
        return ((f"encoder.layer.{at}", layer) for at, layer in enumerate(self.layers))

    def forward(self, texts: Sequence[Pieces]) -> Encoded:
        ids, positions, owners, places = _packed(texts)
        apart = (owners[:, None, :, None] != owners[:, None, None]).to(HALF) * -1e4
        rows = self.words[ids] + self.positions[positions] + self.segment
        rows = self._normal(rows, "embeddings").flatten(0, 1).to(HALF)
        for name, (asks, mixes, widens, narrows) in self.named_layers():
            queries, keys, values = asks(rows).view(*ids.shape, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
            odds = (queries * (WIDTH // HEADS) ** -0.5) @ keys.transpose(2, 3) + apart
            mixed = (odds.softmax(-1) @ values).transpose(1, 2).reshape(-1, WIDTH)
            rows = self._normal(rows + mixes(mixed), f"{name}.attention.output")
            rows = self._normal(rows + narrows(gelu(widens(rows))), f"{name}.output")
        sums = torch.zeros(len(texts) + 1, WIDTH).index_add(0, owners.flatten(), rows.float())
        return Encoded(normalize(sums[:-1]), normalize(rows.float()), places)

    def _normal(self, rows: Tensor, name: str) -> Tensor:
        arrays = (self.published.arrays[f"{name}.LayerNorm.{n}"] for n in ("weight", "bias"))
        gain, shift = (torch.tensor(each, dtype=rows.dtype) for each in arrays)
        return layer_norm(rows, (WIDTH,), gain, shift, EPSILON)


def _packed(texts: Sequence[Pieces]) -> list[Tensor]:
    """The longest first, each into the first row with room. Padding is owned by no text."""
    ids, positions, owners = np.zeros((3, len(texts) + 3, ROW), int)
    owners += len(texts)
    used, places = np.zeros(len(ids), int), np.full((len(texts), max(map(len, texts))), -1)
    for at, text in sorted(enumerate(texts), key=lambda each: -len(each[1])):
        row = (used + len(text) <= ROW).argmax()
        span = np.arange(len(text)) + used[row]
        ids[row, span], positions[row, span], owners[row, span] = text, range(len(text)), at
        places[at, : len(text)] = row * ROW + span
        used[row] += len(text)
    # Each new shape costs torch a new kernel.
    rows = -(-np.count_nonzero(used) // 4) * 4
    return list(map(torch.tensor, (ids[:rows], positions[:rows], owners[:rows], places)))
