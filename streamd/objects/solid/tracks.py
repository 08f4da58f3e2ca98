"""`find_tracks` matches affine regions between views, and chains the matches into tracks."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from streamd.arrays import Array, Image
from streamd.objects import scale_space
from streamd.objects.descriptors import frames_of, inverses, scales_of
from streamd.objects.index import exact_neighbours
from streamd.objects.keypoints import find_features
from streamd.objects.pictures import Pyramid, size_of
from streamd.objects.regions import adapt_shapes, describe

_BLOBS = 1500
_CORNERS = 600
_PARTNERS = 4
_REGIONS_TO_RANK_PAIRS = 400
_RATIO = 0.85
_FEWEST_MATCHES = 15
_SAME_PLACE = 1.5


@dataclass(frozen=True)
class Observations:
    """Holds one row for each view of each track."""

    views: Array
    tracks: Array
    seen: Array
    """Positions count from the middle of the picture."""

    def __getitem__(self, rows: Array) -> "Observations":
        return Observations(views=self.views[rows], tracks=self.tracks[rows], seen=self.seen[rows])


def find_tracks(pictures: Sequence[Image]) -> Observations:
    """Return the tracks through grey pictures, which may come in any order."""
    regions = list(map(affine_regions, pictures))
    counts = list(map(len, regions))
    firsts = np.cumsum(counts) - counts
    links = [np.empty((0, 2), int)]
    for first, found in zip(firsts, regions, strict=True):
        links.append(KDTree(found["xy"]).query_pairs(_SAME_PLACE, output_type="ndarray") + first)
    links += [_matches(regions[a], regions[b]) + firsts[[a, b]] for a, b in _likely_pairs(regions)]
    ends = np.concatenate(links).T
    _, tracks = connected_components(coo_array((np.ones(ends.shape[1]), ends), (sum(counts),) * 2), directed=False)
    views = np.repeat(np.arange(len(pictures)), counts)
    seen = np.concatenate(
        [found["xy"] - size_of(picture) / 2 for found, picture in zip(regions, pictures, strict=True)]
    )

    # Merge each track's regions within one view, and drop those that lie too far apart.
    keys = tracks * len(pictures) + views
    _, rows, groups, sizes = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
    middles = np.column_stack([np.bincount(groups, axis) / sizes for axis in seen.T])
    is_ambiguous = np.bincount(groups, np.linalg.norm(seen - middles[groups], axis=1) > 2 * _SAME_PLACE) > 0
    observations = Observations(views=views[rows], tracks=tracks[rows], seen=middles)[~is_ambiguous]
    observations = observations[np.bincount(observations.tracks)[observations.tracks] > 1]
    return Observations(
        views=observations.views, tracks=np.unique(observations.tracks, return_inverse=True)[1], seen=observations.seen
    )


def affine_regions(picture: Image) -> Array:
    """Return the `FEATURE`s of DoG and Harris-Laplace regions, adapted in shape."""
    blobs = find_features(picture, "dog", 0.75, _BLOBS)
    blobs = blobs[np.sort(np.unique(blobs["xy"], axis=0, return_index=True)[1])]
    corners = scale_space.harris_laplace(picture)[:_CORNERS]
    scales = np.concatenate([scales_of(blobs["frame"].astype(float)), corners[:, 2]])
    pyramid = Pyramid(picture)
    xy = np.concatenate([blobs["xy"], corners[:, :2]])
    return describe(pyramid, *adapt_shapes(pyramid, xy, frames_of(scales, np.zeros(len(xy)))))


def _likely_pairs(regions: list[Array]) -> list[tuple[int, int]]:
    """Pair each view with the next, and with those that its strongest regions match best."""
    likeness = np.zeros((len(regions),) * 2)
    for a, b in combinations(range(len(regions)), 2):
        matches = _distinctive(regions[a][:_REGIONS_TO_RANK_PAIRS], regions[b][:_REGIONS_TO_RANK_PAIRS])
        likeness[[a, b], [b, a]] = len(matches)
    pairs = {(a, int(b)) for a, row in enumerate(likeness) for b in np.argsort(-row)[:_PARTNERS]}
    pairs |= {(a, (a + 1) % len(regions)) for a in range(len(regions))}
    return sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]})


def _distinctive(first_regions: Array, second_regions: Array) -> Array:
    """Return (N, 2) pairs of rows that pass the ratio test against the nearest region at another place."""
    if min(len(first_regions), len(second_regions)) < _FEWEST_MATCHES:
        return np.empty((0, 2), int)
    nearest, squared_distances = exact_neighbours(first_regions["descriptor"], second_regions["descriptor"], 4)
    elsewhere = np.linalg.norm(second_regions["xy"][nearest] - second_regions["xy"][nearest[:, :1]], axis=2) > 4
    elsewhere[:, -1] = True
    (rows,) = np.nonzero(
        squared_distances[:, 0] < _RATIO**2 * squared_distances[np.arange(len(first_regions)), elsewhere.argmax(1)]
    )
    return np.column_stack([rows, nearest[rows, 0]])


def _matches(first_regions: Array, second_regions: Array) -> Array:
    """Return (N, 2) pairs of rows that agree with their neighbours' shapes and with the epipolar geometry."""
    pairs = _distinctive(first_regions, second_regions)
    no_pairs = np.empty((0, 2), int)
    if len(pairs) < _FEWEST_MATCHES:
        return no_pairs
    first = first_regions[pairs[:, 0]]
    second = second_regions[pairs[:, 1]]
    local = second["frame"].astype(float) @ inverses(first["frame"].astype(float))
    distances, near = KDTree(first["xy"]).query(first["xy"], 12)
    expected = second["xy"][:, None] + (first["xy"][near] - first["xy"][:, None]) @ local.transpose(0, 2, 1)
    kept = ((np.linalg.norm(expected - second["xy"][near], axis=2) < 1 + 0.3 * distances) & (distances > 3)).sum(1) >= 3
    # Behind a turntable the room stands still, and is no part of the object.
    kept &= np.linalg.norm(first["xy"] - second["xy"], axis=1) > 1
    if kept.sum() < _FEWEST_MATCHES:
        return no_pairs
    fundamental, inliers = cv2.findFundamentalMat(first["xy"][kept], second["xy"][kept], cv2.FM_RANSAC, 1.5, 0.999, 500)
    return no_pairs if fundamental is None or inliers.sum() < _FEWEST_MATCHES else pairs[kept][inliers.ravel() > 0]
