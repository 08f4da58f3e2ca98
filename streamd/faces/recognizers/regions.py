"""The recognizer `attributes` describes each region of a face by its edge directions, binary patterns and colour."""

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.faces.alignment import SIDE

_CELL = 8
_CELLS = SIDE // _CELL
_DIRECTIONS = 12
_PATTERNS = 16
_CELL_OF_PIXEL = np.add.outer(np.arange(SIDE) // _CELL * _CELLS, np.arange(SIDE) // _CELL)

REGIONS = {
    "hair": np.s_[0:6:2, 1:7:2],
    "eyes": np.s_[4:8, 2:7],
    "nose": np.s_[7:10, 3:7],
    "mouth": np.s_[10:14, 3:7],
    "whole": np.s_[3::2, 1:7:2],
}
"""Each region is given as rows and columns of cells in the face's left half.

A region that takes every second cell takes the mean of four cells each time.
"""


def region_features(faces: Array) -> list[Array]:
    """Return (N, features) for each of `REGIONS`, from (N, 112, 112, 3) BGR faces.

    The features are the mean over a face and its mirror image.
    """
    rows = []
    for face in faces:
        cells = (_cell_features(face) + _cell_features(cv2.flip(face, 1))) / 2
        pooled = cv2.blur(cells, (2, 2), anchor=(0, 0))
        rows.append([(pooled if place[0].step else cells)[place].ravel() for place in REGIONS.values()])
    return [np.array(region) for region in zip(*rows, strict=True)]


def _cell_features(face: Image) -> Array:
    brightness = np.sqrt(cv2.cvtColor(face, cv2.COLOR_BGR2GRAY) + np.float32(4))
    fine = cv2.GaussianBlur(brightness, (0, 0), 0.8)
    coarse = cv2.GaussianBlur(brightness, (0, 0), 2)
    features = [
        _edge_histograms(fine),
        _pattern_histograms(fine, 2),
        _pattern_histograms(coarse, 5),
        _cell_colours(face),
    ]
    return np.dstack(features).astype(np.float32)


def _histograms(bins: Array, count: int, weights: Array | None = None) -> Array:
    slots = (_CELL_OF_PIXEL * count + bins).ravel()
    flat = np.bincount(slots, None if weights is None else weights.ravel(), _CELLS**2 * count)
    return flat.reshape(_CELLS, _CELLS, count) / _CELL**2


def _edge_histograms(brightness: Array) -> Array:
    """Return each cell's histogram of edge directions. A pixel's vote is shared between the two nearest bins."""
    across, down = (cv2.Sobel(brightness, cv2.CV_32F, *axis, ksize=1) for axis in ((1, 0), (0, 1)))
    strength, angle = cv2.cartToPolar(across, down)
    strength /= cv2.blur(strength, (21, 21)) + 0.05
    position = angle * np.float32(_DIRECTIONS / (2 * np.pi))
    lower_bin = position.astype(np.int32)
    upper_share = strength * (position - lower_bin)
    lower = _histograms(lower_bin % _DIRECTIONS, _DIRECTIONS, strength - upper_share)
    return np.asarray(np.sqrt(lower + _histograms((lower_bin + 1) % _DIRECTIONS, _DIRECTIONS, upper_share)))


def _pattern_histograms(brightness: Array, radius: int) -> Array:
    """Return each cell's histogram of which four neighbours, `radius` away, are brighter than a pixel."""
    padded = cv2.copyMakeBorder(brightness, radius, radius, radius, radius, cv2.BORDER_REFLECT)
    codes = np.zeros(brightness.shape, np.uint8)
    for y, x in ((0, 1), (1, 0), (1, 2), (2, 1)):
        codes = 2 * codes + (padded[y * radius :, x * radius :][:SIDE, :SIDE] > brightness)
    return 0.6 * np.sqrt(_histograms(codes, _PATTERNS))


def _cell_colours(face: Image) -> Array:
    """Return each cell's colour relative to the middle of the face, which removes the colour of the light."""
    logs = np.log(cv2.resize(face, (_CELLS, _CELLS), interpolation=cv2.INTER_AREA) + np.float32(12))
    blue, green, red = np.moveaxis(logs - logs[7:11, 4:10].mean((0, 1)), 2, 0)
    return np.dstack([0.3 * green, red - green, blue - green])
