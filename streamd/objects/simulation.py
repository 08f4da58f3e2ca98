"""This module simulates how a photo's features look from the side, after Morel and Yu's ASIFT (2009).

Only the enrolled photo is tilted, never the frame, and on a far coarser grid of viewpoints.
"""

from collections.abc import Sequence
from math import sqrt

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.objects.descriptors import frames_of, transformed
from streamd.objects.keypoints import find_features
from streamd.objects.model import Detector
from streamd.objects.pictures import corners_of, mapped, pixels_in, scaled, size_of, warped

# Each tilt says how much a view is squeezed (1 / cos of its angle), in how many directions, and how many features
# are kept from each direction.
STEEP = ((1.9, 6, 170), (3.4, 8, 70))
MILD = ((1.35, 4, 300),)


def tilted_features(
    picture: Image, detector: Detector, tilts: Sequence[tuple[float, int, int]], mask: Image, most_pixels: int = 270**2
) -> Array:
    """Return the features of the tilted views, in the grey picture's pixels. Their frames hold the stretch.

    `mask` is zero where no keypoint is wanted. The picture is first shrunk to `most_pixels`.
    """
    scale = min(sqrt(most_pixels / pixels_in(picture)), 1)
    small = scaled(picture, scale)
    small_mask = scaled(mask, scale)
    to_picture = np.diag([*size_of(picture) / size_of(small), 1])
    found = []
    for tilt, directions, most in tilts:
        for angle in np.arange(directions) * np.pi / directions:
            view, view_mask, to_small = _tilted(small, small_mask, tilt, angle)
            found.append(transformed(find_features(view, detector, 1, most, view_mask), to_picture @ to_small))
    return np.concatenate(found)


def _tilted(picture: Image, mask: Image, tilt: float, angle: float) -> tuple[Image, Image, Array]:
    """Return the tilted view, its mask, and the map from it back to the picture."""
    rotation = np.eye(3)
    rotation[:2, :2] = frames_of(np.ones(1), np.array([angle]))[0]
    outline = mapped(rotation, corners_of(*size_of(picture)))
    rotation[:2, 2] = -outline.min(0)
    width, height = np.ceil(np.ptp(outline, axis=0)).astype(int)
    narrow_width = max(round(width / tilt), 1)
    rotated = warped(picture, np.linalg.inv(rotation), width, height)
    view = cv2.resize(rotated, (narrow_width, height), interpolation=cv2.INTER_AREA)
    to_view = np.diag([narrow_width / width, 1, 1]) @ rotation
    view_mask = cv2.warpAffine(mask, to_view[:2], (narrow_width, height), flags=cv2.INTER_NEAREST)
    return view, cv2.erode(view_mask, np.ones((5, 5), np.uint8)), np.linalg.inv(to_view)
