"""These functions find and check the epipolar geometry of two views, from matched patches."""

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.objects.solid.patches import PatchMatches

_SAMPLES = 600
_MOST_SCORED = 300
_MOST_SHAPE_ERROR = 0.3
_PERSPECTIVE_GAIN = 1.15
"""Perspective is believed if it fits this much better. Its three more numbers also let it fit wrong patches."""


def fundamental_matrix(matches: PatchMatches) -> Array:
    """Return the 3×3 matrix that fits most matches, by RANSAC. It is that of affine cameras, if they will do."""
    random = np.random.default_rng(0)
    scored = matches[random.permutation(len(matches))[:_MOST_SCORED]]
    rows = np.hstack([matches.second, matches.first])
    hypotheses = _affine_matrices(rows[random.integers(len(rows), size=(_SAMPLES, 4))])
    affine = hypotheses[_support(hypotheses, scored).argmax()]
    if (fits := epipolar_errors(affine, matches) < 1.5).sum() >= 4:
        (affine,) = _affine_matrices(rows[None, fits])
    full, _ = cv2.findFundamentalMat(matches.first, matches.second, cv2.FM_RANSAC, 1, 0.999, 1000)
    if full is not None and _support(full, matches) > _PERSPECTIVE_GAIN * _support(affine, matches):
        return np.asarray(full)
    return np.asarray(affine)


def epipolar_errors(fundamental: Array, matches: PatchMatches, most_shape_error: float = _MOST_SHAPE_ERROR) -> Array:
    """Return each match's distance from its line in the second view, for one matrix or for each of several.

    It is infinite if the match's affine map does not take the lines of one view to those of the other.
    """
    lines = matches.first @ fundamental[..., :2].swapaxes(-1, -2) + fundamental[..., None, :, 2]
    normals = lines[..., :2]
    first_normals = matches.second @ fundamental[..., :2, :2] + fundamental[..., None, 2, :2]
    lengths = np.linalg.norm(normals, axis=-1) + 1e-12
    distances = abs((normals * matches.second).sum(-1) + lines[..., 2]) / lengths
    carried = normals[..., :1] * matches.local[:, 0] + normals[..., 1:] * matches.local[:, 1]
    shape_errors = np.linalg.norm(carried + first_normals, axis=-1) / (np.linalg.norm(first_normals, axis=-1) + 1e-12)
    return np.where(shape_errors < most_shape_error, distances, np.inf)


def _support(fundamental: Array, matches: PatchMatches) -> Array:
    return np.asarray((1 / (1 + epipolar_errors(fundamental, matches) ** 2)).sum(-1))


def _affine_matrices(samples: Array) -> Array:
    """Return the matrix that best fits each of (N, matches, 4) samples, whose rows are x₂, y₂, x₁ and y₁."""
    middles = samples.mean(1)
    normals = np.linalg.svd(samples - middles[:, None], full_matrices=False)[2][:, -1]
    matrices = np.zeros((len(samples), 3, 3))
    matrices[:, :2, 2] = normals[:, :2]
    matrices[:, 2, :2] = normals[:, 2:]
    matrices[:, 2, 2] = -(normals * middles).sum(1)
    return matrices
