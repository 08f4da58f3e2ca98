"""`solid_views` turns a reconstruction into a model that a frame's keypoints can be matched with.

The paper matches affine regions at recognition too, which a frame cannot afford. So each view also gives
ordinary keypoints, and each of those takes its depth from the reconstructed points around it.
"""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt

import cv2
import numpy as np
from scipy.spatial import KDTree

from streamd.arrays import Array, Image
from streamd.errors import ObjectEnrolmentError
from streamd.objects import colour
from streamd.objects.keypoints import find_features
from streamd.objects.model import POINT, Detector, View
from streamd.objects.pictures import colours_at, grey, shrunk, size_of
from streamd.objects.simulation import MILD, tilted_features
from streamd.objects.solid.foreground import FEWEST_POINTS, object_tracks, silhouette
from streamd.objects.solid.reconstruction import Reconstruction, reconstruct
from streamd.objects.solid.tracks import find_tracks

_VIEW_PIXELS = 800 * 600
_SEARCH_PIXELS = 300**2
_MOST_FEATURES = 700
_REACH = 0.06
_FAR = 3
"""A keypoint takes its depth from points within `_REACH` of the object's size, or `_FAR` times that on the object."""
_BACKDROP_SCALE = 0.4
_BACKDROPS = (20, 128, 235)
_BACKDROP_FEATURES = 200
"""Most keypoints of a small object take in some of what is behind it, so it is also shown against these greys."""
_FEWEST_SEEN = 8
_LEAST_TURN = np.radians(15)
_UNTURNED_SHARE = 0.9
"""Two views are from one direction if a shift, roll and zoom explain this share of their points."""
_ADVICE = "walk around it in steps of 30° or less, keeping all of it in focus and in the middle of the picture"


def solid_views(pictures: Sequence[Image], detector: Detector) -> tuple[tuple[View, ...], bytes]:
    """Return the views that connect, and the `POINT`s, in the first view's axes and about the object's centre."""
    if len(pictures) < 3:
        raise ObjectEnrolmentError(f"a 3D model needs three views or more, not {len(pictures)}; {_ADVICE}")
    pictures = [shrunk(picture, _VIEW_PIXELS) for picture in pictures]
    reconstruction = _most_connected(pictures)
    if reconstruction is None:
        raise ObjectEnrolmentError(
            f"the views do not connect: no three show the same texture from different sides; {_ADVICE}"
        )
    if 2 * len(reconstruction.views) < len(pictures):
        raise ObjectEnrolmentError(f"only {len(reconstruction.views)} of {len(pictures)} views connect; {_ADVICE}")
    if _shows_one_side(reconstruction):
        raise ObjectEnrolmentError(f"the views all show one side; enrol it as flat, or {_ADVICE}")
    tracks = object_tracks(reconstruction, list(map(size_of, pictures)))
    if len(tracks) < FEWEST_POINTS:
        raise ObjectEnrolmentError(f"only {len(tracks)} points stay in sight throughout; {_ADVICE}")

    centre = np.percentile(reconstruction.points[tracks], (2, 98), axis=0).mean(0)
    radius = np.percentile(np.linalg.norm(reconstruction.points[tracks] - centre, axis=1), 98)
    axes = reconstruction.cameras.rotations[reconstruction.views[0]]

    def packed(points: Array, colours: Array) -> bytes:
        rows = np.empty(len(points), POINT)
        rows["xyz"] = (points - centre) @ axes.T / radius
        rows["bgr"] = colours
        return rows.tobytes()

    views = []
    colours = np.zeros((len(reconstruction.points), 3), np.uint8)
    for number in reconstruction.views:
        picture = pictures[number]
        camera = reconstruction.cameras[[number]]
        observed = reconstruction.observations[
            (reconstruction.observations.views == number) & np.isin(reconstruction.observations.tracks, tracks)
        ]
        if len(observed.tracks) < _FEWEST_SEEN:
            continue
        middle = size_of(picture) / 2
        smooth = cv2.blur(picture, (7, 7))
        colours[observed.tracks] = colours_at(picture, observed.seen + middle)
        known_depths = camera.to_camera_axes(reconstruction.points[observed.tracks])[:, 2]
        projected = camera.project(reconstruction.points[tracks]) + middle
        features, depths = _features_near(picture, observed.seen + middle, known_depths, projected, detector)
        if not len(features):
            continue
        places = packed(camera.back_project(features["xy"] - middle, depths), colours_at(smooth, features["xy"]))
        chromas = colour.stored_around(features, picture)
        features["xy"] -= features["xy"].min(0)
        width, height = (features["xy"].max(0) + 1).astype(int).tolist()
        pose = *(camera.rotations[0] @ axes.T).ravel().tolist(), float(camera.scales[0] * radius)
        views.append(
            View(width=width, height=height, features=features.tobytes(), chromas=chromas, places=places, camera=pose)
        )
    if not views:
        raise ObjectEnrolmentError(f"the object has too little texture for {detector} keypoints; try another kind")
    return tuple(views), packed(reconstruction.points[tracks], colours[tracks])


def _most_connected(pictures: Sequence[Image]) -> Reconstruction | None:
    best = None
    for tracks in find_tracks(list(map(grey, pictures))):
        reconstruction = reconstruct(tracks, len(pictures))
        if reconstruction and (best is None or len(reconstruction.views) > len(best.views)):
            best = reconstruction
        if best and len(best.views) == len(pictures):
            break
    return best


def _shows_one_side(reconstruction: Reconstruction) -> bool:
    """Tell whether the camera hardly moved around the object.

    Views that differ only by a shift, roll or zoom fit cameras at many angles, so the points are checked too.
    """
    lines_of_sight = reconstruction.cameras.rotations[reconstruction.views, 2]
    if (lines_of_sight @ lines_of_sight.T).min() > np.cos(_LEAST_TURN):
        return True
    observations = reconstruction.observations
    for first, second in combinations([observations[observations.views == view] for view in reconstruction.views], 2):
        _, rows, other_rows = np.intersect1d(first.tracks, second.tracks, return_indices=True)
        if len(rows) >= _FEWEST_SEEN:
            _, fits = cv2.estimateAffinePartial2D(first.seen[rows], second.seen[other_rows])
            if fits.mean() < _UNTURNED_SHARE:
                return False
    return True


def _features_near(
    picture: Image, seen: Array, depths: Array, projected: Array, detector: Detector
) -> tuple[Array, Array]:
    """Return the features that are close to points of known depth, and their own interpolated depths.

    `seen` holds the points that were matched in this view, and `projected` all those of the object.
    """
    side = sqrt(np.prod(np.ptp(seen, axis=0) + 1))
    reach = max(_REACH * side, 4)
    corner = np.maximum(seen.min(0) - (_FAR + 1) * reach, 0).astype(int)
    right, bottom = (seen.max(0) + (_FAR + 1) * reach).astype(int)
    region = picture[corner[1] : bottom, corner[0] : right]
    luma = grey(region)
    scale = min(sqrt(_SEARCH_PIXELS) / side, 0.8)
    found = [find_features(luma, detector, scale, _MOST_FEATURES)]
    found.append(tilted_features(luma, detector, MILD, np.full_like(luma, 255)))
    mask = silhouette(region, seen - corner, projected - corner, reach)
    for shade in _BACKDROPS:
        cut_out = np.where(mask, luma, np.uint8(shade))
        found.append(find_features(cut_out, detector, scale * _BACKDROP_SCALE, _BACKDROP_FEATURES))
    features = np.concatenate(found)
    reaches = reach * np.where(colours_at(mask, features["xy"]), _FAR, 1)
    features["xy"] += corner
    distances, near = KDTree(seen).query(features["xy"], 3)
    features, distances, near = (values[distances[:, 0] < reaches] for values in (features, distances, near))
    weights = 1 / (distances + 0.5) ** 2
    return features, (depths[near] * weights).sum(1) / weights.sum(1)
