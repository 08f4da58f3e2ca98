"""The detector `parts` is `builtin`, with eyes, nose and mouth placed by Haar cascades (Viola and Jones)."""

import numpy as np
from msgspec.structs import replace

from streamd.arrays import Array, Image
from streamd.cascade.classic import Cascade
from streamd.cascade.scan import as_gray
from streamd.counts import Funnel, Stopwatch
from streamd.faces.alignment import warp
from streamd.faces.detectors.funnel import FunnelDetector
from streamd.faces.face import Face, as_points
from streamd.geometry import centre_of, size_of
from streamd.models.folder import SHIPPED, own_or_shipped

PARTS = ("eye", "eye", "nose", "mouth")
WINDOW = 16, 16
PART_PER_FACE = 0.42
_USUAL_PLACES = np.array([[-0.2, -0.12], [0.2, -0.12], [0, 0.1], [0, 0.3]])
"""Each row says where a part lies in an upright frontal face, in face sizes from its centre."""
_SIDE = 112
_FACE_SIZE = 84
"""Faces are warped to this size. Parts then lie at scales of two and more, where a scan visits every pixel."""
_PART_SIZES = (32, 32), (40, 40)
_SPREAD = 0.12 * _FACE_SIZE
_AGREEMENT = 0.06 * _FACE_SIZE
_MOUTH_PER_EYES = 0.83
"""This is the mouth's width as a share of the distance between the eyes."""


def centres_of(landmarks: Array) -> Array:
    """Return the (4, 2) centres of the parts, in the order of `PARTS`, from (5, 2) landmarks."""
    return np.vstack([landmarks[:3], landmarks[3:].mean(0)])


class PartsDetector:
    name = "parts"
    confidence = FunnelDetector.confidence

    def __init__(self) -> None:
        self._faces = FunnelDetector.load(SHIPPED)
        self._cascades = {part: Cascade.load(own_or_shipped(f"{part}.xml")) for part in set(PARTS)}

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        gray = as_gray(image)
        faces, funnel = self._faces.find(gray, min_face, least_score, expected)
        watch = Stopwatch()
        faces = [replace(face, landmarks=as_points(self._landmarks(gray, face).tolist())) for face in faces]
        watch.lap(funnel, "parts")
        return faces, funnel

    def _landmarks(self, gray: Image, face: Face) -> Array:
        roll = np.radians(face.pose[2] if face.pose else 0)
        rotation = (
            np.array([[np.cos(roll), np.sin(roll)], [-np.sin(roll), np.cos(roll)]]) * _FACE_SIZE / size_of(face.box)
        )
        shift = _SIDE / 2 - rotation @ centre_of(face.box)
        upright = warp(gray, np.column_stack([rotation, shift]), _SIDE)
        hits = {part: cascade.windows(upright, 1.1, *_PART_SIZES)[0].boxes for part, cascade in self._cascades.items()}
        places = zip(PARTS, _SIDE / 2 + _FACE_SIZE * _USUAL_PLACES, strict=True)
        left, right, nose, mouth = (_locate_part(hits[part], usual) for part, usual in places)
        half_mouth = (right - left) * _MOUTH_PER_EYES / 2
        landmarks = np.array([left, right, nose, mouth - half_mouth, mouth + half_mouth])
        return np.asarray((landmarks - shift) @ np.linalg.inv(rotation).T)


def _locate_part(windows: Array, usual: Array) -> Array:
    """Return the middle of the densest cluster of windows near the usual place, or that place if there is none."""
    centres = np.vstack([windows[:, :2] + windows[:, 2:] / 2, usual])
    prior = np.exp(-np.square(centres - usual).sum(1) / (2 * _SPREAD**2))
    prior[-1] = 0.05
    closeness = np.exp(-np.square(centres[:, None] - centres).sum(2) / (2 * _AGREEMENT**2))
    return np.asarray(np.average(centres, 0, closeness[(closeness @ prior).argmax()]))


def load(name: str) -> PartsDetector:
    return PartsDetector()
