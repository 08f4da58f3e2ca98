"""`dense_matches` grows a few matches between two views over the surface that both show.

Each match proposes its affine map to the grid points around it, as in Kannala and Brandt (2007). A wrong match soon
stops growing, so this connects views that are too far apart for descriptors alone.
"""

from math import sqrt

import cv2
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from streamd.arrays import Array, Image
from streamd.objects.descriptors import scales_of
from streamd.objects.solid.epipolar import epipolar_errors, fundamental_matrix
from streamd.objects.solid.patches import PatchMatches, align, detail_of

_MOST_POINTS = 2500
_CLOSEST_POINTS = 4
_LEAST_TEXTURE = 1
_LEAST_ISOTROPY = 0.2
"""Both bound the smaller eigenvalue of the gradients' second moments: as it is, and as a share of the larger."""
_SEED_CORRELATION = 0.75
_CORRELATION = 0.68
_GUIDED_CORRELATION = 0.6
_MOST_DRIFT = 3
_TRIES = 3
_FEWEST_IN_A_PATCH = 12
_ROUNDS = 2
_FEWEST_TO_GUIDE = 25
_FEWEST_MATCHES = 60
_EPIPOLAR_TOLERANCE = 1.6


class Surface:
    """Holds a grey view, and a grid of points on its textured parts."""

    def __init__(self, picture: Image) -> None:
        self.fine = detail_of(picture, 1)
        self.coarse = detail_of(picture, 2)
        stronger, weaker = cv2.split(cv2.cornerEigenValsAndVecs(self.fine, 13, 3))[:2]
        # A point on the object's outline would slide along it, and match any other outline.
        is_textured = (weaker > _LEAST_TEXTURE) & (weaker > _LEAST_ISOTROPY * stronger)
        self.step = max(round(sqrt(is_textured.sum() / _MOST_POINTS)), _CLOSEST_POINTS)
        self.points = np.argwhere(is_textured[:: self.step, :: self.step])[:, ::-1] * self.step + 0.5
        self._tree = KDTree(self.points)

    def points_near(self, places: Array) -> tuple[Array, Array]:
        """Return pairs of a row of `places` and the number of a grid point beside it."""
        distances, points = self._tree.query(places, 9, distance_upper_bound=1.5 * self.step)
        rows, ranks = np.nonzero(np.isfinite(distances))
        return rows, points[rows, ranks]


def dense_matches(
    first: Surface, second: Surface, likely: PatchMatches, possible: PatchMatches
) -> list[tuple[Array, Array]]:
    """Return, for each of the two views, the numbers of some grid points and their places in the other view.

    The `likely` matches give the epipolar geometry, which then picks more seeds from the `possible` ones. The list is
    empty if the views do not connect.
    """
    _, grown = _grow(first, second, _seeds(first, second, likely), None)
    for _ in range(_ROUNDS):
        if len(grown) < _FEWEST_TO_GUIDE:
            return []
        fundamental = fundamental_matrix(grown)
        near_lines = epipolar_errors(fundamental, possible, most_shape_error=0.5) < 2 * _EPIPOLAR_TOLERANCE
        seeds = grown + _seeds(first, second, possible[near_lines])
        seeds = seeds[epipolar_errors(fundamental, seeds) < _EPIPOLAR_TOLERANCE]
        points, grown = _grow(first, second, seeds, fundamental)
    other_points, back = _grow(second, first, grown.reversed(), fundamental.T)
    return [(points, grown.second), (other_points, back.second)] if len(back) >= _FEWEST_MATCHES else []


def _seeds(first: Surface, second: Surface, guesses: PatchMatches) -> PatchMatches:
    roughly, rough_scores = align(first.coarse, second.coarse, guesses, 2)
    seeds, scores = align(first.fine, second.fine, guesses + roughly[rough_scores > 0.6], 1)
    # Behind a turntable the room stands still, and is no part of the object.
    moves = np.linalg.norm(seeds.first - seeds.second, axis=1) > 1
    order = np.argsort(-scores)
    return seeds[order[((scores > _SEED_CORRELATION) & moves)[order]]]


def _grow(
    first: Surface, second: Surface, seeds: PatchMatches, fundamental: Array | None
) -> tuple[Array, PatchMatches]:
    """Return the numbers of the first view's grid points that could be matched, and their matches."""
    tries = np.zeros(len(first.points), int)
    points = np.empty(0, int)
    grown = seeds[points]
    newest = seeds
    while len(newest):
        parents, near = first.points_near(newest.first)
        is_open = tries[near] < _TRIES
        near, chosen = np.unique(near[is_open], return_index=True)
        guesses = newest[parents[is_open][chosen]].moved_to(first.points[near])
        matches, scores = align(first.fine, second.fine, guesses, 1)
        fits = (scores > (_CORRELATION if fundamental is None else _GUIDED_CORRELATION)) & (
            np.linalg.norm(matches.second - guesses.second, axis=1) < _MOST_DRIFT
        )
        fits &= abs(np.log(scales_of(matches.local) + 1e-9)) < 1
        if fundamental is not None:
            fits &= epipolar_errors(fundamental, matches) < _EPIPOLAR_TOLERANCE
        tries[near] += np.where(fits, _TRIES, 1)
        (best,) = np.nonzero(fits)
        best = best[np.argsort(-scores[best])]
        newest = matches[best]
        grown += newest
        points = np.concatenate([points, near[best]])
    kept = _patch_sizes(grown, first.step) >= _FEWEST_IN_A_PATCH
    return points[kept], grown[kept]


def _patch_sizes(matches: PatchMatches, step: int) -> Array:
    """Return the size of each match's patch: the matches that are joined to it through neighbours that agree."""
    pairs = KDTree(matches.first).query_pairs(1.5 * step, output_type="ndarray")
    predicted = matches[pairs[:, 0]].moved_to(matches.first[pairs[:, 1]]).second
    agree = np.linalg.norm(predicted - matches.second[pairs[:, 1]], axis=1) < 0.4 * step
    labels = components(pairs[agree], len(matches))
    return np.asarray(np.bincount(labels)[labels])


def components(links: Array, count: int) -> Array:
    """Return a label for each of `count` nodes, which nodes share if (N, 2) links join them."""
    graph = coo_array((np.ones(len(links)), links.T), (count, count))
    return np.asarray(connected_components(graph, directed=False)[1])
