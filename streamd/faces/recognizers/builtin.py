"""The recognizer `builtin` is the small network that streamd ships. It sees each face and its mirror image."""

from pathlib import Path

from streamd.faces.recognizers.network import NetworkRecognizer


def load(weights: Path) -> NetworkRecognizer:
    return NetworkRecognizer(weights, mirror=True)
