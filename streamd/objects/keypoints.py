"""`find_features` finds a picture's keypoints with the chosen keypoint detector, and describes them."""

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.objects import scale_space
from streamd.objects.descriptors import as_features, frames_of, transformed
from streamd.objects.model import FEATURE, Detector
from streamd.objects.pictures import Pyramid, scaled, size_of
from streamd.objects.regions import describe

SMALLEST_SIDE = 12
# Blur and contrast are lower than Lowe's, because a shrunk picture is sharp and has little noise. At half the size,
# these find most of what the defaults find at four times the cost.
_BLUR = 1.25
_CONTRAST = 0.015
_SCALE_SPACE_DETECTORS = {
    "harris-laplace": scale_space.harris_laplace,
    "laplacian": scale_space.laplacian,
    "kadir-brady": scale_space.kadir_brady,
}


def find_features(picture: Image, detector: Detector, scale: float, most: int, mask: Image | None = None) -> Array:
    """Return at most `most` `FEATURE`s of a grey picture, strongest first, in the picture's own pixels.

    The detector runs at twice `scale`, as Lowe's does. `mask` is zero where no keypoint is wanted.
    """
    if min(picture.shape) * scale < SMALLEST_SIDE:
        return np.empty(0, FEATURE)
    if detector == "dog":
        working = scaled(picture, scale)
        features = _sift_features(working, most, None if mask is None else scaled(mask, scale))
    else:
        working = scaled(picture, 2 * scale)
        keypoints = _SCALE_SPACE_DETECTORS[detector](working)
        if mask is not None:
            x, y = keypoints[:, :2].astype(int).T
            keypoints = keypoints[scaled(mask, 2 * scale)[y, x] > 0]
        keypoints = keypoints[:most]
        features = describe(Pyramid(working), keypoints[:, :2], frames_of(keypoints[:, 2], np.zeros(len(keypoints))))
    return transformed(features[:most], np.diag([*size_of(picture) / size_of(working), 1]))


def _sift_features(picture: Image, most: int, mask: Image | None) -> Array:
    sift = cv2.SIFT.create(most if mask is None else 0, contrastThreshold=_CONTRAST, sigma=_BLUR)
    keypoints, descriptors = sift.detectAndCompute(picture, mask)
    if not keypoints:
        return np.empty(0, FEATURE)
    rows = [(*keypoint.pt, keypoint.size, keypoint.angle, keypoint.response) for keypoint in keypoints]
    x, y, size, angle, response = np.array(rows).T
    # Counting from pixel edges adds half a pixel, and OpenCV's doubling has already added a quarter.
    features = as_features(np.column_stack([x, y]) + 0.25, frames_of(size / 2, np.radians(angle)), descriptors)
    return np.asarray(features[np.argsort(-response * np.sqrt(size), kind="stable")])
