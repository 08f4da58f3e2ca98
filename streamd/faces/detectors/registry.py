"""`load_detector` turns a detector's name or path into a detector. The names are in `config/detectors.py`."""

import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.ferns import FernCascade
from streamd.config.detectors import DEFAULT_DETECTOR, DETECTORS
from streamd.counts import Funnel
from streamd.errors import ModelError
from streamd.faces.detectors.funnel import CASCADE_FILE, FunnelDetector
from streamd.faces.face import Confidence, Face
from streamd.faces.verifiers import VERIFIERS
from streamd.models.folder import SHIPPED

NOWHERE = np.empty((0, 4))
"""Pass this as `expected` when no face is being tracked."""


class Detector(Protocol):
    name: str
    confidence: Confidence

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        """Return the faces in a grey or BGR picture, best first, and what each stage rejected.

        `expected` holds the (N, 4) boxes where tracked faces should be.
        """


def load_detector(choice: str | os.PathLike[str], verifier: str | None = None) -> Detector:
    """Load one of `DETECTORS`, a cascade file, or a folder that `streamd train detector` wrote.

    `verifier` is one of `VERIFIERS`. It takes the place of the networks behind a fern cascade.
    """
    if verifier is not None:
        return _load_with_verifier(choice, verifier)
    if isinstance(choice, str) and choice in DETECTORS:
        return _loader_of(choice)(choice)
    return _load_path(choice)


def _loader_of(name: str) -> Callable[..., Detector]:
    """Import only the chosen detector's module, which keeps start-up fast."""
    load: Callable[..., Detector] = import_module(f"{__package__}.{DETECTORS[name]}").load
    return load


def _load_path(choice: str | os.PathLike[str]) -> Detector:
    path = Path(choice)
    if path.is_dir():
        return FunnelDetector.load(path)
    from streamd.faces.detectors.cascades import CascadeDetector  # The Haar engine is slow to import.

    for candidate in (path, Path(cv2.data.haarcascades) / path):  # type: ignore[attr-defined]
        if candidate.is_file():
            return CascadeDetector(candidate)
    raise ModelError(f"{choice}: no such file; a detector is {', '.join(DETECTORS)} or a cascade file")


def _load_with_verifier(choice: str | os.PathLike[str], verifier: str) -> Detector:
    if verifier not in VERIFIERS:
        raise ModelError(f"no verifier is called {verifier!r}; there are {', '.join(VERIFIERS)}")
    is_default = choice == DEFAULT_DETECTOR
    path = SHIPPED if is_default else Path(choice)
    is_own_cascade = choice not in DETECTORS and (path.is_dir() or path.suffix == ".npz")
    if not (is_default or is_own_cascade):
        raise ModelError(f"{choice} takes no verifier; one goes behind builtin or a fern cascade of your own")
    cascade = FernCascade.load(path / CASCADE_FILE if path.is_dir() else path)
    detector = _loader_of(verifier)(verifier, cascade)
    detector.name = f"ferns+{verifier}"
    return detector
