"""A pattern is a window prepared as Sung and Poggio did, and Rowley, Baluja and Kanade after them.

An oval mask leaves out the background, the best-fitting plane of brightness is subtracted, and the
histogram is equalised.
"""

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.pattern_kernels import equalise_windows

SIDE = 20


class Oval:
    """Makes patterns from the innermost `pixels` pixels of square windows. That number must be a multiple of 8."""

    def __init__(self, side: int, pixels: int) -> None:
        rows, columns = np.indices((side, side)) - (side - 1) / 2
        radii = np.abs(rows / 10.2) ** 2.6 + np.abs(columns / 9.7) ** 2.6
        self.side = side
        self.pixels = pixels
        self.mask = radii < np.sort(radii, None)[pixels]
        self._rows, self._columns = np.nonzero(self.mask)
        self._places = np.array([rows[self.mask], columns[self.mask]], np.float32)
        # The oval is symmetric, so each of the plane's slopes is one dot product.
        self._slopes = self._places / np.square(self._places).sum(1, keepdims=True)

    def patterns_at(self, image: Array, starts: Array, pitch: int) -> Array:
        """Return (N, pixels) patterns from -1 to 1, for the windows at `starts` in flat rows of `pitch` bytes."""
        offsets = (self._rows * pitch + self._columns).astype(np.uint64)
        patterns = np.empty((len(starts), self.pixels), np.float32)
        equalise_windows(image, starts.astype(np.uint64), offsets, self._places, self._slopes, patterns)
        return patterns

    def patterns_of(self, windows: Array) -> Array:
        """Return the patterns of (N, side, side) uint8 windows."""
        return self.patterns_at(windows.ravel(), np.arange(len(windows)) * self.side**2, self.side)


FINE = Oval(SIDE, 336)
COARSE = Oval(SIDE // 2, 88)
"""A screen sees the same windows as its verifier, at half the resolution."""


def halved(gray: Image) -> Image:
    """Return the mean of each 2×2 block of pixels. An odd last row or column is left out."""
    height, width = (side // 2 for side in gray.shape)
    return cv2.resize(gray[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)
