"""This module reads either of the model zoo's SFace files, and converts it to the arrays that `sface.py` runs."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import helper, numpy_helper

from streamd.arrays import Array
from streamd.errors import ModelError
from streamd.models.rewrites import constant_float_weights

_BLOCKS = 13


@dataclass(frozen=True, kw_only=True)
class Convolution:
    """A convolution with its batch normalisation folded in, and the PReLU after it."""

    taps: Array
    """The shape is (rows, columns, inputs, outputs). A depthwise layer has one input."""
    bias: Array
    slopes: Array
    stride: int


@dataclass(frozen=True, kw_only=True)
class Layers:
    convolutions: list[Convolution]
    """The first takes RGB from -1 to 1. Depthwise and pointwise ones then take turns."""
    matrix: Array
    """This (pixels × channels, 128) matrix and `bias` give the embedding."""
    bias: Array


def read_layers(path: Path) -> Layers:
    try:
        return _layers_of(onnx.load(path))
    except (OSError, DecodeError, LookupError, ValueError) as error:
        raise ModelError(f"{path}: not SFace, or damaged ({error}); run `streamd models fetch`") from None


def prepare(path: Path) -> dict[str, Array]:
    """Return the weights by block, with the rows that `sface_kernels` names."""
    layers = read_layers(path)
    first, *rest = layers.convolutions
    channels = len(rest[-1].bias)
    # The last 1×1 convolution is followed by a depthwise one that changes nothing, so that all blocks are alike.
    taps = np.zeros((3, 3, 1, channels), np.float32)
    taps[1, 1] = 1
    rest.append(Convolution(taps=taps, bias=0 * taps[1, 1, 0], slopes=taps[1, 1, 0], stride=1))
    weights, scales, sums = _quantised(layers.matrix.reshape(-1, channels, len(layers.bias)))
    parts = {
        "first": np.vstack([first.taps[:, :, ::-1].reshape(27, -1), first.bias, first.slopes]),
        "strides": np.array([depthwise.stride for depthwise in rest[::2]]),
        "dense": weights,
        "dense_scales": scales,
        "dense_sums": sums,
        "dense_bias": layers.bias,
    }
    for number, depthwise in enumerate(rest[::2]):
        parts[f"depthwise{number}"] = np.vstack([depthwise.taps.reshape(9, -1), depthwise.bias, depthwise.slopes])
    for number, pointwise in enumerate(rest[1::2], 1):
        weights, scales, sums = _quantised(pointwise.taps[0, 0])
        parts[f"pointwise{number}"] = weights
        parts[f"terms{number}"] = np.vstack([scales, sums, pointwise.bias, pointwise.slopes])
    return parts


def _layers_of(model: onnx.ModelProto) -> Layers:
    constant_float_weights(model)
    values = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    convolutions, norms, activations, reshapes, (dense,) = (
        [node for node in model.graph.node if node.op_type == kind]
        for kind in ("Conv", "BatchNormalization", "PRelu", "Reshape", "Gemm")
    )
    values |= {node.output[0]: values[node.input[0]].reshape(values[node.input[1]]) for node in reshapes}

    def gain_and_bias(norm: onnx.NodeProto) -> tuple[Array, Array]:
        gamma, beta, mean, variance = (values[name] for name in norm.input[1:])
        gain = gamma / np.sqrt(variance + helper.get_node_attr_value(norm, "epsilon"))
        return gain, beta - mean * gain

    *inner, (last_gain, last_bias), (out_gain, out_bias) = map(gain_and_bias, norms)
    folded = [
        Convolution(
            taps=values[node.input[1]].transpose(2, 3, 1, 0) * gain,
            bias=bias,
            slopes=values[activation.input[1]].ravel(),
            stride=helper.get_node_attr_value(node, "strides")[0],
        )
        for node, (gain, bias), activation in zip(convolutions, inner, activations, strict=True)
    ]
    if len(folded) != 2 * _BLOCKS + 1 or folded[0].taps.shape != (3, 3, 3, 32):
        raise ValueError("its layers are not SFace's")
    matrix = values[dense.input[1]].reshape(len(out_gain), len(last_gain), -1).T * out_gain
    return Layers(
        convolutions=folded,
        matrix=(matrix * last_gain[:, None]).reshape(-1, len(out_gain)),
        bias=values[dense.input[2]] * out_gain + out_bias + last_bias @ matrix.sum(0),
    )


def _quantised(matrix: Array) -> tuple[Array, Array, Array]:
    """Return (…, outputs, inputs) int8 for (…, inputs, outputs), each output's scale, and the sum of its weights."""
    scales = np.abs(matrix).max(-2) / 127 + np.float32(1e-20)
    weights = np.rint(matrix.swapaxes(-1, -2) / scales[..., None])
    return np.ascontiguousarray(weights, np.int8), scales, weights.sum(-1) * scales
