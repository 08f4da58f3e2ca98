"""These kernels scan with a fern cascade. A fern is four comparisons of small boxes that index 16 votes.

A picture becomes byte planes of brightness and gradient, with one value per 2×2 cell. Each plane is one
flat run of rows, so 32 neighbouring windows are one vector load.
"""

from typing import Any

import numpy as np

from streamd.arrays import Array
from streamd.simd.jit import inlined, kernel
from streamd.simd.vector import (
    align_stack,
    bits,
    convert,
    count_bits,
    evens,
    full,
    joined,
    load,
    lookup,
    lowest_bit,
    odds,
    store,
    where,
)

LANES = 32
WINDOW = 24
CELLS = WINDOW // 2
BORDER = 4
"""A window may hang over the picture's edge by this many cells."""
LEVEL, X, Y, SCORE = range(4)
NO_GATE = -1
_GATED_LEVELS = 4
_FEWEST_GATED_ROWS = 16
"""Coarser or smaller levels cost little, so they are scanned in full: a face may pass in only one window."""

# Planes 0 to 3 are the four pixels of a cell.
MEAN_2, MEAN_4, ACROSS_2, DOWN_2, ACROSS_4, DOWN_4, FALLING_2, RISING_2, FALLING_4, RISING_4 = range(4, 14)
PLANES = 14
REACH = (0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 1, 1, 2, 2)
"""This many cells to the right and below also go into each plane's value."""
_COARSER = ((MEAN_2, MEAN_4), (ACROSS_2, ACROSS_4), (DOWN_2, DOWN_4), (FALLING_2, FALLING_4), (RISING_2, RISING_4))


def plane_length(columns: int, rows: int) -> int:
    """Return the bytes in one plane, with room for the loads and stores that run past the last cell."""
    return columns * (rows + 1) + 3 * LANES


_plane_length = inlined(plane_length)


@inlined
def _mean(a: Any, b: Any) -> Any:
    return convert((convert(a, np.uint16) + convert(b, np.uint16) + 1) >> 1, np.uint8)


@inlined
def _abs_difference(planes: Array, at: int, step: int) -> Any:
    a = load(planes, at, LANES)
    b = load(planes, at + step, LANES)
    return where(a > b, a, b) - where(a < b, a, b)


@inlined
def _mean_of_four(planes: Array, at: int, across: int, down: int) -> Any:
    upper = _mean(load(planes, at, LANES), load(planes, at + across, LANES))
    return _mean(upper, _mean(load(planes, at + down, LANES), load(planes, at + down + across, LANES)))


@kernel
def fill_planes(pixels: Array, width: int, height: int, border: int, planes: Array, length: int) -> tuple[int, int]:
    """Fill the planes, `length` apart, from a flat picture whose edge repeats for `border` cells.

    `pixels` needs `SLACK` bytes to spare. Return the planes' columns and rows.
    """
    columns = width // 2 + 2 * border
    rows = height // 2 + 2 * border
    for y in range(2 * rows):
        source = min(max(y - 2 * border, 0), height - 1) * width
        even = 2 * (y % 2) * length + (y // 2) * columns
        odd = even + length
        for cell in range(border):
            edge = pixels[source]
            planes[even + cell] = edge
            planes[odd + cell] = edge
        for cell in range(0, width // 2, LANES):
            both = load(pixels, source + 2 * cell, 64)
            store(planes, even + border + cell, evens(both))
            store(planes, odd + border + cell, odds(both))
        for cell in range(columns - border, columns):
            edge = pixels[source + width - 1]
            planes[even + cell] = edge
            planes[odd + cell] = edge
    for at in range(0, columns * rows, LANES):
        store(planes, MEAN_2 * length + at, _mean_of_four(planes, at, length, 2 * length))
        across = _mean(_abs_difference(planes, at, 1), _abs_difference(planes, 2 * length + at, 1))
        down = _mean(_abs_difference(planes, at, columns), _abs_difference(planes, length + at, columns))
        store(planes, ACROSS_2 * length + at, across)
        store(planes, DOWN_2 * length + at, down)
    for at in range(0, columns * rows, LANES):
        store(planes, FALLING_2 * length + at, _abs_difference(planes, MEAN_2 * length + at, columns + 1))
        store(planes, RISING_2 * length + at, _abs_difference(planes, MEAN_2 * length + at + 1, columns - 1))
    for fine, coarse in _COARSER:
        for at in range(0, columns * rows, LANES):
            store(planes, coarse * length + at, _mean_of_four(planes, fine * length + at, 1, columns))
    return columns, rows


@inlined
def _scan_vector(
    planes: Array, at: int, alive: int, model: Any, gate: int, rejections: Array, found: Array, count: int
) -> tuple[int, int]:
    """Run the stages on the `alive` of the 32 windows from cell `at` on.

    The accepted ones go to `found`, with their cell as X. Return the new count, and which passed stage `gate`.
    """
    offsets, tables, stage_ends, thresholds = model
    scores = full(np.int16(0), LANES)
    fern = np.uint64(0)
    promising = 0
    for stage in range(len(stage_ends)):
        while fern < np.uint64(stage_ends[stage]):
            index = full(np.uint8(0), LANES)
            for test in range(4):
                pair = np.uint64(8) * fern + np.uint64(2 * test)
                a = load(planes, at + offsets[pair], LANES)
                b = load(planes, at + offsets[pair + np.uint64(1)], LANES)
                index = index + index + where(a >= b, np.uint8(1), np.uint8(0))
            table = load(tables, np.uint64(16) * fern, 16)
            scores = scores + convert(lookup(joined(table, table), index), np.int16)
            fern += np.uint64(1)
        passed = alive & bits(scores >= thresholds[stage])
        rejections[stage] += count_bits(alive ^ passed)
        alive = passed
        if not alive:
            return count, promising
        if stage == gate:
            promising = alive
    spare = count
    store(found, SCORE * found.shape[1] + spare, convert(scores, np.int32))
    while alive:
        lane = lowest_bit(alive)
        found[X, count] = at + lane
        found[SCORE, count] = found[SCORE, spare + lane]
        count += 1
        alive &= alive - 1
    return count, promising


@inlined
def _scan_planes(
    planes: Array,
    columns: int,
    rows: int,
    model: Any,
    gate: int,
    promising: Array,
    rejections: Array,
    found: Array,
    count: int,
) -> int:
    """Scan one level. With a gate, each odd row waits for the row below it: the order is 0, 2, 1, 4, 3 and so on."""
    across = columns - CELLS + 1
    down = rows - CELLS + 1
    skips = gate != NO_GATE and down >= _FEWEST_GATED_ROWS
    for row in range(0, down + skips, 1 + skips):
        for x in range(0, across, LANES):
            at = row * columns + x
            every = (1 << min(across - x, LANES)) - 1
            passed = 0
            if row < down:
                count, passed = _scan_vector(planes, at, every, model, gate, rejections, found, count)
            if skips and row:
                between = passed | promising[x // LANES]
                rejections[0] += count_bits(every ^ between)
                if between:
                    count, _ = _scan_vector(planes, at - columns, between, model, gate, rejections, found, count)
            promising[x // LANES] = passed
    return count


@kernel
def scan_pyramid(
    pixels: Array,
    levels: Array,
    probes: Array,
    tables: Array,
    stage_ends: Array,
    thresholds: Array,
    gate: int,
    planes: Array,
    offsets: Array,
    promising: Array,
    rejections: Array,
    found: Array,
) -> int:
    """Write the LEVEL, X, Y and SCORE of each accepted window to `found`, and return how many there are.

    `probes` is (3, 8 × ferns): the plane, row and column of each side of each comparison. `offsets` is
    room for as many numbers, and `promising` has room for a number for each vector of a row. A window's score
    runs on from stage to stage. `thresholds` has a row for each level.
    """
    align_stack()
    count = 0
    for level in range(len(levels)):
        model = offsets, tables, stage_ends, thresholds[level]
        start = levels[level, 0]
        width = levels[level, 1]
        height = levels[level, 2]
        length = _plane_length(width // 2 + 2 * BORDER, height // 2 + 2 * BORDER)
        columns, rows = fill_planes(pixels[start:], width, height, np.int64(BORDER), planes, length)
        for i in range(probes.shape[1]):
            offsets[i] = probes[0, i] * length + probes[1, i] * columns + probes[2, i]
        first = count
        level_gate = gate if level < _GATED_LEVELS else NO_GATE
        count = _scan_planes(planes, columns, rows, model, level_gate, promising, rejections, found, count)
        for i in range(first, count):
            row, column = divmod(found[X, i], columns)
            found[LEVEL, i] = level
            found[X, i] = 2 * (column - BORDER)
            found[Y, i] = 2 * (row - BORDER)
    return count


@kernel
def cut_windows(pixels: Array, levels: Array, found: Array, chosen: Array, windows: Array) -> None:
    """Copy the `chosen` of the windows `found`. Past a picture, its edge repeats."""
    for i in range(len(chosen)):
        level = found[LEVEL, chosen[i]]
        left = found[X, chosen[i]]
        top = found[Y, chosen[i]]
        start = levels[level, 0]
        width = levels[level, 1]
        height = levels[level, 2]
        for y in range(WINDOW):
            row = start + min(max(top + y, 0), height - 1) * width
            if 0 <= left <= width - WINDOW:
                store(windows, (i * WINDOW + y) * WINDOW, load(pixels, row + left, WINDOW))
            else:
                for x in range(WINDOW):
                    windows[i, y, x] = pixels[row + min(max(left + x, 0), width - 1)]
