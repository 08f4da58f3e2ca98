"""This kernel grows matches from each cell to its neighbours, by normalised correlation."""

from math import sqrt

import numpy as np

from streamd.arrays import Array
from streamd.simd.jit import inlined, kernel
from streamd.simd.vector import evens, full, load, odds, store

CELL = 16
STRIDE = 8
MARGIN = 16
"""The scene has this many more pixels on each side than the view, so a cell can move no farther."""
_REACH = 2
_SPAN = 2 * _REACH + 1
SCRATCH = _SPAN * _SPAN + 4


@inlined
def _sum_of_lanes(lanes: Array, scratch: Array) -> float:
    eight = evens(lanes) + odds(lanes)
    store(scratch, SCRATCH - 4, evens(eight) + odds(eight))
    return scratch[SCRATCH - 4] + scratch[SCRATCH - 3] + scratch[SCRATCH - 2] + scratch[SCRATCH - 1]  # type: ignore[no-any-return]


@inlined
def _correlate(view: Array, cell: int, scene: Array, corner: int, width: int, norm: float, scratch: Array) -> int:
    """Fill `scratch` with the correlations around a place, and return the best one's index."""
    best = 0
    for shift in range(_SPAN * _SPAN):
        start = corner + (shift // _SPAN - _REACH) * width + shift % _SPAN - _REACH
        product = full(np.float32(0), CELL)
        energy = full(np.float32(0), CELL)
        for row in range(CELL):
            seen = load(scene, start + row * width, CELL)
            product = product + seen * load(view, cell + row * (width - 2 * MARGIN), CELL)
            energy = energy + seen * seen
        scratch[shift] = _sum_of_lanes(product, scratch) / (norm * sqrt(_sum_of_lanes(energy, scratch) + 16))
        if scratch[shift] > scratch[best]:
            best = shift
    return best


@inlined
def _peak_offset(scratch: Array, peak: int, step: int) -> float:
    """Return how far from `peak` the parabola through it and its two neighbours has its top."""
    before = scratch[peak - step]
    after = scratch[peak + step]
    return (after - before) / (2 * (2 * scratch[peak] - before - after) + 1e-6)  # type: ignore[no-any-return]


@kernel
def grow(
    view: Array,
    scene: Array,
    width: int,
    norms: Array,
    queue: Array,
    waiting: int,
    least: float,
    scratch: Array,
    scores: Array,
    shifts: Array,
) -> None:
    """Try the first `waiting` rows of `queue` (cell, dx, dy), last first, and the neighbours of each that succeeds.

    `view` and `scene` are flat, and the scene has rows of `width`. `norms` has a value for each cell of the grid,
    which is 0 for a cell to skip. A cell that correlates by `least` or more gets its score and its shift. `queue`
    needs room for eight more rows for each cell.
    """
    rows, columns = norms.shape
    while waiting:
        waiting -= 1
        cell = queue[waiting, 0]
        dx = queue[waiting, 1]
        dy = queue[waiting, 2]
        row = cell // columns
        column = cell % columns
        if scores[cell] > 0 or norms[row, column] == 0 or max(abs(dx), abs(dy)) > MARGIN - _REACH:
            continue
        corner = (MARGIN + row * STRIDE + dy) * width + MARGIN + column * STRIDE + dx
        in_view = (row * (width - 2 * MARGIN) + column) * STRIDE
        best = _correlate(view, in_view, scene, corner, width, norms[row, column], scratch)
        across = best % _SPAN - _REACH
        down = best // _SPAN - _REACH
        if scratch[best] < least or max(abs(across), abs(down)) == _REACH:
            continue
        scores[cell] = scratch[best]
        shifts[cell, 0] = dx + across + _peak_offset(scratch, best, 1)
        shifts[cell, 1] = dy + down + _peak_offset(scratch, best, _SPAN)
        for near_row in range(max(row - 1, 0), min(row + 2, rows)):
            for near_column in range(max(column - 1, 0), min(column + 2, columns)):
                near = near_row * columns + near_column
                if scores[near] == 0:
                    queue[waiting, 0] = near
                    queue[waiting, 1] = dx + across
                    queue[waiting, 2] = dy + down
                    waiting += 1
