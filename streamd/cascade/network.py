"""An `IntegerNetwork` judges 24×24 windows in 8-bit arithmetic.

For networks this small it is several times faster than onnxruntime, so it can follow the ferns directly.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from streamd.arrays import Array
from streamd.cascade.fern_kernels import WINDOW
from streamd.cascade.network_kernels import BLOCK, run_network
from streamd.simd.products import TOGETHER, aligned, in_blocks


@dataclass(frozen=True)
class Layer:
    """A layer is a convolution without padding. A dense layer is one whose kernel covers its whole input."""

    weights: Array
    """This is (outputs, side, side, inputs) int8."""
    biases: Array
    shifts: Array
    """Each output's total is shifted right by this many bits, and clipped to 0 to 127. The last layer's is not."""
    stride: int


class IntegerNetwork:
    """`units` turns the first totals of the last layer into the network's outputs."""

    def __init__(self, layers: Sequence[Layer], units: Array) -> None:
        self.layers = layers
        self.units = units.astype(np.float32)
        plan = []
        places = []
        taps = []
        side = WINDOW
        depth = 1
        largest = side * side
        for layer in layers:
            _check(layer, side, depth)
            channels, reach = layer.weights.shape[:2]
            steps = np.arange(0, side - reach + 1, layer.stride)
            places.append(np.add.outer(steps * side, steps).ravel() * depth)
            taps.append(np.add.outer(np.arange(reach) * side * depth, np.arange(0, reach * depth, 4)).ravel())
            plan.append((len(places[-1]), len(taps[-1]), channels))
            side = len(steps)
            depth = channels
            largest = max(largest, side * side * depth)
        if (side, depth) != (1, BLOCK) or units.ndim != 1 or len(units) > BLOCK:
            raise ValueError("its last layer has the wrong size")
        self._room = 2 * TOGETHER * largest
        self._model = (
            np.array(plan),
            np.concatenate(places),
            np.concatenate(taps),
            aligned(np.concatenate([in_blocks(layer.weights, BLOCK) for layer in layers]).astype(np.int8)),
            np.concatenate([layer.biases for layer in layers]).astype(np.int32),
            np.concatenate([layer.shifts for layer in layers]).astype(np.int32),
        )

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> "IntegerNetwork":
        layers = [
            Layer(
                weights=arrays[f"weights{number}"],
                biases=arrays[f"biases{number}"],
                shifts=arrays[f"shifts{number}"],
                stride=int(arrays[f"stride{number}"]),
            )
            for number in range(int(arrays["layers"]))
        ]
        return cls(layers, arrays["units"])

    def arrays(self) -> dict[str, Any]:
        each = {f"{name}{n}": value for n, layer in enumerate(self.layers) for name, value in vars(layer).items()}
        return {"layers": len(self.layers), "units": self.units, **each}

    def __call__(self, windows: Array) -> Array:
        """Return (N, outputs) float32 for (N, 24, 24) uint8."""
        totals = np.empty((len(windows) + TOGETHER, BLOCK), np.int32)
        activations = np.empty(self._room, np.uint8)
        run_network(windows.ravel(), *self._model, activations, totals)
        return np.asarray(totals[: len(windows), : len(self.units)].astype(np.float32) * self.units)


def _check(layer: Layer, side: int, depth: int) -> None:
    """Check a layer against its input, because the kernel reads four bytes at a time and checks no bounds."""
    channels, reach = layer.weights.shape[:2]
    shapes = layer.weights.shape, layer.biases.shape, layer.shifts.shape
    if shapes != ((channels, reach, reach, depth), (channels,), (channels,)) or not 0 < reach <= side:
        raise ValueError("its layers do not fit together")
    if layer.stride < 1 or channels % BLOCK or reach * depth % 4:
        raise ValueError("a layer does not fill whole vectors")
