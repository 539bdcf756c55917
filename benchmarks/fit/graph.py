"""Writes a tuned encoder as the two files of `meaning/tuning.py`."""

from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from benchmarks.fit.minilm import EPSILON, HEADS, WIDTH, Adapted, MiniLM, Published

MOST_WEIGHT = 64
"""Larger ones would overflow the sums of pairs that processors without VNNI take."""


class Graph:
    """For one text at a time, so it has no batch, no mask and no second segment."""

    def __init__(self, published: Published) -> None:
        self._published = published
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.places: dict[str, tuple[int, int, int]] = {}
        self.changes: dict[str, np.ndarray] = {}

    def op(self, kind: str, *inputs: str | np.ndarray, **settings: object) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        domain, _, kind = kind.rpartition(".")
        output = f"{kind}{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], domain=domain, **settings))
        return output

    def _constant(self, array: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def table(self, source: str) -> str:
        """One that the product takes from the published file."""
        array, name = self._published.arrays[f"{source}_quantized"], f"t{len(self.places)}"
        self.places[name] = self._published.file.index(array.tobytes()), *array.shape
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, dims=array.shape, data_type=kind)
        tensor.data_location = TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value="published")
        self.constants.append(tensor)
        return name

    def embedded(self, kind: str, ids: str) -> str:
        source, arrays = f"embeddings.{kind}_embeddings.weight", self._published.arrays
        rows = self.op("Gather", self.table(source), ids)
        return self.op(
            "DequantizeLinear", rows, arrays[f"{source}_scale"], arrays[f"{source}_zero_point"]
        )

    def linear(self, rows: str, layer: Adapted) -> str:
        down, up = (part.detach().numpy() for part in (layer.down, layer.up))
        inner = abs(down).max(0) / 127
        outer = abs(up * inner[:, None]).max(0).clip(1e-20) / 127
        down, up = np.rint(down / inner), np.rint(up * inner[:, None] / outer)
        scales = abs(layer.weight.numpy() + down @ up * outer).max(0) / MOST_WEIGHT
        names, count = list(map(self.table, layer.sources)), len(layer.sources)
        old = np.hstack([self._published.arrays[f"{each}_scale"] for each in layer.sources])
        shares = np.hsplit(np.array([old, outer]) / scales, count)
        for name, part, share in zip(names, np.hsplit(up, count), shares, strict=True):
            self.changes[f"{name}.down"] = down.astype(np.int8)
            self.changes[f"{name}.up"] = part.astype(np.int8)
            self.changes[f"{name}.shares"] = share
        weight = self.op("Concat", *names, axis=1) if count > 1 else names[0]
        product = "com.microsoft.DynamicQuantizeMatMul"
        return self.op(product, rows, weight, scales, "", layer.bias.numpy())

    def normal(self, first: str, second: str | np.ndarray, name: str) -> str:
        """`Sum`, as the runtime would fuse an `Add` into a kernel that is several times slower."""
        gain, shift = (self._published.arrays[f"{name}.LayerNorm.{n}"] for n in ("weight", "bias"))
        return self.op(
            "LayerNormalization", self.op("Sum", first, second), gain, shift, epsilon=EPSILON
        )

    def attention(self, rows: str) -> str:
        rows = self.op("Reshape", rows, np.array([-1, 3 * HEADS, WIDTH // HEADS]))
        rows = self.op("Transpose", rows, perm=(1, 0, 2))
        queries, keys, values = (f"{rows}.{at}" for at in range(3))
        self.nodes.append(helper.make_node("Split", [rows], [queries, keys, values]))
        scale = (WIDTH // HEADS) ** -0.5
        odds = self.op("com.microsoft.FusedMatMul", queries, keys, transB=1, alpha=scale)
        mixed = self.op(
            "Transpose", self.op("MatMul", self.op("Softmax", odds), values), perm=(1, 0, 2)
        )
        return self.op("Reshape", mixed, np.array([-1, WIDTH]))


def write(encoder: MiniLM, path: Path, tuning: Path) -> None:
    graph = Graph(encoder.published)
    count = graph.op("Size", "pieces")
    places = graph.op("Range", np.array(0), count, np.array(1))
    words, places = graph.embedded("word", "pieces"), graph.embedded("position", places)
    rows = graph.normal(graph.op("Add", words, places), encoder.segment.numpy(), "embeddings")
    for name, (asks, mixes, widens, narrows) in encoder.named_layers():
        mixed = graph.linear(graph.attention(graph.linear(rows, asks)), mixes)
        rows = graph.normal(mixed, rows, f"{name}.attention.output")
        wide = graph.op("com.microsoft.Gelu", graph.linear(rows, widens))
        rows = graph.normal(graph.linear(wide, narrows), rows, f"{name}.output")
    given = helper.make_tensor_value_info("pieces", TensorProto.INT64, ["pieces"])
    made = helper.make_tensor_value_info(rows, TensorProto.FLOAT, ["pieces", WIDTH])
    model = helper.make_model(
        helper.make_graph(graph.nodes, "encoder", [given], [made], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    )
    path.write_bytes(model.SerializeToString())
    names, places = zip(*graph.places.items(), strict=True)
    np.savez_compressed(tuning, names=names, places=places, **graph.changes)
