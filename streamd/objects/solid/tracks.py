"""`find_tracks` matches affine regions between views, and chains the matches into tracks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations

import cv2
import numpy as np
from scipy.spatial import KDTree

from streamd.arrays import Array, Image
from streamd.objects import scale_space
from streamd.objects.descriptors import frames_of, inverses, scales_of
from streamd.objects.index import exact_neighbours
from streamd.objects.keypoints import find_features
from streamd.objects.pictures import Pyramid, size_of
from streamd.objects.regions import adapt_shapes, describe
from streamd.objects.simulation import tilted_features
from streamd.objects.solid.patches import PatchMatches
from streamd.objects.solid.propagation import Surface, components, dense_matches

_BLOBS = 1500
_CORNERS = 600
_PARTNERS = 4
_REGIONS_TO_RANK_PAIRS = 400
_RATIO = 0.85
_FEWEST_MATCHES = 15
_SAME_PLACE = 1.5
_WELL_MATCHED = 60
"""Two views with fewer matches than this are far apart."""
_PAIRS_TO_TRY = 80
_POSSIBLE = 24
"""This many of a feature's nearest descriptors are checked against the epipolar geometry."""
_TILTS = ((1.5, 4, 500),)
_MOST_SEEDS = 800
_LEAST_OF_BEST_PAIR = 0.2
"""Dense matches count if they are this share of a view's best pair's. Outlines alone give a few by chance."""


@dataclass(frozen=True)
class Observations:
    """Holds one row for each view of each track."""

    views: Array
    tracks: Array
    seen: Array
    """Positions count from the middle of the picture."""

    def __getitem__(self, rows: Array) -> "Observations":
        return Observations(views=self.views[rows], tracks=self.tracks[rows], seen=self.seen[rows])

    def __add__(self, other: "Observations") -> "Observations":
        return Observations(**{name: np.concatenate([rows, vars(other)[name]]) for name, rows in vars(self).items()})


def find_tracks(pictures: Sequence[Image]) -> Iterator[Observations]:
    """Yield two sets of tracks through grey pictures, which may come in any order. The likelier set comes first.

    One has the tracks of matched regions. The other adds dense matches, which are slow but connect distant views.
    """
    regions = list(map(affine_regions, pictures))
    middles = np.array([size_of(picture) / 2 for picture in pictures])
    likeness = _likeness(regions)
    matches = {(a, b): _matches(regions[a], regions[b]) for a, b in _likely_pairs(likeness, _PARTNERS)}
    chained = _chained(regions, matches)
    counts = np.zeros(likeness.shape)
    for (a, b), rows in matches.items():
        counts[[a, b], [b, a]] = len(rows)
    groups = components(np.argwhere(counts >= _WELL_MATCHED), len(pictures))
    is_connected = not groups.any()
    if is_connected:
        yield _as_tracks(chained, middles)
    pairs = _pairs_to_propagate(likeness, counts, groups)
    dense = _propagated(pictures, regions, pairs, int(chained.tracks.max(initial=0)) + 1)
    yield _as_tracks(chained + dense, middles)
    if not is_connected:
        yield _as_tracks(chained, middles)


def _pairs_to_propagate(likeness: Array, counts: Array, groups: Array) -> list[tuple[int, int]]:
    """Return the pairs that may join two groups of well-matched views, and those that tie their views to the rest."""
    # Descriptors hardly say which distant views are neighbours, so more pairs are tried.
    partners = max(_PARTNERS, _PAIRS_TO_TRY // len(likeness))
    pairs = {(a, b) for a, b in _likely_pairs(likeness, partners) if groups[a] != groups[b]}
    for view in {*chain(*pairs)} or range(len(groups)):
        best = np.argsort(-counts[view])[:2].tolist()
        pairs |= {(min(view, other), max(view, other)) for other in best if counts[view, other]}
    return sorted(pairs)


def _as_tracks(observations: Observations, middles: Array) -> Observations:
    """Drop tracks of one view, number the rest, and count positions from each picture's middle."""
    observations = observations[np.bincount(observations.tracks)[observations.tracks] > 1]
    return Observations(
        views=observations.views,
        tracks=np.unique(observations.tracks, return_inverse=True)[1],
        seen=observations.seen - middles[observations.views],
    )


def _propagated(
    pictures: Sequence[Image], regions: list[Array], pairs: list[tuple[int, int]], first_track: int
) -> Observations:
    """Return a track for each grid point of each view, with its places in the views that it could be matched with."""
    surfaces = list(map(Surface, pictures))
    counts = [len(surface.points) for surface in surfaces]
    firsts = first_track + np.cumsum(counts) - counts
    observations = Observations(
        views=np.repeat(np.arange(len(pictures)), counts),
        tracks=first_track + np.arange(sum(counts)),
        seen=np.concatenate([surface.points for surface in surfaces]),
    )
    features = {view: _seed_features(pictures[view], regions[view]) for view in {*chain(*pairs)}}
    found = {(a, b): dense_matches(surfaces[a], surfaces[b], *_guesses(features[a], features[b])) for a, b in pairs}
    sizes = np.zeros((len(pictures),) * 2)
    for (a, b), both_ways in found.items():
        sizes[[a, b], [b, a]] = sum(len(points) for points, _ in both_ways)
    for (a, b), both_ways in found.items():
        if both_ways and sizes[a, b] >= _LEAST_OF_BEST_PAIR * min(sizes[a].max(), sizes[b].max()):
            for own, other, (points, places) in zip((a, b), (b, a), both_ways, strict=True):
                views = np.full(len(points), other)
                observations += Observations(views=views, tracks=firsts[own] + points, seen=places)
    return observations


def _seed_features(picture: Image, regions: Array) -> Array:
    """Return a view's regions, with its keypoints and those of simulated tilts."""
    tilted = tilted_features(picture, "dog", _TILTS, np.full_like(picture, 255), 500**2)
    return np.concatenate([regions, find_features(picture, "dog", 1, _BLOBS), tilted])


def _guesses(first: Array, second: Array) -> tuple[PatchMatches, PatchMatches]:
    """Return the matches with the best ratios, and the nearest few descriptors of every region."""
    nearest, squared_distances = exact_neighbours(first["descriptor"], second["descriptor"], _POSSIBLE)
    rows, ranks = np.nonzero(nearest >= 0)
    possible = _patch_matches(first[rows], second[nearest[rows, ranks]])
    ratios = squared_distances[rows, ranks] / (squared_distances[rows, 3] + 1.0)
    return possible[np.argsort(ratios)[:_MOST_SEEDS]], possible


def _patch_matches(first: Array, second: Array) -> PatchMatches:
    local = second["frame"].astype(float) @ inverses(first["frame"].astype(float))
    return PatchMatches(first=first["xy"].astype(float), second=second["xy"].astype(float), local=local)


def _chained(regions: list[Array], matches: dict[tuple[int, int], Array]) -> Observations:
    """Join the regions that match, or that lie at one place, into tracks."""
    counts = list(map(len, regions))
    firsts = np.cumsum(counts) - counts
    links = [np.empty((0, 2), int)]
    for first, found in zip(firsts, regions, strict=True):
        links.append(KDTree(found["xy"]).query_pairs(_SAME_PLACE, output_type="ndarray") + first)
    links += [rows + firsts[[a, b]] for (a, b), rows in matches.items()]
    tracks = components(np.concatenate(links), sum(counts))
    views = np.repeat(np.arange(len(regions)), counts)
    seen = np.concatenate([found["xy"] for found in regions])

    # Merge each track's regions within one view, and drop those that lie too far apart.
    keys = tracks * len(regions) + views
    _, rows, groups, sizes = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
    middles = np.column_stack([np.bincount(groups, axis) / sizes for axis in seen.T])
    is_ambiguous = np.bincount(groups, np.linalg.norm(seen - middles[groups], axis=1) > 2 * _SAME_PLACE) > 0
    return Observations(views=views[rows], tracks=tracks[rows], seen=middles)[~is_ambiguous]


def affine_regions(picture: Image) -> Array:
    """Return the `FEATURE`s of DoG and Harris-Laplace regions, adapted in shape."""
    blobs = find_features(picture, "dog", 0.75, _BLOBS)
    blobs = blobs[np.sort(np.unique(blobs["xy"], axis=0, return_index=True)[1])]
    corners = scale_space.harris_laplace(picture)[:_CORNERS]
    scales = np.concatenate([scales_of(blobs["frame"].astype(float)), corners[:, 2]])
    pyramid = Pyramid(picture)
    xy = np.concatenate([blobs["xy"], corners[:, :2]])
    return describe(pyramid, *adapt_shapes(pyramid, xy, frames_of(scales, np.zeros(len(xy)))))


def _likeness(regions: list[Array]) -> Array:
    """Return, for every two views, how many of their strongest regions match."""
    likeness = np.zeros((len(regions),) * 2)
    for a, b in combinations(range(len(regions)), 2):
        matches = _distinctive(regions[a][:_REGIONS_TO_RANK_PAIRS], regions[b][:_REGIONS_TO_RANK_PAIRS])
        likeness[[a, b], [b, a]] = len(matches)
    return likeness


def _likely_pairs(likeness: Array, partners: int) -> list[tuple[int, int]]:
    """Pair each view with the next, and with those that are most like it."""
    pairs = {(a, int(b)) for a, row in enumerate(likeness) for b in np.argsort(-row)[:partners]}
    pairs |= {(a, (a + 1) % len(likeness)) for a in range(len(likeness))}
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
    local = _patch_matches(first, second).local
    distances, near = KDTree(first["xy"]).query(first["xy"], 12)
    expected = second["xy"][:, None] + (first["xy"][near] - first["xy"][:, None]) @ local.transpose(0, 2, 1)
    kept = ((np.linalg.norm(expected - second["xy"][near], axis=2) < 1 + 0.3 * distances) & (distances > 3)).sum(1) >= 3
    # Behind a turntable the room stands still, and is no part of the object.
    kept &= np.linalg.norm(first["xy"] - second["xy"], axis=1) > 1
    if kept.sum() < _FEWEST_MATCHES:
        return no_pairs
    fundamental, inliers = cv2.findFundamentalMat(first["xy"][kept], second["xy"][kept], cv2.FM_RANSAC, 1.5, 0.999, 500)
    return no_pairs if fundamental is None or inliers.sum() < _FEWEST_MATCHES else pairs[kept][inliers.ravel() > 0]
