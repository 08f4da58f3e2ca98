"""Computes integral images, laid out so that eight neighbouring windows are one vector load.

Sums wrap at 32 bits. That is harmless: the corners of a rectangle still differ by its true sum.
Where windows are two pixels apart, each row holds its even columns first and then its odd ones.
"""

from typing import Any

import numpy as np

from streamd.arrays import Array
from streamd.simd.jit import inlined, kernel
from streamd.simd.vector import convert, evens, full, joined, last, load, odds, running_sum, store

UPRIGHT, SQUARES, TILTED = range(3)


def row_pitch(width: int) -> int:
    """Return a row length that holds whole vectors, in an odd number of cache lines so rows do not evict each other."""
    return ((width + 32) // 16 | 1) * 16


def offset(points: Array, step: int, pitch: int, table_length: int) -> Array:
    """Return the index of each of a window's points, relative to the window's own. `points` is (table, x, y)."""
    table, x, y = points
    halved = step - 1  # A step is 1 or 2, and shifts are much faster than divisions.
    return np.asarray(table * table_length + y * pitch + (x >> halved) + (x & halved) * (pitch // 2))


@inlined
def _store_sums(tables: Array, row: int, x: int, low: Any, high: Any, step: int, pitch: int) -> None:
    """Store sixteen sums of a row. With a step of 2, even and odd columns go to separate halves of the row."""
    both = joined(low, high)
    if step == 1:
        store(tables, row + x, both)
    else:
        store(tables, row + x // 2, evens(both))
        store(tables, row + (pitch + x) // 2, odds(both))


@inlined
def _accumulate(totals: Array, at: int, values: Any) -> Any:
    """Add eight values to the running totals, and return the new totals."""
    total = load(totals, at, 8) + values
    store(totals, at, total)
    return total


@kernel
def integrate(image: Array, step: int, pitch: int, tables: Array, line: Array, totals: Array) -> None:
    """Fill the first one, two or three `tables` (N, length) from a contiguous image.

    `line` is `pitch` bytes and `totals` (4, pitch + height + 1) int32, all zero. A tilted sum is the
    difference of the row sums gathered along the two diagonals. It is off by terms that depend on one
    diagonal alone, which every tilted rectangle cancels.
    """
    height, width = image.shape
    count, length = tables.shape
    span = totals.shape[1]
    for table in range(count):
        for x in range(pitch):
            tables[table, x] = 0
    for y in range(1, height + 1):
        for x in range(0, width - 15, 16):
            store(line, x + 1, load(image, (y - 1) * width + x, 16))
        for x in range(width - width % 16, width):
            line[x + 1] = image[y - 1, x]
        before = full(np.int32(0), 8)
        squares_before = full(np.int32(0), 8)
        for x in range(0, width + 1, 16):
            left = convert(load(line, x, 8), np.int32)
            right = convert(load(line, x + 8, 8), np.int32)
            low = running_sum(left) + before
            high = running_sum(right) + last(low)
            before = last(high)
            _store_sums(
                tables, y * pitch, x, _accumulate(totals, x, low), _accumulate(totals, x + 8, high), step, pitch
            )
            if count > TILTED:
                rising = 2 * span + x + y
                falling = 3 * span + x - y + height
                first = _accumulate(totals, rising, low) - _accumulate(totals, falling, low - left)
                second = _accumulate(totals, rising + 8, high) - _accumulate(totals, falling + 8, high - right)
                _store_sums(tables, TILTED * length + y * pitch, x, first, second, step, pitch)
            if count > SQUARES:
                low = running_sum(left * left) + squares_before
                high = running_sum(right * right) + last(low)
                squares_before = last(high)
                first = _accumulate(totals, span + x, low)
                second = _accumulate(totals, span + x + 8, high)
                _store_sums(tables, SQUARES * length + y * pitch, x, first, second, step, pitch)
