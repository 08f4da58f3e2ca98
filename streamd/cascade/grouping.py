"""Reduces the many windows that a scan accepts to one box for each object."""

from typing import Any

import numpy as np

from streamd.arrays import Array
from streamd.simd.jit import inlined, kernel

_TOLERANCE = 0.2
"""Two edges count as the same if they differ by at most this share of the box's size, as in OpenCV."""


def group(boxes: Array, min_neighbors: int) -> tuple[Array, Array]:
    """Group (N, 4) boxes as OpenCV does. Return the mean box and the size of each cluster.

    Only clusters of more than `min_neighbors` boxes count. A cluster that lies within a stronger one is dropped.
    """
    boxes = np.ascontiguousarray(boxes[np.argsort(boxes[:, 0], kind="stable")], np.int64)
    roots = np.arange(len(boxes))
    _cluster(boxes, roots)
    _, labels, sizes = np.unique(roots, return_inverse=True, return_counts=True)
    totals = np.zeros((len(sizes), 4), np.int64)
    np.add.at(totals, labels, boxes)
    means = np.rint(totals.astype(np.float32) * (np.float32(1) / sizes.astype(np.float32))[:, None])
    large_enough = sizes > min_neighbors
    means = means[large_enough].astype(np.int32)
    sizes = sizes[large_enough]
    slack = np.rint(means[:, 2:] * _TOLERANCE)
    starts = means[:, :2]
    ends = starts + means[:, 2:]
    kept = np.ones(len(means), bool)
    for outer in range(len(means)):
        within = ((starts >= starts[outer] - slack[outer]) & (ends <= ends[outer] + slack[outer])).all(1)
        within[outer] = False
        weaker = (sizes[outer] > np.maximum(sizes, 3)) | (sizes < 3)
        kept &= ~(within & weaker)
    return means[kept], sizes[kept]


@inlined
def _box_at(boxes: Array, index: int) -> tuple[Any, Any, Any, Any]:
    return boxes[index, 0], boxes[index, 1], boxes[index, 2], boxes[index, 3]


@inlined
def _root(roots: Array, index: int) -> int:
    """Find a box's cluster in a union-find forest, and shorten the path to it."""
    while roots[index] != index:
        roots[index] = roots[roots[index]]
        index = roots[index]
    return index


@kernel
def _cluster(boxes: Array, roots: Array) -> None:
    """Give boxes whose four edges all lie close together the same root. The boxes must be sorted by x."""
    for i in range(len(boxes)):
        x, y, w, h = _box_at(boxes, i)
        for j in range(i + 1, len(boxes)):
            dx = boxes[j, 0] - x
            dy = boxes[j, 1] - y
            if dx > _TOLERANCE * (w + h) * 0.5:
                break
            distance = max(dx, abs(dy), abs(dx + boxes[j, 2] - w), abs(dy + boxes[j, 3] - h))
            if distance <= _TOLERANCE * (min(w, boxes[j, 2]) + min(h, boxes[j, 3])) * 0.5:
                roots[_root(roots, j)] = _root(roots, i)
    for i in range(len(boxes)):
        roots[i] = _root(roots, i)


def strongest(boxes: Array, scores: Array, overlap: float, containment: float = 1.0) -> Array:
    """Return the indices of the boxes that no better one covers, best first (non-maximum suppression).

    One box covers another if they share more than `overlap` of their union or `containment` of the smaller.
    """
    order = np.argsort(-scores, kind="stable")
    kept = _suppress(np.ascontiguousarray(boxes, np.float64), order, overlap, containment)
    return order[:kept]


def merged(boxes: Array, weights: Array, overlap: float) -> tuple[Array, Array]:
    """Return the indices that `strongest` keeps, and for each the weighted mean of the boxes it covers (box voting)."""
    boxes = np.ascontiguousarray(boxes, np.float64)
    kept = strongest(boxes, weights, overlap)
    means = np.zeros((len(kept), 4))
    _vote(boxes, weights.astype(np.float64), kept, overlap, means)
    return kept, means


@inlined
def _covers(boxes: Array, i: int, j: int, overlap: float, containment: float) -> bool:
    x, y, w, h = _box_at(boxes, i)
    shared_width = min(x + w, boxes[j, 0] + boxes[j, 2]) - max(x, boxes[j, 0])
    if shared_width <= 0:
        return False
    shared = shared_width * (min(y + h, boxes[j, 1] + boxes[j, 3]) - max(y, boxes[j, 1]))
    other = boxes[j, 2] * boxes[j, 3]
    return bool(shared > overlap * (w * h + other - shared) or shared > containment * min(w * h, other))


@kernel
def _suppress(boxes: Array, order: Array, overlap: float, containment: float) -> int:
    """Move the boxes that are kept to the front of `order`, and return how many there are."""
    kept = 0
    for i in order:
        for j in order[:kept]:
            if _covers(boxes, i, j, overlap, containment):
                break
        else:
            order[kept] = i
            kept += 1
    return kept


@kernel
def _vote(boxes: Array, weights: Array, kept: Array, overlap: float, means: Array) -> None:
    for place in range(len(kept)):
        total = 0.0
        for i in range(len(boxes)):
            if i == kept[place] or _covers(boxes, i, kept[place], overlap, 1.0):
                total += weights[i]
                for column in range(4):
                    means[place, column] += (boxes[i, column] - means[place, column]) * weights[i] / total
