"""This module tells the object's points from those of the room, and of the table that it stands on."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy.spatial import KDTree

from streamd.arrays import Array, Image
from streamd.objects.pictures import shrunk, size_of
from streamd.objects.solid.reconstruction import Reconstruction

FEWEST_POINTS = 40
_SILHOUETTE_PIXELS = 200**2
_PLANES = 300
_THICKNESS = 0.02


def object_tracks(reconstruction: Reconstruction, sizes: Sequence[Array]) -> Array:
    """Return the tracks that lie within nearly every picture, without the table and outliers.

    `sizes` holds each picture's width and height.
    """
    tracks = np.unique(reconstruction.observations.tracks)
    in_sight = [
        (abs(reconstruction.cameras[[view]].project(reconstruction.points[tracks])) < sizes[view] / 2).all(1)
        for view in reconstruction.views
    ]
    tracks = tracks[np.mean(in_sight, 0) >= 0.8]
    if len(tracks) >= FEWEST_POINTS:
        tracks = tracks[
            ~_on_table(reconstruction.points[tracks], reconstruction.cameras.rotations[reconstruction.views, 2].mean(0))
        ]
    if len(tracks) >= FEWEST_POINTS:
        gaps = KDTree(reconstruction.points[tracks]).query(reconstruction.points[tracks], 8)[0][:, -1]
        tracks = tracks[gaps < 3 * np.median(gaps)]
    return np.asarray(tracks)


def silhouette(picture: Image, seen: Array, projected: Array, reach: float) -> Array:
    """Return a mask of the object in a BGR picture, by GrabCut.

    It starts from the places where the object's points are `seen`, and ends within `reach` of all that are `projected`.
    """
    small = shrunk(picture, _SILHOUETTE_PIXELS)
    scale = size_of(small) / size_of(picture)
    pixels = (np.indices(small.shape[:2])[::-1].reshape(2, -1).T + 0.5) / scale
    to_seen, to_any = (KDTree(points).query(pixels)[0].reshape(small.shape[:2]) for points in (seen, projected))
    conditions = [to_seen < reach / 4, to_any < 2 * reach]
    labels = np.select(conditions, [cv2.GC_PR_FGD, cv2.GC_PR_BGD], cv2.GC_BGD).astype(np.uint8)
    if len(np.unique(labels == cv2.GC_PR_FGD)) < 2:
        return np.ones(picture.shape[:2], bool)
    cv2.setRNGSeed(0)
    cv2.grabCut(small, labels, (0, 0, 0, 0), np.zeros((1, 65)), np.zeros((1, 65)), 2, cv2.GC_INIT_WITH_MASK)
    return np.asarray(cv2.resize((labels == cv2.GC_PR_FGD).astype(np.float32), size_of(picture).tolist()) > 0.5)


def _on_table(points: Array, line_of_sight: Array) -> Array:
    """Mark the points on or under the table.

    The table is a plane that has the other points on the cameras' side, and reaches out beyond them.
    """
    samples = points[np.random.default_rng(0).integers(len(points), size=(_PLANES, 3))]
    normals = np.cross(samples[:, 1] - samples[:, 0], samples[:, 2] - samples[:, 0])
    normals *= (np.sign(normals @ -line_of_sight) / (np.linalg.norm(normals, axis=1) + 1e-12))[:, None]
    heights = normals @ points.T - (normals * samples[:, 0]).sum(1, keepdims=True)
    heights /= _THICKNESS * np.sqrt(points.var(0).sum())
    on, under, over = (mask.sum(1) for mask in (abs(heights) < 1, heights < -2, heights > 2))
    support = on * (under < 0.03 * len(points)) * (over >= FEWEST_POINTS)
    best = support.argmax()
    low = heights[best] < 2
    flat = points - np.outer(points @ normals[best], normals[best])
    if support[best] < 0.1 * len(points) or flat[low].var(0).sum() < 1.5 * flat[~low].var(0).sum():
        return np.zeros(len(points), bool)
    return np.asarray(low)
