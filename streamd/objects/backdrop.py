"""`object_outline` finds an object that was photographed against a plain backdrop, as in a shop's catalogue."""

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.objects.pictures import pixels_in, shrunk, size_of

_WORKING_PIXELS = 240**2
_TOLERANCE = 14
"""The backdrop is within this many levels of its median colour, in each channel."""
_LEAST_OF_BORDER = 0.5
_LEAST_PART = 0.02
"""A part of the object has at least this share of the largest part's area. The rest is dust."""
_SMALLEST_OBJECT = 0.02
MOST_ASPECT_RATIO = 12


def object_outline(photo: Image) -> Array | None:
    """Return the (N, 2) convex outline of what is not backdrop, or None if there is no plain backdrop.

    The outline is convex because a white carton is told from a white backdrop only by its print.
    """
    small = cv2.blur(shrunk(photo, _WORKING_PIXELS), (3, 3))
    is_border = np.ones(small.shape[:2], bool)
    is_border[1:-1, 1:-1] = False
    differences = np.abs(small - np.median(small[is_border], axis=0))
    is_object = np.atleast_3d(differences).max(2) > _TOLERANCE
    if is_object[is_border].mean() > 1 - _LEAST_OF_BORDER or not is_object.any():
        return None
    _, labels, stats, _ = cv2.connectedComponentsWithStats(is_object.astype(np.uint8))
    areas = stats[:, cv2.CC_STAT_AREA]
    is_object &= (areas >= _LEAST_PART * areas[1:].max())[labels]
    hull = cv2.convexHull(cv2.findNonZero(is_object.astype(np.uint8)))
    if cv2.contourArea(hull) < _SMALLEST_OBJECT * pixels_in(small):
        return None
    _, _, width, height = cv2.boundingRect(hull)
    if max(width, height) > MOST_ASPECT_RATIO * min(width, height):
        return None
    return np.asarray((hull.reshape(-1, 2) + 0.5) * size_of(photo) / size_of(small))


def mask_of(outline: Array, size: Array) -> Image:
    """Return a picture of this width and height that is 255 within a convex outline, and 0 elsewhere."""
    mask = np.zeros(size[::-1], np.uint8)
    cv2.fillConvexPoly(mask, np.rint(outline - 0.5).astype(np.int32), 255)
    return mask
