"""This module decides whether a view of a face shows enough to tell who it is."""

from dataclasses import dataclass
from math import cos, radians

import cv2
import numpy as np
from msgspec import Struct

from streamd.arrays import Image
from streamd.faces.alignment import warp
from streamd.faces.face import Face
from streamd.geometry import centre_of, size_of

_SIDE = 32
_THUMBNAIL = 16
_INSET = 0.06


class Appearance(Struct, frozen=True):
    """These measurements come from a face's pixels."""

    sharpness: float
    """This is fine detail as a share of all contrast, at 32 pixels across the face."""
    contrast: float
    thumbnail: bytes

    def likeness(self, other: "Appearance") -> float:
        """Return the correlation, from -1 to 1. It stays high between frames unless something replaces the face."""
        both = np.frombuffer(self.thumbnail + other.thumbnail, np.int8).reshape(2, -1).astype(np.float32)
        (own, shared), (_, others) = both.dot(both.T).tolist()
        return float(shared / (own * others + 1) ** 0.5)


def appearance_of(gray: Image, face: Face) -> Appearance:
    zoom = _SIDE / (0.85 * size_of(face.box))
    x, y = centre_of(face.box)
    inner = warp(gray, np.array([[zoom, 0, _SIDE / 2 - x * zoom], [0, zoom, _SIDE / 2 - y * zoom]]), _SIDE)
    pixels = inner.astype(np.float32)
    # Remove the broad shading, which all faces in one light share.
    features = pixels - cv2.blur(pixels, (13, 13))
    contrast = float(cv2.norm(features)) / _SIDE + 1e-3
    smooth = cv2.GaussianBlur(pixels, (3, 3), 0)  # Noise must not pass for detail.
    detail = float(cv2.norm(cv2.Laplacian(smooth, cv2.CV_32F))) / _SIDE
    thumbnail = cv2.resize(cv2.blur(features, (3, 3)), (_THUMBNAIL, _THUMBNAIL)) * (32 / contrast)
    packed = thumbnail.clip(-127, 127).astype(np.int8).tobytes()
    return Appearance(sharpness=detail / contrast, contrast=contrast, thumbnail=packed)


@dataclass(frozen=True)
class Gate:
    """A view needs at least this size, sharpness and contrast, and at most this yaw and pitch in degrees."""

    size: float
    sharpness: float
    contrast: float
    yaw: float
    pitch: float

    def reject_reason(self, face: Face, appearance: Appearance, width: int, height: int) -> str | None:
        """Return why this view of a face in a width×height frame is not good enough, or None."""
        if face.pose is None or face.landmarks is None:
            return "not a face"
        if size_of(face.box) < self.size:
            return "too small"
        inset = _INSET * size_of(face.box)
        if not all(inset <= x <= width - inset and inset <= y <= height - inset for x, y in face.landmarks):
            return "cut by the edge"
        if abs(face.pose[0]) > self.yaw or abs(face.pose[1]) > self.pitch:
            return "turned away"
        if appearance.contrast < self.contrast:
            return "too dark"
        return "blurred" if appearance.sharpness < self.sharpness else None


MATCHING = Gate(size=26, sharpness=0.30, contrast=2.5, yaw=75, pitch=50)
"""Beyond this yaw, most faces no longer match a frontal photo of their own, and would be called strangers."""
ENROLLING = Gate(size=36, sharpness=0.39, contrast=4, yaw=50, pitch=45)


def view_quality(face: Face, appearance: Appearance) -> float:
    """Return a score from 0 to 1 that ranks this view among other views of the same face."""
    yaw, pitch, _ = map(radians, face.pose or (90, 0, 0))
    return min(size_of(face.box) / 80, 1) * min(appearance.sharpness / 0.52, 1) * max(cos(yaw) * cos(pitch), 0)
