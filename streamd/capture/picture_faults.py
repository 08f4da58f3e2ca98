"""Notices a camera that sends frames but shows nothing."""

from math import inf
from typing import Literal, TypeAlias

import cv2
import numpy as np

from streamd.arrays import Image

PictureFault: TypeAlias = Literal["frozen", "covered"]
FAULTS: dict[PictureFault, str] = {
    "frozen": "its picture has frozen",
    "covered": "its picture is blank: the lens is covered, or it is dark",
}
COVERED_AFTER = 5.0
FROZEN_AFTER = 20.0
"""An encoder repeats a still scene exactly, but only until its next key frame."""
_EDGE = 5
_LEAST_EDGES = 0.01
"""Grey levels between neighbouring cells, and their share; a clock drawn by the camera stays below it."""


class PictureWatch:
    def __init__(self) -> None:
        self.fault: PictureFault | None = None
        self._before: Image = np.empty((0, 0), np.uint8)
        self._looked = -inf
        self._changed = 0.0
        self._detailed = 0.0

    def observe(self, cells: Image, now: float) -> None:
        """`cells` is the frame, much reduced. It looks once a second."""
        if now - self._looked < 1:
            return
        if self._looked == -inf:
            self._detailed = now
        if not np.array_equal(cells, self._before):
            self._changed = now
        if np.mean(cv2.morphologyEx(cells, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)) > _EDGE) > _LEAST_EDGES:
            self._detailed = now
        self._looked = now
        self._before = cells
        frozen = now - self._changed >= FROZEN_AFTER
        covered = now - self._detailed >= COVERED_AFTER
        self.fault = "covered" if covered else "frozen" if frozen else None
