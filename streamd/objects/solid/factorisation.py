"""`factorise` finds cameras from the tracks that a few views share (Tomasi and Kanade, 1992), under RANSAC.

A sample is four points. Rothganger's method needs only two regions, but their shapes are far noisier than their
positions.
"""

import numpy as np

from streamd.arrays import Array
from streamd.objects.solid.cameras import Cameras

_SAMPLES = 200
_TOLERANCE = 2.0


def factorise(seen: Array) -> tuple[Cameras, float]:
    """Return the cameras for (tracks, views, 2) positions, and how well depth is determined.

    That measure is the inliers' third singular value.
    """
    rows = seen.reshape(len(seen), -1)
    samples = rows[np.random.default_rng(0).integers(len(rows), size=(_SAMPLES, 4))]
    bases, _ = np.linalg.qr((samples[:, 1:] - samples[:, :1]).transpose(0, 2, 1))
    offsets = rows - samples[:, :1]
    agree = (offsets**2).sum(2) - ((offsets @ bases) ** 2).sum(2) < _TOLERANCE**2 * seen.shape[1]
    inliers = rows[agree[agree.sum(1).argmax()]]
    middle = inliers.mean(0)
    eigenvalues, axes = np.linalg.eigh((inliers - middle).T @ (inliers - middle))
    affine = axes[:, -3:].reshape(-1, 2, 3)
    rotations, scales = nearest_rotations(affine @ euclidean_upgrade(affine))
    return Cameras(rotations=rotations, scales=scales / scales.mean(), shifts=middle.reshape(-1, 2)), float(
        np.sqrt(abs(eigenvalues[-3]))
    )


def euclidean_upgrade(affine: Array) -> Array:
    """Return the 3×3 change of world axes that best gives (N, 2, 3) cameras zero skew and square pixels."""
    upper = np.triu_indices(3)

    def product(first: Array, second: Array) -> Array:
        outer = first[:, :, None] * second[:, None]
        return np.asarray((outer + outer.transpose(0, 2, 1))[:, upper[0], upper[1]])

    across = affine[:, 0]
    down = affine[:, 1]
    conditions = np.concatenate([product(across, across) - product(down, down), 2 * product(across, down)])
    metric = np.zeros((3, 3))
    metric[upper] = np.linalg.svd(conditions)[2][-1]
    metric += metric.T
    values, vectors = np.linalg.eigh(metric * np.sign(np.trace(metric)))
    # Noise can ask for an imaginary depth; any real one will do to start bundle adjustment.
    return np.asarray(vectors * np.sqrt(np.maximum(np.abs(values), 1e-4 * values.max())) @ vectors.T)


def nearest_rotations(affine: Array) -> tuple[Array, Array]:
    """Return the (N, 3, 3) rotations and (N,) scales that are nearest to (N, 2, 3) cameras."""
    left, scales, right = np.linalg.svd(affine, full_matrices=False)
    rows = left @ right
    return np.concatenate([rows, np.cross(rows[:, 0], rows[:, 1])[:, None]], 1), scales.mean(1)
