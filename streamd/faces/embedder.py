"""From a loose crop to a unit vector, the same way for enrolled photos and for live faces."""

from collections.abc import Sequence

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.faces.alignment import align
from streamd.faces.crops import FaceCrop
from streamd.faces.landmarks import REFINER_FILE, as_faces, shipped_refiner
from streamd.faces.quality import Gate, look_of
from streamd.faces.recognizers import fingerprint, load_recognizer
from streamd.faces.verifiers.convnet import windows_around
from streamd.models.folder import SHIPPED


def aligned(crop: FaceCrop) -> Image:
    return align(crop.image, shipped_refiner().landmarks(cv2.cvtColor(crop.image, cv2.COLOR_BGR2GRAY), crop.box))


def objection_to(crop: FaceCrop, gate: Gate) -> str | None:
    gray = cv2.cvtColor(crop.image, cv2.COLOR_BGR2GRAY)
    (face,) = as_faces(shipped_refiner().judge(gray, windows_around(crop.box[None])), np.array([0]))
    return gate.objection(face, look_of(gray, face), gray.shape[1], gray.shape[0])


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-12), np.float32)


class Embedder:
    def __init__(self, name: str) -> None:
        self.name = name
        self.recognizer, self.calibration, weights = load_recognizer(name)
        self.key = f"{name}-{weights}-{fingerprint(SHIPPED / REFINER_FILE)}"
        """Stored vectors are valid for as long as this stays the same."""

    def embed(self, crops: Sequence[FaceCrop]) -> Array:
        return unit(self.recognizer.embed(np.array([aligned(crop) for crop in crops])))
