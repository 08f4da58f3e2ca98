"""Runs FastestDet (Xuehao Ma), a one-megabyte detector of COCO's classes, and keeps the people, cats and dogs."""

from pathlib import Path

import numpy as np

from streamd.arrays import Array, Image
from streamd.bodies.body import KEEP_SCORE, Body, colours_of
from streamd.geometry import Region, areas, as_box, intersections
from streamd.models.network import Network

_FIRST_CLASS = 5
"""The channel of COCO's first class. Before it come objectness, two offsets, width and height."""
_PERSON = 0
_CAT = 15
_DOG = 16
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
        classes = cells[_FIRST_CLASS:]
        animal = classes[_CAT] + classes[_DOG]
        wanted = np.maximum(classes[_PERSON], animal)
        scores = cells[0] ** 0.6 * wanted**0.4
        rows, columns = np.nonzero(scores >= KEEP_SCORE)
        is_likeliest = wanted[rows, columns] >= classes[:, rows, columns].max(0)
        rows = rows[is_likeliest]
        columns = columns[is_likeliest]
        if not len(rows):
            return []
        centres = (np.column_stack([columns, rows]) + np.tanh(cells[1:3, rows, columns].T)) / len(scores)
        sizes = 1 / (1 + np.exp(-cells[3:5, rows, columns].T))
        top_left = np.clip(centres - sizes / 2, 0, 0.99)
        boxes = np.hstack([top_left, np.clip(centres + sizes / 2, top_left + 0.01, 1) - top_left])
        found = scores[rows, columns]
        is_animal = animal[rows, columns] > classes[_PERSON, rows, columns]
        return [
            Body(
                box=as_box(boxes[index] * (width, height, width, height) + (x, y, 0, 0)),
                score=float(found[index]),
                colours=colours_of(picture, as_box(boxes[index] * len(picture))),
                is_animal=bool(is_animal[index]),
            )
            for index in _distinct(boxes, found, is_animal)
        ]


def _distinct(boxes: Array, scores: Array, is_animal: Array) -> list[int]:
    """Return the indices of the boxes that neither overlap a better one nor are part of one, best first."""
    shared = intersections(boxes, boxes)
    own = areas(boxes)[:, None]
    is_part = (shared > _PART_OF_BODY * np.minimum(own, own.T)) & (is_animal == is_animal[:, None])
    repeats = (shared > _SAME_BODY * (own + own.T - shared)) | is_part
    kept: list[int] = []
    for index in np.argsort(-scores).tolist():
        if not repeats[index, kept].any():
            kept.append(index)
    return kept
