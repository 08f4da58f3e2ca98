"""Moves faces' boxes by correlation between two scans, which needs no worker."""

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.faces.alignment import warp
from streamd.geometry import Box, centre_of, shifted, size_of

_FACE = 24
"""Faces are scaled to this many pixels across."""
_REACH = 8
"""How many of those pixels a face may move in a frame."""
_MIN_CORRELATION = 0.75
"""A little stricter than the tracker's test of whether someone else may have taken a face's place."""


class Follower:
    def __init__(self, luma: Image, boxes: dict[int, Box]) -> None:
        self._shape = luma.shape
        self._boxes = boxes
        self._templates = {key: _patch_around(luma, box)[_REACH:-_REACH, _REACH:-_REACH] for key, box in boxes.items()}

    def follow(self, luma: Image) -> dict[int, Box] | None:
        """Return the new boxes, or none of them if no face has moved. Return None if any face was lost."""
        if luma.shape != self._shape:
            return None
        moved = {}
        for key, box in self._boxes.items():
            scores = cv2.matchTemplate(_patch_around(luma, box), self._templates[key], cv2.TM_CCOEFF_NORMED)
            _, best, _, (x, y) = cv2.minMaxLoc(scores)
            if best < _MIN_CORRELATION or not (0 < x < 2 * _REACH and 0 < y < 2 * _REACH):
                return None
            step = size_of(box) / _FACE
            moved[key] = shifted(box, (x - _REACH) * step, (y - _REACH) * step)
        before = self._boxes
        self._boxes = moved
        return moved if moved != before else {}


def _patch_around(luma: Image, box: Box) -> Array:
    """Cut out and scale the box's surroundings, without the broad shading that all faces in one light share."""
    zoom = _FACE / size_of(box)
    (x, y) = centre_of(box)
    side = _FACE + 2 * _REACH
    pixels = warp(luma, np.array([[zoom, 0, side / 2 - x * zoom], [0, zoom, side / 2 - y * zoom]]), side)
    return cv2.subtract(pixels, cv2.blur(pixels, (9, 9)), dtype=cv2.CV_32F)
