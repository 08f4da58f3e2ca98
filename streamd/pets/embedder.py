"""Turns a crop of an animal into a unit vector: the class token of DINOv2-small, which was trained on no labels."""

from collections.abc import Sequence
from dataclasses import replace
from math import atanh

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.faces.calibration import EXPONENTS, Calibration, unpack_cohort
from streamd.faces.cohort import unit
from streamd.faces.crops import FaceCrop
from streamd.faces.embedder import Embedder
from streamd.faces.matching import Index
from streamd.models.folder import require
from streamd.models.network import Network
from streamd.pets import MODEL, dinov2

THRESHOLD = 0.652
"""The similarity to a pet's `template` that is a vote for it. `python -m benchmarks.pets calibration` measures it."""
_SIDE = 12 * dinov2.PATCH
_GREY = 104, 116, 124
_CALIBRATED_PHOTOS = 3
_OWN_PHOTO = 0.001


class PetEmbedder(Embedder):
    """It has no cohort, and one threshold for any `stranger_rate`, since there are too few dogs to measure more."""

    for_pets = True

    def __init__(self) -> None:
        path = require(MODEL)
        self._network = Network(path, large=True, graph=dinov2.build(path, _SIDE))
        self.name = MODEL
        self.key = f"{MODEL}-{_SIDE}"
        scores = [atanh(THRESHOLD)] * len(EXPONENTS)
        self.calibration = Calibration(
            weights=MODEL,
            photo=scores,
            track=scores,
            small=scores,
            margin=0.03,
            continuity=0.15,
            other_track=atanh(0.3),
            most_common=1,
            cohort=[],
        )
        self.cohort = unpack_cohort([])

    def embed_with_yaws(self, crops: Sequence[FaceCrop]) -> tuple[Array, list[float]]:
        """Average two versions of each crop: one stretched to a square, and one mirrored and padded to it."""
        tokens = [self._token(crop.image) + self._token(_padded(crop.image[:, ::-1])) for crop in crops]
        return unit(np.array(tokens)), [self.yaw(crop) for crop in crops]

    def yaw(self, crop: FaceCrop) -> float:
        """A pet's pose is not judged."""
        return 0.0

    def _token(self, picture: Image) -> Array:
        method = cv2.INTER_AREA if min(picture.shape[:2]) > _SIDE else cv2.INTER_CUBIC
        square = cv2.resize(picture, (_SIDE, _SIDE), interpolation=method)
        return unit(self._network(square[None].astype(np.float32))[0][0])


def template(photos: Array) -> Array:
    """Return the mean of a pet's vectors, which names more of its views than the nearest photo does.

    It is scaled as a mean of three such photos would be to reach unit length. Scaled by its own length, it would grow
    more like every other animal with each photo.
    """
    mean = photos.mean(0)
    count = len(photos)
    if count <= _CALIBRATED_PHOTOS:
        return unit(mean)
    cosine = (count * (mean @ mean) - 1) / (count - 1)
    return np.asarray(mean / np.sqrt((1 + (_CALIBRATED_PHOTOS - 1) * max(cosine, 0)) / _CALIBRATED_PHOTOS))


def with_templates(index: Index) -> Index:
    """Each row becomes its pet's template, with a trace of its own photo so that a match can name the nearest."""
    if not index.people:
        return index
    pets = np.split(index.vectors, index.starts[1:])
    return replace(index, vectors=np.vstack([(1 - _OWN_PHOTO) * template(own) + _OWN_PHOTO * own for own in pets]))


def _padded(picture: Image) -> Image:
    down, across = (max(picture.shape[:2]) - np.array(picture.shape[:2])) // 2
    return cv2.copyMakeBorder(picture, down, down, across, across, cv2.BORDER_CONSTANT, value=_GREY)
