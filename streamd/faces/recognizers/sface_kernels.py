"""These kernels compute SFace's 3×3 layers.

Arrays are flat float32, ordered by row, column and channel. The number of channels is a multiple of 16.
"""

import numpy as np

from streamd.arrays import Array
from streamd.simd.jit import kernel
from streamd.simd.vector import load, store, where

LANES = 16
FIRST_CHANNELS = 32
BIAS = 9
SLOPE_AFTER = 10
SLOPE_BEFORE = 11
"""A depthwise layer's weights have nine rows of taps, and then these three rows."""
_ZERO = np.float32(0)


@kernel
def first_layer(padded: Array, side: int, weights: Array, out: Array) -> None:
    """Convolve a BGR face that has a border of one pixel. `weights` has 27 rows of taps, and then the bias."""
    for y in range(side):
        for x in range(side):
            total = load(weights, 27 * FIRST_CHANNELS, FIRST_CHANNELS)
            for row in range(3):
                start = ((y + row) * (side + 2) + x) * 3
                for tap in range(9):
                    taps = load(weights, (9 * row + tap) * FIRST_CHANNELS, FIRST_CHANNELS)
                    total = total + taps * padded[start + tap]
            store(out, (y * side + x) * FIRST_CHANNELS, total)


@kernel
def activate(layer: Array, channels: int, slopes: Array) -> None:
    """Apply PReLU in place."""
    for pixel in range(0, len(layer), channels):
        for channel in range(0, channels, LANES):
            value = load(layer, pixel + channel, LANES)
            store(layer, pixel + channel, where(value > _ZERO, value, value * load(slopes, channel, LANES)))


@kernel
def depthwise(layer: Array, side: int, channels: int, stride: int, weights: Array, out: Array) -> None:
    """Activate each row of `layer` just before it is needed, convolve it, and activate the result."""
    row_length = side * channels
    activated = 0
    written = 0
    for y in range(0, side, stride):
        needed = min(y + 2, side)
        activate(layer[activated * row_length : needed * row_length], channels, weights[SLOPE_BEFORE * channels :])
        activated = needed
        for x in range(0, side, stride):
            is_inside = 0 < y < side - 1 and 0 < x < side - 1
            for channel in range(0, channels, LANES):
                total = load(weights, BIAS * channels + channel, LANES)
                centre = y * row_length + x * channels + channel
                for row in range(-1, 2):
                    for column in range(-1, 2):
                        if is_inside or (0 <= y + row < side and 0 <= x + column < side):
                            tap = load(weights, (3 * row + column + 4) * channels + channel, LANES)
                            total = total + tap * load(layer, centre + row * row_length + column * channels, LANES)
                slope = load(weights, SLOPE_AFTER * channels + channel, LANES)
                store(out, written + channel, where(total > _ZERO, total, total * slope))
            written += channels
