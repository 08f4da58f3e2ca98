"""Three keypoint detectors share one scale space here. Each returns rows of x, y and σ, strongest first.

The Laplacian is Lindeberg's (1998), and Harris-Laplace is Mikolajczyk and Schmid's (2001). Salient regions are
Kadir and Brady's (2001), here with Gaussian windows in place of discs, and local maxima in place of clustering.
"""

from collections.abc import Callable, Iterator

import cv2
import numpy as np

from streamd.arrays import Array, Image

_STEPS = 3
_SIGMAS = 1.6 * 2 ** ((np.arange(_STEPS + 2) - 1) / _STEPS)
_GREY_BINS = 8
_WINDOW = 2.0
"""Entropy peaks in a window this much wider than the Laplacian's scale for the same blob."""

_Measure = Callable[[list[Array]], tuple[list[Array], list[Array]]]
"""It takes an octave's levels, and returns what must peak across scales and what must peak across the picture."""


def laplacian(picture: Image) -> Array:
    def measure(levels: list[Array]) -> tuple[list[Array], list[Array]]:
        responses = _laplacians(levels)
        pairs = zip(responses, levels, strict=True)
        return responses, [response * (_roundness(level) > 0) for response, level in pairs]

    return _peaks(picture.astype(np.float32), measure, 2.0)


def harris_laplace(picture: Image) -> Array:
    def cornerness(level: Array, sigma: float) -> Array:
        dx, dy = (cv2.Sobel(level, -1, *order, ksize=1, scale=sigma / 2) for order in ((1, 0), (0, 1)))
        xx, xy, yy = (_blurred(product, 1.4 * sigma) for product in (dx * dx, dx * dy, dy * dy))
        return np.asarray(np.sqrt(np.sqrt(np.maximum(xx * yy - xy * xy - 0.05 * (xx + yy) ** 2, 0))))

    def measure(levels: list[Array]) -> tuple[list[Array], list[Array]]:
        return _laplacians(levels), list(map(cornerness, levels, _SIGMAS.tolist()))

    return _peaks(picture.astype(np.float32), measure, 0.7)


def kadir_brady(picture: Image) -> Array:
    def measure(histograms: list[Array]) -> tuple[list[Array], list[Array]]:
        entropies = [-np.einsum("ijk,ijk->ij", shares, np.log(shares + 1e-6)) for shares in histograms]
        neighbours = zip(histograms, histograms[2:], strict=False)
        changes = [np.einsum("ijk->ij", np.abs(coarser - finer)) for finer, coarser in neighbours]
        changes = [changes[0], *changes, changes[-1]]
        return entropies, [entropy * change for entropy, change in zip(entropies, changes, strict=True)]

    ranks = cv2.equalizeHist(picture).astype(np.float32) * ((_GREY_BINS - 1) / 255)
    memberships = np.maximum(1 - np.abs(ranks[..., None] - np.arange(_GREY_BINS, dtype=np.float32)), 0)
    keypoints = _peaks(memberships, measure, 0.03, _WINDOW)
    return np.asarray(keypoints * (1, 1, 1 / _WINDOW**0.5))


def _blurred(picture: Array, sigma: float) -> Array:
    side = 2 * round(3 * sigma) + 1
    return cv2.GaussianBlur(picture, (side, side), sigma)


def _laplacians(levels: list[Array]) -> list[Array]:
    return [np.abs(cv2.Laplacian(level, -1, scale=sigma**2)) for level, sigma in zip(levels, _SIGMAS, strict=True)]


def _roundness(level: Array) -> Array:
    """Return a value that is negative along edges, where one curvature is over ten times the other."""
    xx, xy, yy = (cv2.Sobel(level, -1, *order) for order in ((2, 0), (1, 1), (0, 2)))
    return np.asarray(12.1 * (xx * yy - xy * xy) - (xx + yy) ** 2)


def _octaves(picture: Array) -> Iterator[tuple[int, list[Array]]]:
    level = _blurred(picture, float(np.sqrt(_SIGMAS[0] ** 2 - 0.25)))
    step = 1
    while min(level.shape[:2]) >= 12:
        levels = [level]
        for extra_blur in np.sqrt(np.diff(_SIGMAS**2)):
            levels.append(_blurred(levels[-1], extra_blur))
        yield step, levels
        level = np.ascontiguousarray(levels[_STEPS][::2, ::2])
        step = 2 * step


def _peaks(picture: Array, measure: _Measure, least: float, finest: float = 1) -> Array:
    rows = [np.empty((0, 4))]
    for step, levels in _octaves(picture):
        if step < finest:
            continue
        by_scale, by_place = measure(levels)
        for number in range(1, _STEPS + 1):
            strength = by_place[number]
            below, here, above = by_scale[number - 1 : number + 2]
            peaks = (strength >= cv2.dilate(strength, np.ones((3, 3), np.uint8))) & (strength > least)
            y, x = np.add(np.nonzero((peaks & (here > below) & (here > above))[2:-2, 2:-2]), 2)
            top = strength[y, x]
            across = x + peak_offset(strength[y, x - 1], top, strength[y, x + 1])
            down = y + peak_offset(strength[y - 1, x], top, strength[y + 1, x])
            sigma = step * _SIGMAS[number] * 2 ** (peak_offset(below[y, x], here[y, x], above[y, x]) / _STEPS)
            rows.append(np.column_stack([across * step + 0.5, down * step + 0.5, sigma, top * np.sqrt(sigma)]))
    keypoints = np.concatenate(rows)
    return keypoints[np.argsort(-keypoints[:, 3], kind="stable"), :3]


def peak_offset(before: Array, peak: Array, after: Array) -> Array:
    """Return how far from the middle sample the parabola through three samples has its top."""
    return np.asarray((after - before) / np.maximum(2 * (2 * peak - before - after), 1e-9))
