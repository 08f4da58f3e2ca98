"""Corrects the lighting and equalises the histogram of each window, for the 20×20 pattern classifiers."""

import numpy as np

from streamd.arrays import Array
from streamd.simd.jit import kernel
from streamd.simd.vector import convert, full, last, load, running_sum, store, where

_LEVELS = 128


def equalise_windows(pixels: Array, starts: Array, offsets: Array, places: Array, slopes: Array, out: Array) -> None:
    """Fill (N, P) `out` with each pixel's brightness rank, from -1 to 1, after subtracting the best-fitting plane.

    A window's pixels lie at its entry in `starts` plus `offsets`. P is a multiple of 8. `places` holds the pixels'
    (2, P) coordinates, and `slopes` the (2, P) weights that give the plane's two slopes from the pixels.
    """
    bins = np.empty(len(offsets), np.uint32)
    counts = np.empty(_LEVELS, np.int32)
    ranks = np.empty(_LEVELS, np.float32)
    lanes = np.empty(16, np.float32)
    _equalise(pixels, starts, offsets, places, slopes, out, bins, counts, ranks, lanes)


@kernel
def _equalise(
    pixels: Array,
    starts: Array,
    offsets: Array,
    places: Array,
    slopes: Array,
    out: Array,
    bins: Array,
    counts: Array,
    ranks: Array,
    lanes: Array,
) -> None:
    size = len(offsets)
    for window in range(len(starts)):
        row = out[window]
        for i in range(size):
            row[i] = pixels[starts[window] + offsets[i]]

        # Fit the plane.
        down = full(np.float32(0), 8)
        across = full(np.float32(0), 8)
        for i in range(0, size, 8):
            down = down + load(row, i, 8) * load(slopes, i, 8)
            across = across + load(row, i, 8) * load(slopes, size + i, 8)
        store(lanes, 0, down)
        store(lanes, 8, across)
        slope_y = np.float32(0)
        slope_x = np.float32(0)
        for lane in range(8):
            slope_y = slope_y + lanes[lane]
            slope_x = slope_x + lanes[8 + lane]

        # Subtract it, and find the range of what is left.
        low = full(np.float32(1e9), 8)
        high = full(np.float32(-1e9), 8)
        for i in range(0, size, 8):
            corrected = load(row, i, 8) - load(places, i, 8) * slope_y - load(places, size + i, 8) * slope_x
            low = where(corrected < low, corrected, low)
            high = where(corrected > high, corrected, high)
            store(row, i, corrected)
        store(lanes, 0, low)
        store(lanes, 8, high)
        darkest = lanes[0]
        brightest = lanes[8]
        for lane in range(8):
            darkest = min(darkest, lanes[lane])
            brightest = max(brightest, lanes[8 + lane])

        # Replace each pixel by its rank in the histogram.
        bin_scale = np.float32((_LEVELS - 1) / (brightest - darkest + 1))
        for i in range(size):
            bins[i] = np.int32((row[i] - darkest) * bin_scale)
        for level in range(_LEVELS):
            counts[level] = 0
        for i in range(size):
            counts[bins[i]] += 1
        below = full(np.int32(0), 8)
        for level in range(0, _LEVELS, 8):
            here = load(counts, level, 8)
            below = running_sum(here) + last(below)
            store(ranks, level, convert(below + below - here - size, np.float32) * np.float32(1 / size))
        for i in range(size):
            row[i] = ranks[bins[i]]
