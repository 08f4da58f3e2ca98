"""Builds DINOv2-small (Oquab and others) as an ONNX graph from its published weights, so that it needs no PyTorch.

It is a vision transformer: 14×14 patches, twelve blocks of six heads, and 384 numbers for each token.
"""

from itertools import count
from pathlib import Path

import cv2
import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from streamd.arrays import Array

PATCH = 14
_WIDTH = 384
_HEADS = 6
_BLOCKS = 12
_TRAINED_PATCHES = 37
_MEAN = np.array([0.406, 0.456, 0.485], np.float32) * 255
_SPREAD = np.array([0.225, 0.224, 0.229], np.float32) * 255
"""ImageNet's, in the order blue, green, red."""


class _Graph:
    """Collects nodes and constants. Values are known by their names."""

    def __init__(self, weights: dict[str, Array]) -> None:
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        self.weights = weights
        self._numbers = count()

    def add(self, operator: str, *inputs: str | Array, **attributes: object) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"value{next(self._numbers)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))  # type: ignore[arg-type]
        return output

    def linear(self, value: str, name: str, scale: Array | float = 1.0) -> str:
        product = self.add("MatMul", value, self.weights.pop(f"{name}.weight").T * np.float32(scale))
        return self.add("Add", product, self.weights.pop(f"{name}.bias") * np.float32(scale))

    def normalised(self, value: str, name: str) -> str:
        weights = self.weights
        return self.add("LayerNormalization", value, weights[f"{name}.weight"], weights[f"{name}.bias"], epsilon=1e-6)

    def _constant(self, array: Array) -> str:
        name = f"constant{next(self._numbers)}"
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(array), name))
        return name


def build(path: Path, side: int) -> bytes:
    """Return a graph from (1, side, side, 3) BGR pixels, 0 to 255, to (tokens, 384). The class token comes first."""
    graph = _Graph(load_file(path))
    tokens = _embedded(graph, side // PATCH)
    for number in range(_BLOCKS):
        tokens = _block(graph, tokens, f"encoder.layer.{number}")
    output = helper.make_tensor_value_info(graph.normalised(tokens, "layernorm"), TensorProto.FLOAT, None)
    pixels = helper.make_tensor_value_info("pixels", TensorProto.FLOAT, (1, side, side, 3))
    body = helper.make_graph(graph.nodes, "dinov2", [pixels], [output], graph.constants)
    model = helper.make_model(body, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)
    return bytes(model.SerializeToString())


def _embedded(graph: _Graph, patches: int) -> str:
    weights = graph.weights
    centred = graph.add("Div", graph.add("Sub", "pixels", _MEAN), _SPREAD)
    planes = graph.add("Transpose", centred, perm=(0, 3, 1, 2))
    kernels = weights["embeddings.patch_embeddings.projection.weight"][:, ::-1]
    bias = weights["embeddings.patch_embeddings.projection.bias"]
    maps = graph.add("Conv", planes, kernels, bias, strides=(PATCH, PATCH))
    rows = graph.add("Transpose", graph.add("Reshape", maps, np.array([_WIDTH, -1])))
    places = weights["embeddings.position_embeddings"][0]
    trained = places[1:].T.reshape(_WIDTH, _TRAINED_PATCHES, _TRAINED_PATCHES)
    resized = np.array([cv2.resize(plane, (patches, patches), interpolation=cv2.INTER_CUBIC) for plane in trained])
    placed = graph.add("Add", rows, resized.reshape(_WIDTH, -1).T)
    return graph.add("Concat", weights["embeddings.cls_token"][0] + places[:1], placed, axis=0)


def _block(graph: _Graph, tokens: str, name: str) -> str:
    """The layer scales and the attention's own scale are folded into the weights before them."""
    normalised = graph.normalised(tokens, f"{name}.norm1")

    def heads(part: str, order: tuple[int, int, int], scale: float = 1) -> str:
        projected = graph.linear(normalised, f"{name}.attention.attention.{part}", scale)
        split = graph.add("Reshape", projected, np.array([-1, _HEADS, _WIDTH // _HEADS]))
        return graph.add("Transpose", split, perm=order)

    queries = heads("query", (1, 0, 2), (_WIDTH / _HEADS) ** -0.5)
    attention = graph.add("Softmax", graph.add("MatMul", queries, heads("key", (1, 2, 0))))
    mixed = graph.add("Transpose", graph.add("MatMul", attention, heads("value", (1, 0, 2))), perm=(1, 0, 2))
    joined = graph.add("Reshape", mixed, np.array([-1, _WIDTH]))
    change = graph.linear(joined, f"{name}.attention.output.dense", graph.weights[f"{name}.layer_scale1.lambda1"])
    tokens = graph.add("Add", tokens, change)
    hidden = graph.add("Gelu", graph.linear(graph.normalised(tokens, f"{name}.norm2"), f"{name}.mlp.fc1"))
    change = graph.linear(hidden, f"{name}.mlp.fc2", graph.weights[f"{name}.layer_scale2.lambda1"])
    return graph.add("Add", tokens, change)
