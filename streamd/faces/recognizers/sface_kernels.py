"""SFace's 3×3 layers. Arrays are flat float32, rows by columns by channels, with channels a multiple of 16."""

import numpy as np

from streamd.arrays import Array
from streamd.simd.jit import kernel
from streamd.simd.vector import load, store, where

LANES = 16
FIRST_CHANNELS = 32
BIAS, SLOPE_AFTER, SLOPE_BEFORE = 9, 10, 11
"""A depthwise layer's rows of weights: nine taps, then these."""
_ZERO = np.float32(0)


@kernel
def first_layer(padded: Array, side: int, weights: Array, out: Array) -> None:
    """From BGR with a border of one pixel. `weights` has 27 rows of taps, then the bias."""
    for y in range(side):
        for x in range(side):
            total = load(weights, 27 * FIRST_CHANNELS, FIRST_CHANNELS)
            for row in range(3):
                start = ((y + row) * (side + 2) + x) * 3
                for tap in range(9):
                    total = (
                        total + load(weights, (9 * row + tap) * FIRST_CHANNELS, FIRST_CHANNELS) * padded[start + tap]
                    )
            store(out, (y * side + x) * FIRST_CHANNELS, total)


@kernel
def activate(layer: Array, channels: int, slopes: Array) -> None:
    """PReLU, in place."""
    for pixel in range(0, len(layer), channels):
        for channel in range(0, channels, LANES):
            value = load(layer, pixel + channel, LANES)
            store(layer, pixel + channel, where(value > _ZERO, value, value * load(slopes, channel, LANES)))


@kernel
def depthwise(layer: Array, side: int, channels: int, stride: int, weights: Array, out: Array) -> None:
    """Activates `layer`, each row just before it is needed, then convolves it and activates the result."""
    line, activated, at = side * channels, 0, 0
    for y in range(0, side, stride):
        needed = min(y + 2, side)
        activate(layer[activated * line : needed * line], channels, weights[SLOPE_BEFORE * channels :])
        activated = needed
        for x in range(0, side, stride):
            is_inside = 0 < y < side - 1 and 0 < x < side - 1
            for channel in range(0, channels, LANES):
                total, centre = load(weights, BIAS * channels + channel, LANES), y * line + x * channels + channel
                for row in range(-1, 2):
                    for column in range(-1, 2):
                        if is_inside or (0 <= y + row < side and 0 <= x + column < side):
                            tap = load(weights, (3 * row + column + 4) * channels + channel, LANES)
                            total = total + tap * load(layer, centre + row * line + column * channels, LANES)
                slope = load(weights, SLOPE_AFTER * channels + channel, LANES)
                store(out, at + channel, where(total > _ZERO, total, total * slope))
            at += channels
