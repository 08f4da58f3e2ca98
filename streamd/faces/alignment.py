"""Brings a face to the 112×112 frame that ArcFace-style recognizers expect."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from streamd.arrays import Array, Image

SIDE = 112
TEMPLATE = 0.5 + np.array(
    [[38.2946, 51.6963], [73.5318, 51.5014], [56.0252, 71.7366], [41.5493, 92.3655], [70.7299, 92.2041]]
)
"""Where the five landmarks belong. The published values count from pixel centres, hence the half."""


def similarity(source: ArrayLike, target: ArrayLike) -> Array:
    """The 2×3 rotation, scale and shift that best takes (N, 2) points to others, by least squares."""
    a, b = (np.asarray(points, float) @ (1, 1j) for points in (source, target))
    centred = a - a.mean()
    turn = np.vdot(centred, b) / max(np.vdot(centred, centred).real, 1e-9)
    shift = b.mean() - turn * a.mean()
    return np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])


def warp(image: Image, matrix: Array, side: int, border: int = cv2.BORDER_REPLICATE) -> Image:
    """Return the side×side picture that a 2×3 `matrix` maps `image` onto, without aliasing."""
    back = cv2.invertAffineTransform(matrix)
    (a, b, x), (c, d, y) = back.tolist()
    step = abs(a * d - b * c) ** 0.5
    fine = 1 if step < 1.6 else 2 if step < 5 else 4
    a, b, c, d = a / fine, b / fine, c / fine, d / fine
    back = np.array([[a, b, x + (a + b - 1) / 2], [c, d, y + (c + d - 1) / 2]])  # from pixel centres
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpAffine(image, back, (side * fine,) * 2, flags=flags, borderMode=border)
    return large if fine == 1 else cv2.resize(large, (side, side), interpolation=cv2.INTER_AREA)


def align(image: Image, landmarks: ArrayLike) -> Image:
    """Return (112, 112, 3) BGR from a grey or BGR picture and its (5, 2) landmarks.

    What lies outside the picture is black. Repeating its edge would make all tight crops look alike.
    """
    face = warp(image, similarity(landmarks, TEMPLATE), SIDE, cv2.BORDER_CONSTANT)
    return cv2.cvtColor(face, cv2.COLOR_GRAY2BGR) if face.ndim == 2 else face
