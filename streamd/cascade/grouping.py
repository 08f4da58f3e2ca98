"""From many accepted windows to one box for each object."""

import numpy as np

from streamd.arrays import Array
from streamd.simd.jit import inlined, kernel

_NEAR = 0.2


def group(boxes: Array, min_neighbors: int) -> tuple[Array, Array]:
    """OpenCV's rule: the mean of each cluster of more than `min_neighbors` (N, 4) boxes, and its size.

    A cluster that lies within a stronger one is dropped.
    """
    boxes = np.ascontiguousarray(boxes[np.argsort(boxes[:, 0], kind="stable")], np.int64)
    roots = np.arange(len(boxes))
    _cluster(boxes, roots)
    _, labels, sizes = np.unique(roots, return_inverse=True, return_counts=True)
    totals = np.zeros((len(sizes), 4), np.int64)
    np.add.at(totals, labels, boxes)
    means = np.rint(totals.astype(np.float32) * (np.float32(1) / sizes.astype(np.float32))[:, None])
    means, sizes = means[sizes > min_neighbors].astype(np.int32), sizes[sizes > min_neighbors]
    slack = np.rint(means[:, 2:] * _NEAR)
    starts, ends = means[:, :2], means[:, :2] + means[:, 2:]
    kept = np.ones(len(means), bool)
    for outer in range(len(means)):
        within = ((starts >= starts[outer] - slack[outer]) & (ends <= ends[outer] + slack[outer])).all(1)
        within[outer] = False
        kept &= ~(within & ((sizes[outer] > np.maximum(sizes, 3)) | (sizes < 3)))
    return means[kept], sizes[kept]


@inlined
def _root(roots: Array, index: int) -> int:
    while roots[index] != index:
        roots[index] = roots[roots[index]]
        index = roots[index]
    return index


@kernel
def _cluster(boxes: Array, roots: Array) -> None:
    """Join boxes, sorted by x, whose edges all lie near each other's."""
    for i in range(len(boxes)):
        x, y, w, h = boxes[i, 0], boxes[i, 1], boxes[i, 2], boxes[i, 3]
        for j in range(i + 1, len(boxes)):
            dx, dy = boxes[j, 0] - x, boxes[j, 1] - y
            if dx > _NEAR * (w + h) * 0.5:
                break
            apart = max(dx, abs(dy), abs(dx + boxes[j, 2] - w), abs(dy + boxes[j, 3] - h))
            if apart <= _NEAR * (min(w, boxes[j, 2]) + min(h, boxes[j, 3])) * 0.5:
                roots[_root(roots, j)] = _root(roots, i)
    for i in range(len(boxes)):
        roots[i] = _root(roots, i)


def strongest(boxes: Array, scores: Array, overlap: float, containment: float = 1.0) -> Array:
    """Indices of the boxes that no better one covers, best first (non-maximum suppression).

    One covers another if they share more than `overlap` of their union or `containment` of the smaller.
    """
    order = np.argsort(-scores, kind="stable")
    return order[: _suppress(np.ascontiguousarray(boxes, np.float64), order, overlap, containment)]


@kernel
def _suppress(boxes: Array, order: Array, overlap: float, containment: float) -> int:
    kept = 0
    for i in order:
        x, y, w, h = boxes[i, 0], boxes[i, 1], boxes[i, 2], boxes[i, 3]
        for j in order[:kept]:
            across = min(x + w, boxes[j, 0] + boxes[j, 2]) - max(x, boxes[j, 0])
            if across > 0:
                shared = across * (min(y + h, boxes[j, 1] + boxes[j, 3]) - max(y, boxes[j, 1]))
                other = boxes[j, 2] * boxes[j, 3]
                if shared > overlap * (w * h + other - shared) or shared > containment * min(w * h, other):
                    break
        else:
            order[kept] = i
            kept += 1
    return kept
