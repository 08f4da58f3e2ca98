"""Recognizers by name. Each turns aligned faces into vectors that are compared by their cosine."""

import hashlib
from pathlib import Path
from typing import Protocol

from streamd.arrays import Array
from streamd.config.paths import model_dir
from streamd.errors import ModelError
from streamd.faces.calibration import Calibration, read_calibration
from streamd.models.folder import SHIPPED, installed, own_or_shipped, require

SUBSPACES = ("eigen", "bayesian", "fisher", "ica")
NAMES = ("sface", "builtin", *SUBSPACES, "attributes", "onnx")
OWN_NETWORK = "recognizer.onnx"


class Recognizer(Protocol):
    def embed(self, faces: Array) -> Array:
        """(N, D) from (N, 112, 112, 3) BGR. A row of zeros means that it declines to judge that face."""


def chosen_recognizer(choice: str | None) -> str:
    if choice is None:
        return "sface" if installed("sface") else "builtin"
    if choice not in NAMES:
        raise ModelError(f"no recognizer is called {choice!r}; there are {', '.join(NAMES)}")
    return choice


def weights_of(name: str) -> Path:
    """A recognizer that the user fitted comes before the shipped one."""
    if name == "sface":
        return require(name)
    if name == "builtin":
        return SHIPPED / "builtin.onnx"
    if name != "onnx":
        return own_or_shipped(f"{name}.npz")
    own = model_dir() / OWN_NETWORK
    if not own.exists():
        raise ModelError(f"{own} is missing; install your model with `streamd train calibration`")
    return own


def calibration_file(name: str, weights: Path) -> Path:
    return SHIPPED / "sface.json" if name == "sface" else weights.with_suffix(".json")


def fingerprint(weights: Path) -> str:
    with weights.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def open_recognizer(name: str, weights: Path) -> Recognizer:
    if name in SUBSPACES:
        from streamd.faces.recognizers.subspace import Subspace

        return Subspace.load(weights)
    if name == "attributes":
        from streamd.faces.recognizers.traits import Traits

        return Traits.load(weights)
    from streamd.faces.recognizers.network import NetworkRecognizer
    from streamd.models.network import is_on_cpu

    if name == "sface" and is_on_cpu():
        from streamd.faces.recognizers.sface import SFace

        return SFace(weights, fingerprint(weights))
    return NetworkRecognizer(weights, mirror=name == "builtin")


def load_recognizer(name: str) -> tuple[Recognizer, Calibration, str]:
    """With its calibration, and the fingerprint of its weights."""
    weights = weights_of(name)
    recognizer, calibration = (open_recognizer(name, weights), read_calibration(calibration_file(name, weights)))
    key = fingerprint(weights)
    if name != "sface" and calibration.weights != key:  # SFace's two files share one calibration
        raise ModelError(f"{weights} has changed since it was calibrated, so its scores mean nothing; train it again")
    return recognizer, calibration, key
