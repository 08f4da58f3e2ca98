"""The motion gate: which parts of a frame differ from how they looked when they were last scanned.

Comparing with the last scan, not the last frame, catches slow change and frames that were dropped.
"""

from collections.abc import Iterable

import cv2
import numpy as np

from streamd.arrays import Image
from streamd.config.schema import Polygon
from streamd.geometry import Box, Region, merged, surroundings

_CELLS_PER_FACE = 3
_LEAST_CHANGE = 5
_MOST_CHANGE = 14
"""Grey levels. Between them, the threshold follows the picture's noise."""
_EXPOSURE_JUMP = 0.2
_MOST_BLOBS = 200


class MotionGate:
    def __init__(self, min_face: int, masks: Iterable[Polygon] = ()) -> None:
        self._min_face = min_face
        self._masks = list(masks)
        self._shape: tuple[int, ...] = ()
        self._current: Image = np.empty((0, 0), np.uint8)
        self._reference = self._current
        self._changed = self._current
        self._ever_changed = self._current
        """The cells that have changed since `take_changes` was last called."""
        self._unmasked = self._current

    @property
    def cells(self) -> Image:
        """The last frame observed, much reduced."""
        return self._current

    def observe(self, luma: Image) -> bool:
        """Return whether anything in this frame needs scanning."""
        columns, rows = (max(side * _CELLS_PER_FACE // self._min_face, 1) for side in luma.shape[::-1])
        # Sixteen samples a cell tame the noise, at a fraction of the cost of reading every pixel.
        self._current = cv2.resize(cv2.resize(luma, (2 * columns, 2 * rows)), (columns, rows))
        if luma.shape != self._shape or self._reference.shape != self._current.shape:
            self._shape = luma.shape
            self._changed = np.ones_like(self._current)
            self._reference = np.empty((0, 0), np.uint8)
            self._ever_changed = self._changed.copy()
            self._unmasked = self._changed.copy()
            for mask in self._masks:
                cv2.fillPoly(
                    self._unmasked, [np.rint(np.multiply(mask, (columns - 1, rows - 1))).astype(np.int32)], (0,)
                )
            return True
        stride = max(int(np.sqrt(rows * columns / 400)), 1)
        now, before = (
            cells[::stride, ::stride].ravel().astype(np.float32) for cells in (self._current, self._reference)
        )
        middle = len(now) // 2
        gain = float(np.partition((now + 1) / (before + 1), middle)[middle])
        noise = float(np.partition(np.abs(now - gain * before), middle)[middle])
        limit = -1 if abs(gain - 1) > _EXPOSURE_JUMP else min(max(7 * noise, _LEAST_CHANGE), _MOST_CHANGE)
        change = cv2.absdiff(self._current, cv2.convertScaleAbs(self._reference, alpha=gain))
        _, self._changed = cv2.threshold(change, limit, 1, cv2.THRESH_BINARY)
        self._changed &= self._unmasked
        self._ever_changed |= self._changed
        return cv2.countNonZero(self._changed) > 0

    def regions(self) -> list[Region]:
        """Return disjoint parts of the last frame observed that hold its changes, with room for a face."""
        return self._around(self._changed, self._min_face / 3)

    def take_changes(self, margin: float) -> list[Region]:
        """Return disjoint parts that hold every change since the last call, scanned or not."""
        regions = self._around(self._ever_changed, margin)
        self._ever_changed[:] = 0
        return regions

    def changed_boxes(self) -> list[Box]:
        """Return a box around each patch that changed in the last frame observed."""
        return self._boxes(self._changed)

    def _around(self, changed: Image, margin: float) -> list[Region]:
        height, width = self._shape
        return merged(surroundings(box, margin + min(box[2:]) / 8, width, height) for box in self._boxes(changed))

    def _boxes(self, changed: Image) -> list[Box]:
        height, width = self._shape
        if not cv2.countNonZero(changed):
            return []
        grown = cv2.dilate(changed, np.ones((3, 3), np.uint8))
        blobs, _ = cv2.findContours(grown, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        if len(blobs) > _MOST_BLOBS:
            return [(0, 0, width, height)]
        across = width / grown.shape[1]
        down = height / grown.shape[0]
        return [(x * across, y * down, w * across, h * down) for x, y, w, h in map(cv2.boundingRect, blobs)]

    def scanned(self, regions: list[Region]) -> None:
        """These parts of the last frame observed are the new reference."""
        if self._reference.shape != self._current.shape:
            self._reference = self._current.copy()
        across = self._current.shape[1] / self._shape[1]
        down = self._current.shape[0] / self._shape[0]
        for x, y, w, h in regions:
            cells = np.s_[round(y * down) : round((y + h) * down), round(x * across) : round((x + w) * across)]
            self._reference[cells] = self._current[cells]
