"""The detector `osadchy` slides the verifier network over whole pictures, as Osadchy, Miller and LeCun did.

The dense layers become convolutions, so overlapping windows share their work, and one pass over a pyramid level
scores a window every four pixels. The network normalises each window, which a sweep can only imitate pixel by
pixel. So the sweep takes the cascade's place, and the verifier scores what it finds again, exactly.
"""

from pathlib import Path
from typing import TYPE_CHECKING

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.fern_kernels import WINDOW
from streamd.cascade.ferns import SCALE_STEP, FernCascade
from streamd.cascade.pyramid import build_pyramid
from streamd.cascade.resampling import cut_windows
from streamd.cascade.scan import Cutter, Scan, scan_of
from streamd.faces.detectors.funnel import FLOAT_VERIFIER_FILE, FunnelDetector
from streamd.faces.landmarks import REFINER_FILE
from streamd.faces.verifiers.convnet import ConvNet, Outputs, Verdicts, windows_around
from streamd.models.folder import own_or_shipped
from streamd.models.network import Network
from streamd.models.rewrites import free_picture_size

if TYPE_CHECKING:
    from onnx import ModelProto

_STRIDE = 4
_BORDER = 8
_NORMALISING_WINDOW = 25, 25
_LIKELY_LOGIT = 2.0
"""This is high, because the network learned from a cascade's candidates and is lenient with plain background."""
_ROWS_PER_PASS = 256
"""This bounds the memory that the activations take."""


class Sweep:
    def __init__(self, verifier: Path) -> None:
        self._network = Network(verifier, _convolutions_only)

    def windows(self, gray: Image, smallest: float = WINDOW) -> tuple[Scan, Cutter]:
        """Return every likely window from `smallest` pixels up, corrected by the network and not grouped."""
        pixels, levels = build_pyramid(gray, smallest / WINDOW, SCALE_STEP, WINDOW - 2 * _BORDER)
        found = []
        for start, width, height in levels.tolist():
            level = np.pad(pixels[start : start + width * height].reshape(height, width), _BORDER, "edge")
            outputs = self.outputs(_normalised(level))
            y, x = np.nonzero(outputs[Outputs.LOGIT] >= _LIKELY_LOGIT)
            windows = np.column_stack([x * _STRIDE - _BORDER, y * _STRIDE - _BORDER, np.full((len(x), 2), WINDOW)])
            verdicts = Verdicts(outputs[:, y, x].T, windows)
            scales = np.divide(gray.shape[::-1], (width, height))
            found.append((windows_around(verdicts.boxes * np.tile(scales, 2)), verdicts.logits, outputs[0].size))
        scan = scan_of(found)
        return scan, lambda chosen: cut_windows(gray, scan.boxes[chosen], WINDOW)

    def outputs(self, normalised: Array) -> Array:
        """Return the network's outputs for every window of a pyramid level, as (outputs, rows, columns)."""
        height, width = (side // _STRIDE * _STRIDE for side in normalised.shape)
        tops = range(0, height - WINDOW + 1, _ROWS_PER_PASS)
        strips = (normalised[top : min(top + _ROWS_PER_PASS + WINDOW - _STRIDE, height), :width] for top in tops)
        return np.concatenate([self._network(np.ascontiguousarray(strip[None, None]))[0][0] for strip in strips], 1)


def _normalised(level: Image) -> Array:
    """Bring each pixel's neighbourhood to a mean of 0 and a variance of about 1."""
    mean = cv2.boxFilter(level, cv2.CV_32F, _NORMALISING_WINDOW)
    variance = cv2.sqrBoxFilter(level, cv2.CV_32F, _NORMALISING_WINDOW) - mean * mean
    return np.asarray((level - mean) / np.sqrt(variance + 16))


def _convolutions_only(model: "ModelProto") -> None:
    """Drop the normalisation before the first convolution, and reshape the dense layers after the last."""
    from onnx import helper, numpy_helper

    graph = model.graph
    stored = {tensor.name.removesuffix(".half"): tensor for tensor in graph.initializer}

    def reshape(name: str, *shape: int, transposed: bool = False) -> None:
        values = numpy_helper.to_array(stored[name])
        stored[name].CopyFrom(
            numpy_helper.from_array((values.T if transposed else values).reshape(shape), stored[name].name)
        )

    first = next(place for place, node in enumerate(graph.node) if node.op_type == "Conv")
    nodes = [node for place, node in enumerate(graph.node) if place >= first or node.op_type == "Cast"]
    graph.node[first].input[0] = graph.input[0].name
    for node in nodes:
        if node.op_type == "Conv":
            channels = stored[node.input[1]].dims[0]
        elif node.op_type == "Flatten":
            node.CopyFrom(helper.make_node("Identity", list(node.input), list(node.output)))
        elif node.op_type == "MatMul":
            inputs, outputs = stored[node.input[1]].dims
            side = round((inputs / channels) ** 0.5)
            reshape(node.input[1], outputs, channels, side, side, transposed=True)
        elif node.op_type == "Gemm":
            reshape(node.input[1], Outputs.COUNT, -1, 1, 1)
        elif node.op_type == "Mul":
            reshape(node.input[1], -1, 1, 1)
        if node.op_type in ("MatMul", "Gemm"):
            node.CopyFrom(helper.make_node("Conv", list(node.input), list(node.output)))
    graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, graph.output, graph.initializer))
    free_picture_size(model)


def load(name: str, cascade: FernCascade | None = None) -> FunnelDetector:
    verifier = own_or_shipped(FLOAT_VERIFIER_FILE)
    return FunnelDetector(name, cascade or Sweep(verifier), ConvNet(verifier), own_or_shipped(REFINER_FILE))
