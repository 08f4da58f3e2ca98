"""`reconstruct` finds the cameras and the 3D points that explain the tracks.

The paper factorises every block of views and stitches the blocks. Here the best block of three is factorised
and upgraded, and the other views join one by one, which copes better with short tracks.
"""

from dataclasses import dataclass, replace
from itertools import combinations

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.objects.solid.bundle import adjust, triangulate
from streamd.objects.solid.cameras import Cameras, aligned, resected, robust_weights
from streamd.objects.solid.factorisation import factorise
from streamd.objects.solid.tracks import Observations

_FEWEST_SHARED = 10
_LOOSE_TOLERANCE = 8.0
_TIGHT_TOLERANCE = 2.0
"""Both are pixels. The loose one lets a walk's two ends meet, before they are held to the tight one."""
_TRACKS_PER_VIEW = 400
_TURNS = np.radians(40) * np.array([(0, 0, 0), (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)])
_STARTS = 6
_GOOD_FIT = 0.95
"""A block that shows one flat side can grow into a wrong shape, which fewer of the observations fit."""


@dataclass(frozen=True)
class Reconstruction:
    views: list[int]
    """These views connect."""
    cameras: Cameras
    """Every view has a camera, but those of views that do not connect mean nothing."""
    points: Array
    """Every track has a point, but those of tracks without observations mean nothing."""
    observations: Observations


def reconstruct(observations: Observations, views: int) -> Reconstruction | None:
    """Return the reconstruction that fits most observations, or None if no three views connect."""
    if not len(observations.tracks):
        return None
    best = _best_reconstruction(_sample_of(observations), views)
    if best is None:
        return None
    connected = observations[np.isin(observations.views, best.views)]
    points, fitting = triangulate(best.cameras, connected, observations.tracks.max() + 1, _TIGHT_TOLERANCE)
    return replace(best, points=points, observations=fitting)


def _sample_of(observations: Observations) -> Observations:
    """Return enough of the tracks to find the cameras. Long tracks say most, so they come first."""
    random = np.random.default_rng(0)
    lengths = np.bincount(observations.tracks)
    priorities = (np.minimum(lengths, 3) + 1.5 * random.random(len(lengths)))[observations.tracks]
    chosen = np.zeros(len(lengths), bool)
    for view in np.unique(observations.views):
        (rows,) = np.nonzero(observations.views == view)
        chosen[observations.tracks[rows[np.argsort(-priorities[rows])[:_TRACKS_PER_VIEW]]]] = True
    sample = observations[chosen[observations.tracks]]
    return replace(sample, tracks=np.unique(sample.tracks, return_inverse=True)[1])


def _best_reconstruction(observations: Observations, views: int) -> Reconstruction | None:
    positions = np.full((observations.tracks.max() + 1, views, 2), np.nan)
    positions[observations.tracks, observations.views] = observations.seen
    best = None
    for block, cameras in _blocks(positions)[:_STARTS]:
        grown = _grow(block, cameras, observations, positions)
        if grown and (best is None or len(grown.observations.views) > len(best.observations.views)):
            best = grown
        if best and len(best.observations.views) > _GOOD_FIT * len(observations.views):
            break
    return best


def _blocks(positions: Array) -> list[tuple[list[int], Cameras]]:
    """Return triples of views with their cameras. Those that determine depth best come first."""
    present = ~np.isnan(positions[..., 0])
    shared = present.T.astype(float) @ present
    np.fill_diagonal(shared, -1)
    triples = {
        tuple(sorted((view, *others)))
        for view, row in enumerate(shared)
        for others in combinations(np.argsort(-row)[: min(4, len(row) - 1)].tolist(), 2)
    }
    blocks = []
    for triple in map(list, sorted(triples)):
        common = np.flatnonzero(present[:, triple].all(1))
        if len(common) >= _FEWEST_SHARED:
            cameras, depth = factorise(positions[common[:: len(common) // 200 + 1]][:, triple])
            blocks.append((depth, triple, cameras))
    return [(triple, cameras) for _, triple, cameras in sorted(blocks, key=lambda block: -block[0])]


def _grow(block: list[int], seed: Cameras, observations: Observations, positions: Array) -> Reconstruction | None:
    """Start from a block of three views and add the others one by one. Return None if too few observations fit."""
    present = ~np.isnan(positions[..., 0])
    views = list(block)
    cameras = seed[[block.index(view) if view in block else 0 for view in range(positions.shape[1])]]

    def structure(tolerance: float) -> tuple[Array, Observations]:
        return triangulate(cameras, observations[np.isin(observations.views, views)], len(positions), tolerance)

    views_at_last_adjustment = 0
    refused = set[int]()
    while True:
        points, fitting = structure(_LOOSE_TOLERANCE)
        if len(fitting.tracks) < 3 * _FEWEST_SHARED:
            return None
        if len(views) > 1.15 * views_at_last_adjustment:
            cameras = adjust(cameras, points, fitting, 8, fit_focal=len(views) > 3)
            views_at_last_adjustment = len(views)
            points, fitting = structure(_LOOSE_TOLERANCE)
        known = present & np.isin(np.arange(len(positions)), fitting.tracks)[:, None]
        counts = known.sum(0)
        counts[[*views, *refused]] = 0
        view = int(counts.argmax())
        if counts[view] < _FEWEST_SHARED:
            break
        neighbour = views[known[known[:, view]][:, views].sum(0).argmax()]
        camera = _place_camera(cameras[[neighbour]], points[known[:, view]], positions[known[:, view], view])
        if camera is None:
            refused.add(view)
            continue
        cameras.rotations[view] = camera.rotations[0]
        cameras.scales[view] = camera.scales[0]
        cameras.shifts[view] = camera.shifts[0]
        views.append(view)
        refused.clear()
    for tolerance in (_LOOSE_TOLERANCE, _TIGHT_TOLERANCE):
        points, fitting = structure(tolerance)
        if len(fitting.tracks) < 3 * _FEWEST_SHARED:
            return None
        cameras = adjust(cameras, points, fitting, 25)
    if cameras.inverse_focal < 0:
        # Affine cameras cannot tell a shape from its mirror image in depth, but perspective can.
        mirror = np.diag([1, 1, -1])
        cameras = replace(cameras, rotations=mirror @ cameras.rotations @ mirror, inverse_focal=-cameras.inverse_focal)
    points, fitting = structure(_TIGHT_TOLERANCE)
    return Reconstruction(views=sorted(views), cameras=cameras, points=points, observations=fitting)


def _place_camera(neighbour: Cameras, points: Array, seen: Array) -> Cameras | None:
    """Fit a new view's camera, starting from its neighbour's. Return None if too few points fit.

    A nearly flat patch looks much the same from either side, so the neighbour is also turned each way first.
    """
    cameras = []
    for turn in _TURNS:
        turned = replace(neighbour, rotations=cv2.Rodrigues(turn)[0] @ neighbour.rotations)
        if camera := aligned(turned, points, seen, 2 * _LOOSE_TOLERANCE):
            for tolerance in (2 * _LOOSE_TOLERANCE, _LOOSE_TOLERANCE / 2, _TIGHT_TOLERANCE):
                camera = resected(camera, points, seen, tolerance, 5)
            cameras.append(camera)
    if not cameras:
        return None
    best = max(cameras, key=lambda camera: robust_weights(seen - camera.project(points), 1).sum())
    fits = np.linalg.norm(seen - best.project(points), axis=1) < _LOOSE_TOLERANCE / 2
    return best if fits.sum() >= max(0.8 * _FEWEST_SHARED, 0.4 * len(fits)) else None
