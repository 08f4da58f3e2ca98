"""Runs FastestDet (Xuehao Ma), a one-megabyte detector of COCO's classes, and keeps the people."""

from pathlib import Path

import numpy as np

from streamd.arrays import Array, Image
from streamd.bodies.body import KEEP_SCORE, Body, colours_of
from streamd.geometry import Region, areas, as_box, intersections
from streamd.models.network import Network

_FIRST_CLASS = 5
"""The channel of COCO's first class, which is `person`. Before it come objectness, two offsets, width and height."""
_SAME_BODY = 0.45
_PART_OF_BODY = 0.85


class BodyDetector:
    def __init__(self, path: Path) -> None:
        self._network = Network(path)

    def find(self, picture: Image, region: Region) -> list[Body]:
        """Return the bodies in a frame's region, best first. `picture` is that region as 352×352 BGR."""
        x, y, width, height = region
        batch = picture.transpose(2, 0, 1)[None].astype(np.float32, order="C")
        batch *= 1 / 255
        cells = self._network(batch)[0][0]
        scores = cells[0] ** 0.6 * cells[_FIRST_CLASS] ** 0.4
        rows, columns = np.nonzero(scores >= KEEP_SCORE)
        is_person = cells[_FIRST_CLASS:, rows, columns].argmax(0) == 0
        rows = rows[is_person]
        columns = columns[is_person]
        if not len(rows):
            return []
        centres = (np.column_stack([columns, rows]) + np.tanh(cells[1:3, rows, columns].T)) / len(scores)
        sizes = 1 / (1 + np.exp(-cells[3:5, rows, columns].T))
        top_left = np.clip(centres - sizes / 2, 0, 0.99)
        boxes = np.hstack([top_left, np.clip(centres + sizes / 2, top_left + 0.01, 1) - top_left])
        found = scores[rows, columns]
        return [
            Body(
                box=as_box(boxes[index] * (width, height, width, height) + (x, y, 0, 0)),
                score=float(found[index]),
                colours=colours_of(picture, as_box(boxes[index] * len(picture))),
            )
            for index in _distinct(boxes, found)
        ]


def _distinct(boxes: Array, scores: Array) -> list[int]:
    """Return the indices of the boxes that neither overlap a better one nor lie within it, best first."""
    shared = intersections(boxes, boxes)
    own = areas(boxes)[:, None]
    repeats = (shared > _SAME_BODY * (own + own.T - shared)) | (shared > _PART_OF_BODY * np.minimum(own, own.T))
    kept: list[int] = []
    for index in np.argsort(-scores).tolist():
        if not repeats[index, kept].any():
            kept.append(index)
    return kept
