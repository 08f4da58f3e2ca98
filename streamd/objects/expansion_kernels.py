"""Grows matches from cell to neighbouring cell by normalised correlation."""

from math import sqrt

import numpy as np

from streamd.arrays import Array
from streamd.simd.jit import inlined, kernel
from streamd.simd.vector import evens, full, load, odds, store

CELL, STRIDE = 16, 8
MARGIN = 16
"""Pixels of scene on each side of the view, and so the farthest that a cell can move."""
_REACH = 2
_SPAN = 2 * _REACH + 1
SCRATCH = _SPAN * _SPAN + 4


@inlined
def _total(lanes: Array, scratch: Array) -> float:
    eight = evens(lanes) + odds(lanes)
    store(scratch, SCRATCH - 4, evens(eight) + odds(eight))
    return scratch[SCRATCH - 4] + scratch[SCRATCH - 3] + scratch[SCRATCH - 2] + scratch[SCRATCH - 1]  # type: ignore[no-any-return]


@inlined
def _correlate(view: Array, cell: int, scene: Array, corner: int, width: int, norm: float, scratch: Array) -> int:
    """Fill `scratch` with the correlations around a place, and return the best one's index."""
    best = 0
    for shift in range(_SPAN * _SPAN):
        start = corner + (shift // _SPAN - _REACH) * width + shift % _SPAN - _REACH
        product = energy = full(np.float32(0), CELL)
        for row in range(CELL):
            seen = load(scene, start + row * width, CELL)
            product = product + seen * load(view, cell + row * (width - 2 * MARGIN), CELL)
            energy = energy + seen * seen
        scratch[shift] = _total(product, scratch) / (norm * sqrt(_total(energy, scratch) + 16))
        if scratch[shift] > scratch[best]:
            best = shift
    return best


@inlined
def _vertex(scratch: Array, peak: int, step: int) -> float:
    before, after = scratch[peak - step], scratch[peak + step]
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

    `view` and `scene` are flat, the scene in rows of `width`. `norms` is the grid of cells, 0 for one to skip.
    A cell that correlates by `least` gets its score and its shift. `queue` needs room for eight more rows a cell.
    """
    rows, columns = norms.shape
    while waiting:
        waiting -= 1
        cell, dx, dy = queue[waiting, 0], queue[waiting, 1], queue[waiting, 2]
        row, column = cell // columns, cell % columns
        if scores[cell] > 0 or norms[row, column] == 0 or max(abs(dx), abs(dy)) > MARGIN - _REACH:
            continue
        corner = (MARGIN + row * STRIDE + dy) * width + MARGIN + column * STRIDE + dx
        in_view = (row * (width - 2 * MARGIN) + column) * STRIDE
        best = _correlate(view, in_view, scene, corner, width, norms[row, column], scratch)
        across, down = best % _SPAN - _REACH, best // _SPAN - _REACH
        if scratch[best] < least or max(abs(across), abs(down)) == _REACH:
            continue
        scores[cell] = scratch[best]
        shifts[cell, 0] = dx + across + _vertex(scratch, best, 1)
        shifts[cell, 1] = dy + down + _vertex(scratch, best, _SPAN)
        for near_row in range(max(row - 1, 0), min(row + 2, rows)):
            for near_column in range(max(column - 1, 0), min(column + 2, columns)):
                near = near_row * columns + near_column
                if scores[near] == 0:
                    queue[waiting, 0], queue[waiting, 1], queue[waiting, 2] = near, dx + across, dy + down
                    waiting += 1
