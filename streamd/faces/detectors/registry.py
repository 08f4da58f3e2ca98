"""Detectors by name, and the public `FaceDetector`."""

import os
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.ferns import FernCascade
from streamd.cascade.grouping import strongest
from streamd.cascade.scan import as_gray
from streamd.config.schema import DEFAULT_MIN_FACE, DETECTORS, SMALLEST_MIN_FACE
from streamd.counts import Funnel
from streamd.errors import ModelError
from streamd.faces.detectors import yunet
from streamd.faces.detectors.funnel import CASCADE_FILE, VERIFIER_FILE, FunnelDetector
from streamd.faces.detectors.patterns import PatternDetector
from streamd.faces.detectors.sweep import Sweep
from streamd.faces.face import Confidence, Face
from streamd.faces.landmarks import REFINER_FILE, described
from streamd.faces.verifiers import PATTERN_METHODS, VERIFIERS
from streamd.models.folder import SHIPPED, own_or_shipped, require

NOWHERE = np.empty((0, 4))


class Detector(Protocol):
    name: str
    confidence: Confidence

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        """Faces in a grey or BGR picture, best first. `expected` is (N, 4): where tracks should be."""


def load_detector(choice: str | os.PathLike[str], verifier: str | None = None) -> Detector:
    """One of `DETECTORS`, a cascade file, or a folder that `streamd train detector` wrote.

    `verifier` is one of `VERIFIERS`, and takes the place of the networks behind a fern cascade.
    """
    if verifier is not None:
        return _behind_cascade(choice, verifier)
    if choice == "builtin":
        return FunnelDetector.load(SHIPPED)
    if choice == "yunet":
        return YuNetDetector(require("yunet"))
    if choice in VERIFIERS:
        return _method(str(choice), None)
    path = Path(choice)
    if choice not in DETECTORS and path.is_dir():
        return FunnelDetector.load(path)
    # The default detector starts faster without the Haar engine.
    from streamd.faces.detectors.cascades import CascadeDetector
    from streamd.faces.detectors.parts import PartsDetector
    from streamd.faces.detectors.profile import PROFILE_FILE, ProfileDetector

    if choice == "profile":
        return ProfileDetector(own_or_shipped(PROFILE_FILE))
    if choice == "parts":
        return PartsDetector()
    for candidate in (path, Path(cv2.data.haarcascades) / path):  # type: ignore[attr-defined]
        if candidate.is_file():
            return CascadeDetector(candidate)
    raise ModelError(f"{choice}: no such file; a detector is {', '.join(DETECTORS)} or a cascade file")


def _behind_cascade(choice: str | os.PathLike[str], verifier: str) -> Detector:
    if verifier not in VERIFIERS:
        raise ModelError(f"no verifier is called {verifier!r}; there are {', '.join(VERIFIERS)}")
    path = SHIPPED if choice == "builtin" else Path(choice)
    if choice in DETECTORS[1:] or not (path.is_dir() or path.suffix == ".npz"):
        raise ModelError(f"{choice} takes no verifier; one goes behind builtin or a fern cascade of your own")
    return _method(verifier, FernCascade.load(path / CASCADE_FILE if path.is_dir() else path))


def _method(method: str, cascade: FernCascade | None) -> Detector:
    name = f"ferns+{method}" if cascade else method
    if method in PATTERN_METHODS:
        return PatternDetector(name, own_or_shipped(f"{method}.onnx"), cascade)
    verifier, refiner = own_or_shipped(VERIFIER_FILE), own_or_shipped(REFINER_FILE)
    return FunnelDetector(name, cascade or Sweep(verifier), verifier, refiner)


class FaceDetector:
    """Finds faces of `min_face` pixels and more. A lower `threshold` finds more faces and more false ones."""

    def __init__(
        self,
        min_face: float = DEFAULT_MIN_FACE,
        threshold: float | None = None,
        detector: str | os.PathLike[str] = "builtin",
        verifier: str | None = None,
    ) -> None:
        if not min_face >= SMALLEST_MIN_FACE:
            raise ValueError(f"min_face must be at least {SMALLEST_MIN_FACE}, not {min_face}")
        self._detector = load_detector(detector, verifier)
        self.min_face = min_face
        self.threshold = self._detector.confidence.start if threshold is None else threshold

    def detect(self, image: Image) -> list[Face]:
        """Faces in a grey or BGR uint8 picture, best first."""
        return self._detector.find(image, self.min_face, self.threshold, NOWHERE)[0]


class YuNetDetector:
    name = "yunet"
    confidence = Confidence(keep=0.55, start=0.78, sure=0.9)  # OpenCV's 0.9 would miss half the faces
    _SMALLEST_SEEN, _LARGEST_SEEN = 20, 400
    _MOST_PIXELS = 16_000_000
    """Its activations take about 100 bytes a pixel."""

    def __init__(self, path: Path) -> None:
        self._network = yunet.YuNet(path)

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        gray = as_gray(image)
        if not gray.size:
            return [], Funnel()
        picture = image if image.shape[2:] == (3,) else gray
        shrink = max(min_face / self._SMALLEST_SEEN, np.sqrt(gray.size / self._MOST_PIXELS))
        faces = self._network.detect(picture, least_score, shrink)
        while min(gray.shape) / shrink > self._LARGEST_SEEN:
            shrink *= 4
            faces += self._network.detect(picture, least_score, shrink)
        boxes, scores = np.array([f.box for f in faces]).reshape(-1, 4), np.array([f.score for f in faces])
        return described(gray, [faces[i] for i in strongest(boxes, scores, 0.3, 0.7)]), Funnel()
