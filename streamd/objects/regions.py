"""This module gives regions their affine shape (Mikolajczyk and Schmid, 2004), direction and SIFT descriptor.

Shape adaptation keeps the detector's place and scale, where the paper chooses both again at each step.
"""

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.objects.descriptors import as_features, determinants, frames_of, scales_of
from streamd.objects.model import FEATURE
from streamd.objects.pictures import Pyramid
from streamd.objects.scale_space import peak_offset

_SIGMA = 1.6
"""This is a keypoint's scale, in the pixels of its patch."""
_SMALL_PATCH = 19
_DESCRIBED_PATCH = 27
_DIRECTIONS = 36
_MOST_ELONGATION = 5


def adapt_shapes(pyramid: Pyramid, xy: Array, frames: Array) -> tuple[Array, Array]:
    """Return the positions of the regions whose gradients could be made isotropic, and the frames that do it."""
    for _ in range(4):
        if not len(xy):
            break
        dx, dy = _gradients(pyramid, xy, frames, 0.6 * _SIGMA, 2.2 * _SIGMA)
        xx, mixed, yy = ((a * b).sum(1, dtype=float) for a, b in ((dx, dx), (dx, dy), (dy, dy)))
        root = np.sqrt(np.maximum(xx * yy - mixed**2, 0)) + 1e-6
        whitening = np.stack([yy + root, -mixed, -mixed, xx + root], -1).reshape(-1, 2, 2)
        frames = frames @ (whitening / scales_of(whitening)[:, None, None])
        kept = (frames**2).sum((1, 2)) < (_MOST_ELONGATION + 1 / _MOST_ELONGATION) * determinants(frames)
        xy = xy[kept]
        frames = frames[kept]
    return xy, frames


def describe(pyramid: Pyramid, xy: Array, frames: Array) -> Array:
    """Return a `FEATURE` for each strong direction of each region, in the regions' order."""
    if not len(xy):
        return np.empty(0, FEATURE)
    regions, angles = _directions(pyramid, xy, frames)
    xy = xy[regions]
    frames = frames[regions] @ frames_of(np.ones(len(angles)), angles)
    # OpenCV describes only upright circles, so it is given a strip of rectified patches.
    strip = _patches(pyramid, xy, frames, _DESCRIBED_PATCH).reshape(-1, _DESCRIBED_PATCH)
    middle = _DESCRIBED_PATCH // 2
    keypoints = [cv2.KeyPoint(middle, middle + row * _DESCRIBED_PATCH, 2 * _SIGMA, 0) for row in range(len(xy))]
    return as_features(xy, frames, cv2.SIFT.create(nOctaveLayers=1).compute(strip, keypoints)[1])


def _offsets(side: int) -> Array:
    """Return each pixel's x and y from a patch's middle, as (2, side²)."""
    return np.asarray(np.indices((side, side), np.float32)[::-1].reshape(2, -1) - side // 2)


def _patches(pyramid: Pyramid, xy: Array, frames: Array, side: int) -> Array:
    """Return each region's rectified patch, as (N, side²) grey values."""
    steps = (frames / _SIGMA).astype(np.float32)
    levels = np.log2(np.maximum(scales_of(steps), 1)).astype(int)
    patches = np.empty((len(xy), side * side), np.uint8)
    for level in np.unique(levels):
        picture, scale = pyramid.level(level)
        chosen = levels == level
        places = (steps[chosen] @ _offsets(side) + xy[chosen, :, None]) * scale[:, None] - 0.5
        x, y = places.transpose(1, 0, 2).astype(np.float32, order="C")
        patches[chosen] = cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return patches


def _gradients(pyramid: Pyramid, xy: Array, frames: Array, blur: float, window: float) -> tuple[Array, Array]:
    """Return (N, pixels) gradients along x and y, weighted so that their products fall under a Gaussian of `window`."""
    strip = _patches(pyramid, xy, frames, _SMALL_PATCH).reshape(-1, _SMALL_PATCH).astype(np.float32)
    smooth = cv2.GaussianBlur(strip, (7, 7), blur)
    radii = np.hypot(*_offsets(_SMALL_PATCH))
    is_inside = radii < _SMALL_PATCH // 2 - 1.5  # The blur mixes the outer pixels with the next patch.
    weights = np.exp(-((radii / window) ** 2) / 4) * is_inside
    dx, dy = (cv2.Sobel(smooth, -1, *order, ksize=1).reshape(len(xy), -1) * weights for order in ((1, 0), (0, 1)))
    return dx, dy


def _directions(pyramid: Pyramid, xy: Array, frames: Array) -> tuple[Array, Array]:
    """Return, for each strong direction, its region's row and its angle in radians within that region's frame."""
    dx, dy = _gradients(pyramid, xy, frames, _SIGMA, 1.2 * _SIGMA)
    bins = np.rint(np.arctan2(dy, dx) * (_DIRECTIONS / (2 * np.pi))).astype(int) % _DIRECTIONS
    bins += _DIRECTIONS * np.arange(len(xy))[:, None]
    votes = np.bincount(bins.ravel(), np.hypot(dx, dy).ravel(), len(xy) * _DIRECTIONS).reshape(len(xy), -1)
    for _ in range(3):
        votes = np.roll(votes, 1, 1) + 2 * votes + np.roll(votes, -1, 1)
    before = np.roll(votes, 1, 1)
    after = np.roll(votes, -1, 1)
    peaks = (votes >= before) & (votes > after) & (votes >= 0.8 * votes.max(1, keepdims=True))
    peaks[~peaks.any(1), 0] = True
    regions, best = np.nonzero(peaks)
    return regions, (best + peak_offset(before[peaks], votes[peaks], after[peaks])) * (2 * np.pi / _DIRECTIONS)
