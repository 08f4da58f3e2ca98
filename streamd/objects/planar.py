"""`verify_planar` checks a cluster as a flat object: by an affine map, a homography, and then the pixels.

Lowe (2004) only asks whether the inliers could be an accident. But a logo that two covers share is no accident, so
a fair share of the photo must be found too.
"""

from functools import lru_cache
from math import sqrt

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.objects.candidate import Candidate, Placement, Scene, area_of, within
from streamd.objects.chance import surprise, surprise_of_inliers
from streamd.objects.clusters import consistent_matches, fit_affine
from streamd.objects.expansion import Expansion, Grid
from streamd.objects.matching import Matches
from streamd.objects.model import View
from streamd.objects.pictures import colours_at, corners_of, from_jpeg, mapped, size_of

_LEAST_SURPRISE = 9
_LEAST_SHARE = 0.35
_LEAST_SHARE_IN_A_PATCH = 0.25
_FEWEST_CELLS = 22
_LEAST_SHARE_OF_FEW = 0.6
"""On the coarse grid of a small object, a logo spills into a third of the cells. So one of these two must hold."""
_LEAST_SHARE_OF_A_TWIN = 0.15
_LEAST_BREADTH = 0.3
_LEAST_OF_MIDDLE = 0.15
"""This share of the photo's middle must be found. The rest may be the desk that the object was photographed on."""
_LEAST_IN_SIGHT = 0.6
"""Shares are taken of at least this much of the photo, so that a logo at a frame's edge is not enough."""
_CELL_CHANCE = 0.05
_CELLS_PER_TRIAL = 3  # Cells overlap, so they are not independent trials.
_GRID_SIDES = (80, 90, 116)
_FINE_SIDE = 256
_COMPLETE = 0.7
_NEAR = 0.12
"""A match nearly fits if its error is below this share of the object's side."""
_SMALLEST_SIDE = 20
_MOST_SQUEEZE = 8
_MOST_DEPTH_RATIO = 6

_cached_grid = lru_cache(128)(Grid)


def verify_planar(view: View, cluster: Matches, matches: Matches, scene: Scene, expand: bool) -> Candidate | None:
    """Return the object if the cluster proves it. `matches` holds all the matches to this view."""
    inliers = consistent_matches(cluster, 2 * scene.search_pixel)
    if inliers.count_places() < 2:
        return None
    outline = corners_of(view.width, view.height)
    homography = fit_affine(inliers)
    for slack in (3, 1.5):
        if not _is_plausible(homography, outline):
            return None
        inliers = _inliers(homography, matches, slack * _tolerance(homography, outline, scene))
        if inliers.count_places() < 3:
            return None
        homography = fit_affine(inliers)
        if len(inliers) >= 12:
            homography = _refitted(homography, inliers.in_view, inliers.in_scene, 2 * scene.search_pixel, outline)
    if not _is_plausible(homography, outline):
        return None
    if expand:
        return _verify_by_expansion(view, homography, inliers, matches, scene)
    inliers, evidence = _support(homography, outline, matches, scene)
    if evidence < _LEAST_SURPRISE:
        return None
    photo = from_jpeg(view.jpeg)
    colours = colours_at(photo, inliers.in_view * size_of(photo) / outline[2])
    corners = mapped(homography, outline)
    quality = evidence / (evidence + 100)
    return Candidate(
        corners=corners,
        inliers=inliers,
        explained=within(corners, matches.in_scene),
        places=inliers.in_scene,
        colours=colours,
        quality=quality,
        placement=Placement(view=view, homography=homography, in_view=inliers.in_view, in_scene=inliers.in_scene),
    )


def photo_corners(placement: Placement) -> Array:
    """Return where the corners of the enrolled photo are in the scene, with any backdrop that it had."""
    view = placement.view
    first, last = np.reshape(view.photo, (2, 2))
    corners = first + corners_of(*(last - first))
    depths = corners @ placement.homography[2, :2] + placement.homography[2, 2]
    if 0 < depths.max() < _MOST_DEPTH_RATIO * depths.min():
        return mapped(placement.homography, corners)
    # A wide backdrop would reach the horizon, so perspective is left out.
    middle = np.array([[view.width, view.height]]) / 2
    (linear,) = _jacobians(placement.homography, middle)
    return np.asarray(mapped(placement.homography, middle) + (corners - middle) @ linear.T)


def _verify_by_expansion(
    view: View, homography: Array, seeds: Matches, matches: Matches, scene: Scene
) -> Candidate | None:
    outline = corners_of(view.width, view.height)
    side = sqrt(area_of(mapped(homography, outline)))
    grid_side = max((each for each in _GRID_SIDES if each <= 0.8 * side), default=_GRID_SIDES[0])
    grid = _cached_grid(view, grid_side, scene.in_colour)
    expansion = grid.expand(scene.pyramid, homography, seeds.in_view, seeds.in_scene)
    for _ in range(5):
        if len(expansion.scores) < 4:
            return None
        if len(expansion.scores) > _COMPLETE * expansion.visible:
            break
        homography = _fitted_to(expansion, grid, homography, outline)
        before = expansion
        # Matches that nearly fit reach the parts beyond a fold, a finger or a plain stretch.
        near = _inliers(homography, matches, _NEAR * side)
        in_view = np.vstack([near.in_view, expansion.in_view])
        in_scene = np.vstack([near.in_scene, expansion.in_scene])
        expansion = grid.expand(scene.pyramid, homography, in_view, in_scene)
        if len(expansion.scores) <= len(before.scores):
            break
    found = len(expansion.scores)
    expected = max(expansion.visible, _LEAST_IN_SIGHT * grid.cells)
    if found < max(4, _LEAST_SHARE_OF_A_TWIN * expected):
        return None
    least_share = _LEAST_SHARE_IN_A_PATCH if expansion.breadth() > _LEAST_BREADTH else _LEAST_SHARE
    fewest = max(least_share * expected, min(_FEWEST_CELLS, _LEAST_SHARE_OF_FEW * expected))
    is_proven = found >= fewest and grid.share_of_middle(expansion) >= _LEAST_OF_MIDDLE
    homography = _fitted_to(expansion, grid, homography, outline)
    inliers, evidence = _support(homography, outline, matches, scene)
    evidence += surprise(found / _CELLS_PER_TRIAL, expansion.visible / _CELLS_PER_TRIAL, _CELL_CHANCE)
    if evidence < _LEAST_SURPRISE or inliers.count_places() < 3:
        return None
    quality = expansion.scores.sum() / expected
    if side > 2 * _FINE_SIDE:
        fine = _cached_grid(view, _FINE_SIDE, scene.in_colour)
        closer = fine.expand(scene.pyramid, homography, expansion.in_view, expansion.in_scene)
        if len(closer.scores) > found:
            homography = _fitted_to(closer, fine, homography, outline)
    corners = mapped(homography, outline)
    explained = within(corners, matches.in_scene)
    if found < _COMPLETE * expected:  # A repeated pattern may fit better one step further on.
        explained &= _errors(homography, matches) < 0.1 * side
    return Candidate(
        corners=corners,
        inliers=inliers,
        explained=explained,
        places=expansion.in_scene,
        colours=expansion.colours,
        quality=quality,
        placement=Placement(view=view, homography=homography, in_view=expansion.in_view, in_scene=expansion.in_scene),
        is_proven=is_proven,
    )


def _fitted_to(expansion: Expansion, grid: Grid, homography: Array, outline: Array) -> Array:
    growth = sqrt(area_of(mapped(homography, outline)) / area_of(outline))
    return _refitted(homography, expansion.in_view, expansion.in_scene, grid.pixel * growth, outline)


def _refitted(homography: Array, in_view: Array, in_scene: Array, tolerance: float, outline: Array) -> Array:
    """Fit a homography, or else an affine map, if the points fix one that a camera could give.

    Else keep the old one.
    """
    if len(in_view) >= 10 and area_of(cv2.convexHull(in_view.astype(np.float32))) > 0.08 * area_of(outline):
        fitted, _ = cv2.findHomography(in_view, in_scene, cv2.RANSAC, tolerance, maxIters=50)
        if fitted is not None and _is_plausible(fitted, outline):
            return fitted
    affine, _ = cv2.estimateAffine2D(in_view, in_scene, ransacReprojThreshold=1.5 * tolerance, maxIters=50)
    if affine is not None and _is_plausible(fitted := np.vstack([affine, (0, 0, 1)]), outline):
        return fitted
    return homography


def _is_plausible(homography: Array, outline: Array) -> bool:
    """Return whether the object would be in front of the camera, and not mirrored, edge on or tiny."""
    depths = outline @ homography[2, :2] + homography[2, 2]
    if not (np.isfinite(homography).all() and 0 < depths.max() < _MOST_DEPTH_RATIO * depths.min()):
        return False
    (middle,) = _jacobians(homography, outline.mean(0)[None])
    growth = middle[0, 0] * middle[1, 1] - middle[0, 1] * middle[1, 0]
    return bool(growth * outline[2].prod() > _SMALLEST_SIDE**2 and (middle**2).sum() < _MOST_SQUEEZE * growth)


def _jacobians(homography: Array, points: Array) -> Array:
    """Return the homography's (N, 2, 2) derivatives at the points."""
    depths = points @ homography[2, :2] + homography[2, 2]
    numerators = homography[:2, :2] - mapped(homography, points)[:, :, None] * homography[2, :2]
    return np.asarray(numerators / depths[:, None, None])


def _tolerance(homography: Array, outline: Array, scene: Scene) -> float:
    return max(0.02 * sqrt(area_of(mapped(homography, outline))), 1.5 * scene.search_pixel)


def _errors(homography: Array, matches: Matches) -> Array:
    return np.asarray(np.linalg.norm(mapped(homography, matches.in_view) - matches.in_scene, axis=1))


def _inliers(homography: Array, matches: Matches, tolerance: float) -> Matches:
    near = matches[_errors(homography, matches) < tolerance]
    return near[near.has_angle_and_scale_of(_jacobians(homography, near.in_view))]


def _support(homography: Array, outline: Array, matches: Matches, scene: Scene) -> tuple[Matches, float]:
    """Return the inliers and their surprise."""
    corners = mapped(homography, outline)
    tolerance = _tolerance(homography, outline, scene)
    inliers = _inliers(homography, matches, tolerance)
    candidates = int(within(corners, matches.in_scene).sum())
    return inliers, surprise_of_inliers(
        inliers.count_places(), candidates, tolerance, area_of(corners), scene.catalogue_views
    )
