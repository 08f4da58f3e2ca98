"""These kernels act on the outputs of the screen, the network that ends a fern cascade."""

import numpy as np

from streamd.arrays import Array
from streamd.cascade.fern_kernels import LEVEL, WINDOW, X, Y
from streamd.cascade.resampling import resample
from streamd.simd.jit import kernel

LOGIT, _LEVEL, _LEFT, _TOP, _SIDE, ROW = range(4, 10)
"""A corrected window's row holds its box in the picture, its logit and its square in its level."""


@kernel
def correct_windows(
    found: Array, outputs: Array, least: Array, levels: Array, width: int, height: int, rows: Array
) -> int:
    """Write a row for each window `found` that passes the screen, and return how many there are.

    `least` is the lowest logit for each level. `width` and `height` are the picture's.
    """
    passed = 0
    for i in range(len(outputs)):
        level = found[LEVEL, i]
        if outputs[i, 0] < least[level]:
            continue
        side = WINDOW * np.exp(outputs[i, 3])
        left = found[X, i] + WINDOW * (0.5 + outputs[i, 1]) - side / 2
        top = found[Y, i] + WINDOW * (0.5 + outputs[i, 2]) - side / 2
        across = width / levels[level, 1]
        down = height / levels[level, 2]
        row = rows[passed]
        row[0] = left * across
        row[1] = top * down
        row[2] = side * across
        row[3] = side * down
        row[LOGIT] = outputs[i, 0]
        row[_LEVEL] = level
        row[_LEFT] = left
        row[_TOP] = top
        row[_SIDE] = side
        passed += 1
    return passed


@kernel
def resample_windows(pixels: Array, levels: Array, rows: Array, chosen: Array, columns: Array, windows: Array) -> None:
    """Cut out the `chosen` of the `rows` that `correct_windows` wrote, each from its own level."""
    for i in range(len(chosen)):
        row = rows[chosen[i]]
        level = levels[int(row[_LEVEL])]
        resample(pixels[level[0] :], level[1], level[2], row[_LEFT], row[_TOP], row[_SIDE], columns, windows[i])
