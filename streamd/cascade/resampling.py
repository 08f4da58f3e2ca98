"""Cuts square windows out of grey pictures, at any place and size."""

import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.pyramid import flat_pixels
from streamd.simd.jit import inlined, kernel

_MOST_SAMPLES = 4


def cut_windows(gray: Image, windows: Array, side: int) -> Array:
    """Return (N, side, side) copies of (N, 4) square windows. Past the picture, its edge repeats."""
    height, width = gray.shape
    if len(windows) and not gray.size:
        raise ValueError("the picture is empty")
    crops = np.empty((len(windows), side, side), np.uint8)
    _cut(flat_pixels(gray), width, height, np.array(windows, np.float64, order="C"), room_for_columns(side), crops)
    return crops


def room_for_columns(side: int) -> Array:
    """Return the `columns` that `resample` needs for windows of this side."""
    return np.empty(side * _MOST_SAMPLES, np.int64)


@kernel
def _cut(pixels: Array, width: int, height: int, windows: Array, columns: Array, crops: Array) -> None:
    for i in range(len(windows)):
        resample(pixels, width, height, windows[i, 0], windows[i, 1], windows[i, 2], columns, crops[i])


@inlined
def resample(
    pixels: Array, width: int, height: int, left: float, top: float, size: float, columns: Array, window: Array
) -> None:
    """Fill `window` from a square of a flat picture. A pixel is the mean of enough bilinear samples not to alias."""
    step = size / len(window)
    if step < 1.6:
        _sample(pixels, width, height, left, top, step, 0, columns, window)
    elif step < 5:
        _sample(pixels, width, height, left, top, step / 2, 1, columns, window)
    else:
        _sample(pixels, width, height, left, top, step / 4, 2, columns, window)


@inlined
def _sample(
    pixels: Array,
    width: int,
    height: int,
    left: float,
    top: float,
    step: float,
    bits: int,
    columns: Array,
    window: Array,
) -> None:
    """Take 2 ** `bits` samples across and down for each pixel, `step` apart."""
    samples = 1 << bits
    for x in range(samples * len(window)):
        columns[x] = _position(left, step, x, width)
    for y in range(len(window)):
        for x in range(len(window)):
            total = 0
            for row in range(samples):
                down = _position(top, step, samples * y + row, height)
                for column in range(samples):
                    across = columns[np.uint64(samples * x + column)]
                    above = _between(pixels, (down >> 8) * width, across)
                    below = _between(pixels, ((down + 255) >> 8) * width, across)
                    total += 256 * above + (below - above) * (down & 255)
            window[y, x] = ((total >> (2 * bits)) + 32768) >> 16


@inlined
def _position(start: float, step: float, sample: int, length: int) -> int:
    """Return where a sample lies, in 256ths of a pixel from the first pixel's centre."""
    return min(max(int(256 * (start + step * (sample + 0.5) - 0.5) + 0.5), 0), 256 * (length - 1))


@inlined
def _between(pixels: Array, row: int, position: int) -> int:
    """Return 256 times the level at a position in a row, which is in 256ths of a pixel."""
    before = np.int64(pixels[np.uint64(row + (position >> 8))])
    after = np.int64(pixels[np.uint64(row + ((position + 255) >> 8))])
    return 256 * before + (after - before) * (position & 255)  # type: ignore[return-value]
