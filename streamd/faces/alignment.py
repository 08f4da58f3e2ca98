"""Alignment warps a face to the 112×112 frame that ArcFace-style recognizers expect."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from streamd.arrays import Array, Image

SIDE = 112
TEMPLATE = 0.5 + np.array(
    [[38.2946, 51.6963], [73.5318, 51.5014], [56.0252, 71.7366], [41.5493, 92.3655], [70.7299, 92.2041]]
)
"""The five landmarks belong here. The published values count from pixel centres, so half a pixel is added."""


def similarity(source: ArrayLike, target: ArrayLike) -> Array:
    """Return the 2×3 rotation, scale and shift that best maps (N, 2) points to others, by least squares."""
    # As complex numbers, points are rotated and scaled by one multiplication.
    before = np.asarray(source, float) @ (1, 1j)
    after = np.asarray(target, float) @ (1, 1j)
    centred = before - before.mean()
    factor = np.vdot(centred, after) / max(np.vdot(centred, centred).real, 1e-9)
    shift = after.mean() - factor * before.mean()
    return np.array([[factor.real, -factor.imag, shift.real], [factor.imag, factor.real, shift.imag]])


def warp(image: Image, matrix: Array, side: int, border: int = cv2.BORDER_REPLICATE) -> Image:
    """Return the side×side picture that a 2×3 `matrix` maps `image` onto, without aliasing."""
    (xx, xy, x), (yx, yy, y) = cv2.invertAffineTransform(matrix).tolist()
    step = abs(xx * yy - xy * yx) ** 0.5
    oversampling = 1 if step < 1.6 else 2 if step < 5 else 4
    xx, xy, yx, yy = (value / oversampling for value in (xx, xy, yx, yy))
    # OpenCV counts from pixel centres.
    to_source = np.array([[xx, xy, x + (xx + xy - 1) / 2], [yx, yy, y + (yx + yy - 1) / 2]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpAffine(image, to_source, (side * oversampling,) * 2, flags=flags, borderMode=border)
    return large if oversampling == 1 else cv2.resize(large, (side, side), interpolation=cv2.INTER_AREA)


def align(image: Image, landmarks: ArrayLike) -> Image:
    """Return (112, 112, 3) BGR from a grey or BGR picture and its (5, 2) landmarks.

    What lies outside the picture is black. Repeating its edge would make all tight crops look alike.
    """
    face = warp(image, similarity(landmarks, TEMPLATE), SIDE, cv2.BORDER_CONSTANT)
    return cv2.cvtColor(face, cv2.COLOR_GRAY2BGR) if face.ndim == 2 else face
