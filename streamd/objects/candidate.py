"""Verification looks for an object in a `Scene`, and returns a `Candidate` if its geometry fits."""

from dataclasses import dataclass

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.objects.found import ObjectPose
from streamd.objects.matching import Matches
from streamd.objects.model import View
from streamd.objects.pictures import Pyramid


@dataclass(frozen=True)
class Scene:
    """Holds the picture that is being searched."""

    pyramid: Pyramid
    in_colour: bool
    """The pyramid is BGR if this is set, and otherwise grey."""
    search_pixel: float
    """One pixel of the keypoint search spans this many of the picture's. Every tolerance is in this unit."""
    catalogue_views: int
    """The catalogue has this many views in all."""


@dataclass(frozen=True)
class Placement:
    """Says where a flat view lies in the scene."""

    view: View
    homography: Array
    in_view: Array
    in_scene: Array
    """These (N, 2) points were found to correspond. On a bent object, they depart from the homography."""


@dataclass(frozen=True)
class Candidate:
    """Describes an object whose geometry fits the scene."""

    corners: Array
    inliers: Matches
    explained: Array
    """This marks which of the offered matches need not be tried again."""
    places: Array
    """The object was confirmed at these (N, 2) points of the scene."""
    colours: Array
    """The object should have these (N, 3) BGR colours there."""
    quality: float
    """It runs from 0 to 1, and decides between candidates for one place."""
    pose: ObjectPose | None = None
    placement: Placement | None = None
    """Only a flat object has one."""
    is_proven: bool = True
    """If not, too little of it was found to name it. It can still be the twin of an object that is proven."""


def area_of(corners: Array) -> float:
    return float(cv2.contourArea(corners.astype(np.float32)))


def within(corners: Array, points: Array) -> Array:
    """Return which points are inside a convex outline that runs clockwise on the screen."""
    edges = np.roll(corners, -1, 0) - corners
    offsets = points[:, None] - corners
    return np.asarray((edges[:, 0] * offsets[..., 1] >= edges[:, 1] * offsets[..., 0]).all(1))


def claim_same_place(weaker: Candidate, stronger: Candidate) -> bool:
    """Return whether two candidates claim the same pixels. An object that lies on another has pixels of its own."""
    areas = area_of(weaker.corners), area_of(stronger.corners)
    shared, _ = cv2.intersectConvexConvex(weaker.corners.astype(np.float32), stronger.corners.astype(np.float32))
    if shared <= 0 or shared > 0.7 * (sum(areas) - shared):
        return shared > 0
    gaps = np.linalg.norm(weaker.places[:, None] - stronger.places, axis=2).min(1)
    return bool((gaps < 0.05 * np.sqrt(areas[1])).mean() > 0.6)
