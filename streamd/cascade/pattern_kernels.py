"""Lighting correction and histogram equalisation, window by window."""

import numpy as np

from streamd.arrays import Array
from streamd.simd.jit import kernel
from streamd.simd.vector import convert, full, last, load, running_sum, store, where

_LEVELS = 128


def equalise_windows(pixels: Array, starts: Array, offsets: Array, places: Array, slopes: Array, out: Array) -> None:
    """Fill (N, P) `out` with the rank, from -1 to 1, of each pixel at `starts` + `offsets` once a plane is taken off.

    P is a multiple of 8. `places` is (2, P) coordinates, and `slopes` gives the plane's from the pixels.
    """
    scratch = np.empty(len(offsets), np.uint32), np.empty(_LEVELS, np.int32), np.empty(_LEVELS, np.float32)
    _equalise(pixels, starts, offsets, places, slopes, out, *scratch, np.empty(16, np.float32))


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
        down = across = full(np.float32(0), 8)
        for i in range(0, size, 8):
            down = down + load(row, i, 8) * load(slopes, i, 8)
            across = across + load(row, i, 8) * load(slopes, size + i, 8)
        store(lanes, 0, down)
        store(lanes, 8, across)
        tilt = pan = np.float32(0)
        for lane in range(8):
            tilt, pan = tilt + lanes[lane], pan + lanes[8 + lane]
        low, high = full(np.float32(1e9), 8), full(np.float32(-1e9), 8)
        for i in range(0, size, 8):
            flat = load(row, i, 8) - load(places, i, 8) * tilt - load(places, size + i, 8) * pan
            low, high = where(flat < low, flat, low), where(flat > high, flat, high)
            store(row, i, flat)
        store(lanes, 0, low)
        store(lanes, 8, high)
        darkest, brightest = lanes[0], lanes[8]
        for lane in range(8):
            darkest, brightest = min(darkest, lanes[lane]), max(brightest, lanes[8 + lane])
        zoom = np.float32((_LEVELS - 1) / (brightest - darkest + 1))
        for i in range(size):
            bins[i] = np.int32((row[i] - darkest) * zoom)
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
