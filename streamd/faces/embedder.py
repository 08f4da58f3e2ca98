"""The embedder turns a loose crop into a unit vector, in the same way for enrolled photos and for live faces."""

from collections.abc import Sequence

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.config.schema import DEFAULT_STRANGER_RATE
from streamd.faces.alignment import align
from streamd.faces.calibration import UNKNOWN_YAW, unpack_cohort
from streamd.faces.cohort import unit
from streamd.faces.crops import FaceCrop
from streamd.faces.landmarks import REFINER_FILE, as_faces, shipped_refiner
from streamd.faces.quality import Gate, appearance_of
from streamd.faces.recognizers import fingerprint, load_recognizer
from streamd.faces.verifiers.convnet import windows_around
from streamd.models.folder import SHIPPED

_ALIGNMENT = 2
"""Raise this when `aligned` changes what it gives, so that stored vectors are made again."""


def aligned_with_yaw(crop: FaceCrop) -> tuple[Image, float]:
    """Return the aligned face, and by how many degrees it is turned to the side."""
    landmarks, yaw = shipped_refiner().landmarks_and_yaw(cv2.cvtColor(crop.image, cv2.COLOR_BGR2GRAY), crop.box)
    return align(crop.image, landmarks), yaw


def aligned(crop: FaceCrop) -> Image:
    return aligned_with_yaw(crop)[0]


def reject_reason_of(crop: FaceCrop, gate: Gate) -> str | None:
    gray = cv2.cvtColor(crop.image, cv2.COLOR_BGR2GRAY)
    (face,) = as_faces(shipped_refiner().judge(gray, windows_around(crop.box[None])), np.array([0]))
    return gate.reject_reason(face, appearance_of(gray, face), gray.shape[1], gray.shape[0])


class Embedder:
    for_pets = False

    def __init__(self, name: str) -> None:
        self.name = name
        self.recognizer, self.calibration, weights = load_recognizer(name)
        self.key = f"{name}-{weights}-{fingerprint(SHIPPED / REFINER_FILE)}-{_ALIGNMENT}"
        """Stored vectors are valid for as long as this stays the same."""
        self.cohort = unpack_cohort(self.calibration.cohort)

    def embed(self, crops: Sequence[FaceCrop]) -> Array:
        return self.embed_with_yaws(crops)[0]

    def embed_with_yaws(self, crops: Sequence[FaceCrop]) -> tuple[Array, list[float]]:
        """The yaws come with the alignment, and so cost nothing."""
        faces = [aligned_with_yaw(crop) for crop in crops]
        return unit(self.recognizer.embed(np.array([face for face, _ in faces]))), [yaw for _, yaw in faces]

    def yaw(self, crop: FaceCrop) -> float:
        """Return by how many degrees the face is turned to the side."""
        return aligned_with_yaw(crop)[1]

    def same_person(
        self,
        vectors: Array,
        others: Array,
        photos: int,
        yaws: Sequence[float] = (UNKNOWN_YAW,),
        other_yaws: Sequence[float] = (UNKNOWN_YAW,),
    ) -> Array:
        """Return (N, M): whether each pair is alike enough for a name in a gallery of that many photos."""
        thresholds = self.calibration.thresholds(DEFAULT_STRANGER_RATE, photos, single_view=True)
        turned_extra = thresholds.turned_extra(np.array(yaws)[:, None], np.array(other_yaws))
        least = thresholds.name + thresholds.small_extra + turned_extra  # The faces' sizes are not known here.
        return np.asarray(self.cohort.locate(vectors).scores(self.cohort.locate(others)) >= least)

    def is_too_common(self, vectors: Array) -> Array:
        """Return whether each face is of a kind that this recognizer cannot tell apart, such as an infant's."""
        return self.cohort.locate(vectors).commonness() > self.calibration.most_common
