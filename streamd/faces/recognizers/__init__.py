"""A recognizer turns aligned faces into embeddings. To add one, write a module here and a line in `_RECOGNIZERS`.

Embeddings are compared by their cosine. This module imports nothing slow, so the command line can list the names.
"""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from streamd.config.paths import model_dir
from streamd.errors import ModelError
from streamd.models.folder import SHIPPED, installed, own_or_shipped, require

if TYPE_CHECKING:
    from streamd.arrays import Array
    from streamd.faces.calibration import Calibration

OWN_NETWORK = "recognizer.onnx"


class Recognizer(Protocol):
    def embed(self, faces: "Array") -> "Array":
        """Return (N, D) embeddings of (N, 112, 112, 3) BGR faces. A row of zeros means that the face was declined."""


@dataclass(frozen=True)
class _Entry:
    module: str
    """This module of the package holds the recognizer's `load(weights)` function."""
    find_weights: Callable[[], Path]
    shipped_calibration: str | None = None
    """This calibration serves every known file of weights. Without it, each file has its own beside it."""


def _own_network() -> Path:
    path = model_dir() / OWN_NETWORK
    if not path.exists():
        raise ModelError(f"{path} is missing; install your model with `streamd train calibration`")
    return path


_RECOGNIZERS = {
    "sface": _Entry(module="sface", find_weights=lambda: require("sface"), shipped_calibration="sface.json"),
    "builtin": _Entry(module="builtin", find_weights=lambda: SHIPPED / "builtin.onnx"),
    "eigen": _Entry(module="subspace", find_weights=lambda: own_or_shipped("eigen.npz")),
    "bayesian": _Entry(module="subspace", find_weights=lambda: own_or_shipped("bayesian.npz")),
    "fisher": _Entry(module="subspace", find_weights=lambda: own_or_shipped("fisher.npz")),
    "ica": _Entry(module="subspace", find_weights=lambda: own_or_shipped("ica.npz")),
    "attributes": _Entry(module="traits", find_weights=lambda: own_or_shipped("attributes.npz")),
    "onnx": _Entry(module="network", find_weights=_own_network),
}
NAMES = tuple(_RECOGNIZERS)
SUBSPACES = tuple(name for name, entry in _RECOGNIZERS.items() if entry.module == "subspace")


def chosen_recognizer(choice: str | None) -> str:
    """Check the user's choice. Without one, return the best recognizer that is installed."""
    if choice is None:
        return "sface" if installed("sface") else "builtin"
    if choice not in NAMES:
        raise ModelError(f"no recognizer is called {choice!r}; there are {', '.join(NAMES)}")
    return choice


def sface_advice(choice: str | None) -> str | None:
    """Say what SFace would gain, if `builtin` is used only because SFace is not installed.

    `choice` is the `recognizer` setting as the user gave it, before `chosen_recognizer` filled it in.
    """
    if choice is not None or installed("sface"):
        return None
    return (
        "SFace is not installed, so the builtin recognizer is used. On unseen photos it names about six faces in "
        "seven and SFace nearly all, and on CCTV stills SFace names nearly three times as many. To use SFace, run "
        "`streamd models fetch` and restart streamd."
    )


def weights_of(name: str) -> Path:
    """Return the file of a recognizer's weights, or raise `ModelError` if it is not installed."""
    return _RECOGNIZERS[name].find_weights()


def fingerprint(weights: Path) -> str:
    """Return a short hash that identifies a file of weights."""
    with weights.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def open_recognizer(name: str, weights: Path) -> Recognizer:
    """Load a recognizer from the given weights, without a calibration. Only its own module is imported."""
    recognizer: Recognizer = import_module(f"{__name__}.{_RECOGNIZERS[name].module}").load(weights)
    return recognizer


def load_recognizer(name: str) -> tuple[Recognizer, "Calibration", str]:
    """Return a recognizer, its calibration and the fingerprint of its weights."""
    from streamd.faces.calibration import read_calibration  # NumPy is slow to import.

    weights = weights_of(name)
    recognizer = open_recognizer(name, weights)
    weights_hash = fingerprint(weights)
    if shipped := _RECOGNIZERS[name].shipped_calibration:
        return recognizer, read_calibration(SHIPPED / shipped), weights_hash
    calibration = read_calibration(weights.with_suffix(".json"))
    if calibration.weights != weights_hash:
        raise ModelError(f"{weights} has changed since it was calibrated, so its scores mean nothing; train it again")
    return recognizer, calibration, weights_hash
