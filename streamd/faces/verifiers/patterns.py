"""A pattern is a window prepared as Sung and Poggio did, and Rowley, Baluja and Kanade after them.

An oval mask leaves out the background, the best-fitting plane of brightness is subtracted, and the
histogram is equalised.
"""

import numpy as np

from streamd.arrays import Array
from streamd.cascade.pattern_kernels import equalise_windows

SIDE = 20
PIXELS = 336
_ROWS, _COLUMNS = np.indices((SIDE, SIDE)) - (SIDE - 1) / 2
_RADII = np.abs(_ROWS / 10.2) ** 2.6 + np.abs(_COLUMNS / 9.7) ** 2.6
OVAL = np.sort(_RADII, None)[PIXELS] > _RADII
_INSIDE = np.nonzero(OVAL)
_PLACES = np.array([_ROWS[OVAL], _COLUMNS[OVAL]], np.float32)
_SLOPES = _PLACES / np.square(_PLACES).sum(1, keepdims=True)
"""The oval is symmetric, so each of the plane's slopes is one dot product."""


def patterns_at(pixels: Array, starts: Array, pitch: int) -> Array:
    """Return (N, PIXELS) patterns from -1 to 1, for the windows at `starts` in flat rows of `pitch` bytes."""
    offsets = (_INSIDE[0] * pitch + _INSIDE[1]).astype(np.uint64)
    patterns = np.empty((len(starts), PIXELS), np.float32)
    equalise_windows(pixels, starts.astype(np.uint64), offsets, _PLACES, _SLOPES, patterns)
    return patterns


def patterns_of(windows: Array) -> Array:
    """Return the patterns of (N, SIDE, SIDE) uint8 windows."""
    return patterns_at(windows.ravel(), np.arange(len(windows)) * SIDE * SIDE, SIDE)
