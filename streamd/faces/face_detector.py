"""`streamd.FaceDetector` lets a program find the faces in its own pictures."""

import os

from streamd.arrays import Image
from streamd.config.detectors import DEFAULT_DETECTOR
from streamd.config.schema import DEFAULT_MIN_FACE, SMALLEST_MIN_FACE
from streamd.faces.detectors.registry import NOWHERE, load_detector
from streamd.faces.face import Face


class FaceDetector:
    """Finds faces of `min_face` pixels and more. A lower `threshold` finds more faces, and more false ones."""

    def __init__(
        self,
        min_face: float = DEFAULT_MIN_FACE,
        threshold: float | None = None,
        detector: str | os.PathLike[str] = DEFAULT_DETECTOR,
        verifier: str | None = None,
    ) -> None:
        if not min_face >= SMALLEST_MIN_FACE:
            raise ValueError(f"min_face must be at least {SMALLEST_MIN_FACE}, not {min_face}")
        self._detector = load_detector(detector, verifier)
        self.min_face = min_face
        self.threshold = self._detector.confidence.start if threshold is None else threshold

    def detect(self, image: Image) -> list[Face]:
        """Return the faces in a grey or BGR uint8 picture, best first."""
        faces, _ = self._detector.find(image, self.min_face, self.threshold, NOWHERE)
        return faces
