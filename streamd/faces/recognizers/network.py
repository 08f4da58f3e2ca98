"""The recognizer `onnx` runs any embedding network that takes (N, 3, 112, 112) RGB from 0 to 255, as SFace does."""

from pathlib import Path

import numpy as np

from streamd.arrays import Array
from streamd.errors import ModelError
from streamd.faces.alignment import SIDE
from streamd.models.folder import SHIPPED
from streamd.models.network import Network
from streamd.models.rewrites import constant_float_weights


class NetworkRecognizer:
    """With `mirror`, the embedding is the sum over the face and its mirror image."""

    def __init__(self, path: Path, mirror: bool) -> None:
        self._network = Network(path, None if path.parent == SHIPPED else constant_float_weights, large=True)
        self._mirror = mirror
        if self._network.input_shape[1:] != [3, SIDE, SIDE]:
            raise ModelError(f"{path}: its input is {self._network.input_shape}, not [N, 3, {SIDE}, {SIDE}]")

    def embed(self, faces: Array) -> Array:
        rows = []
        for face in faces:  # One face fits the CPU's cache, and many files allow no larger batch.
            planes = face.transpose(2, 0, 1)[::-1]
            batch = np.array([planes, planes[..., ::-1]] if self._mirror else [planes], np.float32)
            rows.append(self._network(batch)[0].sum(0).ravel())
        return np.array(rows)


def load(weights: Path) -> NetworkRecognizer:
    return NetworkRecognizer(weights, mirror=False)
