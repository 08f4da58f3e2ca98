"""This module compresses SIFT descriptors to 64 bytes, and does the arithmetic of keypoints' 2×2 frames.

The square root (Arandjelović and Zisserman, 2012) makes Euclidean distance fit histograms. Then only the
low frequencies across the 4×4 cells and around the 8 directions are kept. That comes near to principal
components, but needs no training, so descriptors mean the same in every catalogue.
"""

import numpy as np

from streamd.arrays import Array
from streamd.objects.model import DIMENSIONS, FEATURE

LENGTH = 160
"""A descriptor has this length before it is compressed. It is short enough that a squared distance fits 16 bits."""
_KEPT_BY_HARMONIC = (12, 10, 10, 4, 5)


def _basis() -> Array:
    cosines = np.cos(np.pi * np.outer(np.arange(4), np.arange(4) + 0.5) / 4)
    by_frequency = sorted(np.ndindex(4, 4), key=lambda pair: pair[0] ** 2 + pair[1] ** 2)
    directions = np.arange(8) * np.pi / 4
    rows = [
        np.einsum("i,j,k->ijk", cosines[down], cosines[across], wave(harmonic * directions)).ravel()
        for harmonic, kept in enumerate(_KEPT_BY_HARMONIC)
        for wave in ((np.cos, np.sin) if harmonic % 4 else (np.cos,))
        for down, across in by_frequency[:kept]
    ][1:]  # The first row is the mean, which hardly varies.
    assert len(rows) == DIMENSIONS
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True) * LENGTH, np.float32).T


_BASIS = _basis()


def as_features(xy: Array, frames: Array, sift: Array) -> Array:
    """Return `FEATURE`s from (N, 2) positions, (N, 2, 2) frames and OpenCV's (N, 128) descriptors."""
    features = np.empty(len(xy), FEATURE)
    roots = np.sqrt(sift / np.maximum(sift.sum(1, keepdims=True), 1))
    features["xy"] = xy
    features["frame"] = frames
    features["descriptor"] = np.clip(np.rint(roots @ _BASIS), -127, 127)
    return features


def frames_of(scales: Array, angles: Array) -> Array:
    """Return (N, 2, 2) frames that scale and rotate. Angles are radians, clockwise on the screen."""
    cos = scales * np.cos(angles)
    sin = scales * np.sin(angles)
    return np.stack([cos, -sin, sin, cos], -1).reshape(-1, 2, 2)


def determinants(frames: Array) -> Array:
    return np.asarray(frames[..., 0, 0] * frames[..., 1, 1] - frames[..., 0, 1] * frames[..., 1, 0])


def inverses(frames: Array) -> Array:
    adjugates = np.stack([frames[:, 1, 1], -frames[:, 0, 1], -frames[:, 1, 0], frames[:, 0, 0]], -1)
    return np.asarray(adjugates / determinants(frames)[:, None]).reshape(-1, 2, 2)


def scales_of(frames: Array) -> Array:
    return np.asarray(np.sqrt(np.abs(determinants(frames))))


def angles_of(frames: Array) -> Array:
    """Return the angle of the rotation that is nearest to each frame."""
    return np.asarray(np.arctan2(frames[..., 1, 0] - frames[..., 0, 1], frames[..., 0, 0] + frames[..., 1, 1]))


def transformed(features: Array, affine: Array) -> Array:
    """Return a copy of the features, moved by a 2×3 or 3×3 affine map."""
    result = features.copy()
    result["xy"] = features["xy"] @ affine[:2, :2].T + affine[:2, 2]
    result["frame"] = affine[:2, :2] @ features["frame"].astype(np.float32)
    return result
