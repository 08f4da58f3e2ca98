"""These kernels act on the outputs of the screen, the network that ends a fern cascade."""

import numpy as np

from streamd.arrays import Array
from streamd.cascade.fern_kernels import LEVEL, WINDOW, X, Y
from streamd.simd.jit import inlined, kernel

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
def resample_windows(pixels: Array, levels: Array, rows: Array, chosen: Array, windows: Array) -> None:
    """Cut out the `chosen` of the `rows` that `correct_windows` wrote, with bilinear interpolation."""
    for i in range(len(chosen)):
        row = rows[chosen[i]]
        level = int(row[_LEVEL])
        start = levels[level, 0]
        width = levels[level, 1]
        height = levels[level, 2]
        step = row[_SIDE] / WINDOW
        # Positions are in 256ths of a pixel, and count from pixel centres.
        left = int(256 * (row[_LEFT] + step / 2 - 0.5))
        top = int(256 * (row[_TOP] + step / 2 - 0.5))
        stride = int(256 * step + 0.5)
        for y in range(WINDOW):
            down = min(max(top + y * stride, 0), 256 * (height - 1))
            upper = start + (down >> 8) * width
            lower = start + ((down + 255) >> 8) * width
            for x in range(WINDOW):
                across = min(max(left + x * stride, 0), 256 * (width - 1))
                above = _between(pixels, upper, across)
                below = _between(pixels, lower, across)
                windows[i, y, x] = (256 * above + (below - above) * (down & 255) + 32768) >> 16


@inlined
def _between(pixels: Array, row: int, position: int) -> int:
    """Return 256 times the level at a position in a row, which is in 256ths of a pixel."""
    before = np.int64(pixels[np.uint64(row + (position >> 8))])
    after = np.int64(pixels[np.uint64(row + ((position + 255) >> 8))])
    return 256 * before + (after - before) * (position & 255)  # type: ignore[return-value]
