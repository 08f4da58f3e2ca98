"""Remembers how a camera's scene has looked, to tell somebody who has come from a coat or a poster."""

from dataclasses import dataclass
from math import ceil

import cv2

from streamd.arrays import Image
from streamd.geometry import Box

_EVERY = 1.0
_OLDEST = 1200.0
"""Seconds. Whatever has not stirred for about this long has become part of the scene."""
_SAME_PATCH = 0.9
"""The least correlation between two looks at one thing. It does not depend on the light's strength."""
_NOISE = 3.0
"""Grey levels. Two patches that are no further apart match, even if they are too plain to correlate."""


@dataclass(frozen=True)
class Thumbnail:
    """A frame's luma, much reduced. `size` is the frame's own width and height."""

    time: float
    cells: Image
    size: tuple[int, int]

    def matches(self, other: "Thumbnail", box: Box) -> bool:
        """Return whether the box holds the same thing in both."""
        across = self.cells.shape[1] / self.size[0]
        down = self.cells.shape[0] / self.size[1]
        x, y, width, height = box
        rows = slice(max(int(y * down), 0), max(ceil((y + height) * down), 1))
        columns = slice(max(int(x * across), 0), max(ceil((x + width) * across), 1))
        if other.cells.shape != self.cells.shape or not (first := self.cells[rows, columns]).size:
            return False
        second = other.cells[rows, columns]
        mean, spread = (figure.item() for figure in cv2.meanStdDev(first))
        other_mean, other_spread = (figure.item() for figure in cv2.meanStdDev(second))
        # This is the variance of the patches' difference, which gives their covariance.
        apart = cv2.norm(first, second, cv2.NORM_L2SQR) / first.size - (mean - other_mean) ** 2
        covariance = (spread**2 + other_spread**2 - apart) / 2
        return bool(covariance > _SAME_PATCH * spread * other_spread or apart < _NOISE**2)


class Scenery:
    """It keeps about a dozen thumbnails, which lie the further apart the older they are."""

    def __init__(self) -> None:
        self._kept: list[Thumbnail] = []

    @property
    def since(self) -> float:
        """The earliest time that is remembered."""
        return self._kept[0].time

    def observe(self, thumbnail: Thumbnail) -> None:
        kept = self._kept
        now = thumbnail.time
        if kept and (kept[-1].cells.shape != thumbnail.cells.shape or now < kept[-1].time):
            kept.clear()
        if kept and now - kept[-1].time < _EVERY:
            return
        kept.append(thumbnail)
        for index in range(len(kept) - 2, 0, -1):
            if now - kept[index - 1].time < 2 * (now - kept[index + 1].time):
                del kept[index]
        if len(kept) > 1 and now - kept[1].time > _OLDEST:
            del kept[0]

    def holds(self, box: Box, seen: Thumbnail, since: float) -> bool:
        """Return whether what the box shows was there before `since`, or at the earliest time that is remembered."""
        earlier = [thumbnail for thumbnail in self._kept if thumbnail.time < since - _EVERY] or self._kept[:1]
        return any(seen.matches(thumbnail, box) for thumbnail in earlier)

    def has_light_changed(self, seen: Thumbnail) -> bool:
        """Return whether the whole scene differs from a few seconds ago, so that everything in it looks new."""
        before = next((kept for kept in reversed(self._kept) if seen.time - kept.time > 3 * _EVERY), None)
        if before is None or before.cells.shape != seen.cells.shape:
            return False
        _, changed = cv2.threshold(cv2.absdiff(seen.cells, before.cells), 4 * _NOISE, 1, cv2.THRESH_BINARY)
        return 2 * cv2.countNonZero(changed) > changed.size
