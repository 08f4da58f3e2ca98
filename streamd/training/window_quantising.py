"""This module turns the detector's trained networks into 8-bit ones. Sample windows give each activation's range."""

import math
import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime import quantization
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fusion

from streamd.arrays import Array
from streamd.cascade.network import IntegerNetwork, Layer
from streamd.cascade.network_kernels import BLOCK, HIGHEST, INPUT_UNIT, INPUT_ZERO
from streamd.faces.verifiers.convnet import WINDOW_PER_FACE, Outputs
from streamd.training.fitting import as_onnx
from streamd.training.window_nets import WindowNet

_UNCLIPPED = 0.9999
"""This share of each channel's activations is within its range."""
_LEAST_RANGE = 0.05
"""A channel that stays near zero on all samples gets this range."""


def integer_screen(net: WindowNet, samples: Array) -> IntegerNetwork:
    """Return a network with the outputs that a fern cascade's screen needs."""
    rows = torch.eye(Outputs.COUNT)
    mixture = torch.vstack([rows[Outputs.LOGIT], rows[Outputs.CENTRE], rows[Outputs.LOG_SIDES].mean(0)])
    return _integer_network(net, samples, mixture, torch.tensor([0, 0, 0, math.log(WINDOW_PER_FACE)]))


def integer_verifier(net: WindowNet, samples: Array) -> IntegerNetwork:
    """Return a network that gives the score and the box."""
    count = Outputs.LOG_SIDES.stop
    return _integer_network(net, samples, torch.eye(count, Outputs.COUNT), torch.zeros(count))


@torch.no_grad()
def _integer_network(net: WindowNet, samples: Array, mixture: Tensor, offsets: Tensor) -> IntegerNetwork:
    """The result's outputs are `mixture` times those of `net`, plus `offsets`."""
    *hidden, (last_weights, last_biases, _) = _as_convolutions(net)
    values = net.normalised(torch.from_numpy(samples[:, None]).float())
    input_units = torch.tensor([1 / INPUT_UNIT])
    zero = INPUT_ZERO
    layers = []
    for weights, biases, stride in hidden:
        values = functional.conv2d(values, weights, biases, stride).relu()
        ranges = np.quantile(values.transpose(0, 1).flatten(1).numpy(), _UNCLIPPED, axis=1)
        scaled = weights * input_units[:, None, None]
        finest = _finest_units(scaled)
        output_units = torch.maximum(torch.tensor(ranges).float().clamp(min=_LEAST_RANGE) / HIGHEST, finest)
        # A shift can only divide by a power of two, so the weights' unit gives way.
        shifts = (output_units / finest).log2().floor().clamp(max=16)
        rounding = output_units / 2
        layers.append(_layer(scaled, biases + rounding, output_units / 2**shifts, shifts, stride, zero))
        input_units = output_units
        zero = 0
    spare = BLOCK - len(mixture)
    mixture = functional.pad(mixture * net.units, (0, 0, 0, spare))
    scaled = (mixture @ last_weights.flatten(1) * input_units)[:, :, None, None]
    units = _finest_units(scaled)
    biases = mixture @ last_biases + functional.pad(offsets, (0, spare))
    layers.append(_layer(scaled, biases, units, torch.zeros(BLOCK), 1, zero))
    return IntegerNetwork(layers, units[: len(offsets)].numpy())


def _as_convolutions(net: WindowNet) -> list[tuple[Tensor, Tensor, int]]:
    """Return each layer's weights, biases and stride, with its batch normalisation folded in."""
    found = []
    for block in net.features:
        fused = fusion.fuse_conv_bn_eval(block[0], block[1])  # type: ignore[index]
        found.append((fused.weight, fused.bias, fused.stride[0]))
    depth = len(found[-1][0])
    dense: nn.Linear
    for dense in fusion.fuse_linear_bn_eval(net.head[1], net.head[2]), net.head[-1]:  # type: ignore[assignment,type-var,arg-type]
        side = math.isqrt(dense.in_features // depth)
        found.append((dense.weight.reshape(-1, depth, side, side), dense.bias, 1))
        depth = dense.out_features
    return found


def _finest_units(weights: Tensor) -> Tensor:
    """Return, for each output, the smallest unit in which its weights fit 8 bits."""
    return weights.flatten(1).abs().amax(1).clamp(min=1e-7) / HIGHEST


def _layer(weights: Tensor, biases: Tensor, units: Tensor, shifts: Tensor, stride: int, input_zero: int) -> Layer:
    whole = (weights / units[:, None, None, None]).round()
    return Layer(
        weights=whole.permute(0, 2, 3, 1).numpy().astype(np.int8),
        biases=((biases / units).round() - input_zero * whole.sum((1, 2, 3))).numpy().astype(np.int32),
        shifts=shifts.numpy().astype(np.int32),
        stride=stride,
    )


class SampleBatches(quantization.CalibrationDataReader):  # type: ignore[misc]
    """Feeds onnxruntime's quantiser the inputs from which it measures each layer's range."""

    def __init__(self, batches: Iterable[Array]) -> None:
        self._feeds = ({"input": batch} for batch in batches)

    def get_next(self) -> dict[str, Array] | None:
        return next(self._feeds, None)


def export_quantised(net: WindowNet, samples: Array, path: Path) -> None:
    """Write an ONNX file in which all layers but the last have 8-bit activations and 7-bit weights.

    With 8-bit weights, processors without VNNI would overflow.
    """
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        floating = Path(folder) / path.name
        onnx.save(as_onnx(net, (1, net.side, net.side)), floating)
        quantization.quantize_static(
            floating,
            path,
            SampleBatches(np.array_split(samples[:, None].astype(np.float32), 16)),
            quantization.QuantFormat.QOperator,
            op_types_to_quantize=["Conv", "Relu", "MatMul"],
            per_channel=True,
            reduce_range=True,
            activation_type=quantization.QuantType.QUInt8,
            calibrate_method=quantization.CalibrationMethod.MinMax,
            extra_options={"CalibMovingAverage": True},
        )
