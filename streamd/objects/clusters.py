"""Matches vote in broad bins for a view's position, scale and angle. This is Lowe's Hough transform (2004)."""

import numpy as np

from streamd.arrays import Array
from streamd.objects.descriptors import angles_of, scales_of
from streamd.objects.matching import Matches

_ANGLES = 12
_POSITION_BIN = 0.25
"""A bin's width is this share of the view's longer side, as it would appear in the scene."""
_NEAREST_TWO = np.indices((2, 2, 2, 2)).reshape(4, 1, 16)
"""A match votes for the two nearest bins in each of four dimensions, which makes 16 votes."""


class Clusters:
    """Hands out the bins of matches, the one with most weight first."""

    def __init__(self, matches: Matches, sizes: Array, fewest: int) -> None:
        """`sizes` holds the width and height of every view. A cluster has at least `fewest` matches."""
        size = sizes[matches.view]
        centres = matches.in_scene + np.einsum("nij,nj->ni", matches.local, size / 2 - matches.in_view)
        octave = _lower_bin(np.log2(scales_of(matches.local)))[:, None] + _NEAREST_TWO[0]
        angle = (_lower_bin(angles_of(matches.local) * _ANGLES / (2 * np.pi))[:, None] + _NEAREST_TWO[1]) % _ANGLES
        width = _POSITION_BIN * size.max(1)[:, None] * np.exp2(octave + 0.5)
        x, y = (_lower_bin(centres[:, axis, None] / width) + _NEAREST_TWO[2 + axis] for axis in (0, 1))
        # One integer names each bin: the view, then 6 bits of scale, 4 of angle, and 12 each of x and y.
        keys = matches.view[:, None].astype(np.int64) << 34 | (octave & 63) << 28 | angle << 24
        keys |= (x & 4095) << 12 | (y & 4095)
        _, bins, counts = np.unique(keys.ravel(), return_inverse=True, return_counts=True)
        (votes,) = np.nonzero(counts[bins] >= fewest)
        self._voters = votes // 16
        self._bins = (np.cumsum(counts >= fewest) - 1)[bins[votes]]
        self._weights = matches.weight
        self._fewest = fewest
        self.clustered = len(np.unique(self._voters))
        """This many matches are in some cluster."""

    def pop(self) -> Array | None:
        """Return the rows of the matches in the best bin, and withdraw their votes.

        Return None if no cluster is left.
        """
        if not len(self._bins):
            return None
        weights = np.bincount(self._bins, self._weights[self._voters]) * (np.bincount(self._bins) >= self._fewest)
        if not weights.any():
            return None
        members = self._voters[self._bins == weights.argmax()]
        self.withdraw(members)
        return np.asarray(members)

    def withdraw(self, rows: Array) -> None:
        """Remove all votes of these matches."""
        voting = np.ones(len(self._weights), bool)
        voting[rows] = False
        kept = voting[self._voters]
        self._voters = self._voters[kept]
        self._bins = self._bins[kept]


def consistent_matches(cluster: Matches, slack: float) -> Matches:
    """Return the largest part of a cluster that lies where one of its matches predicts, within `slack` pixels."""
    seeds = cluster[np.argsort(-cluster.weight)[:24]]
    offsets = (cluster.in_view - seeds.in_view[:, None]) @ seeds.local.transpose(0, 2, 1)
    errors = np.linalg.norm(seeds.in_scene[:, None] + offsets - cluster.in_scene, axis=2)
    agree = errors < slack + 0.3 * np.linalg.norm(offsets, axis=2)
    return cluster[agree[(agree @ cluster.weight).argmax()]]


def fit_affine(matches: Matches) -> Array:
    """Fit the 3×3 affine map from view to scene by least squares.

    The matches' local maps decide whatever their positions leave open.
    """
    view_centre = matches.in_view.mean(0)
    scene_centre = matches.in_scene.mean(0)
    source = matches.in_view - view_centre
    target = matches.in_scene - scene_centre
    prior = 12.0**2 * len(matches)  # A local map counts as much as points 12 pixels apart.
    linear = (target.T @ source + prior * matches.local.mean(0)) @ np.linalg.inv(source.T @ source + prior * np.eye(2))
    affine = np.eye(3)
    affine[:2, :2] = linear
    affine[:2, 2] = scene_centre - linear @ view_centre
    return affine


def _lower_bin(values: Array) -> Array:
    return np.asarray(np.floor(values - 0.5).astype(np.int64))
