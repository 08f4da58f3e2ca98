"""A small convolutional network scores a window and gives the face's box, landmarks and pose.

It follows Osadchy, Miller and LeCun, who showed that detection and pose help each other. Theirs measures the
distance to a manifold of poses; this one has a plain output for each.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

import numpy as np

from streamd.arrays import Array
from streamd.cascade.archive import reading_arrays
from streamd.cascade.network import IntegerNetwork
from streamd.geometry import Box
from streamd.models.network import Network

WINDOW_PER_FACE = 4 / 3
"""This is the side of the square that every stage looks at, in face sizes."""
_BATCH = 64


class Outputs:
    """These are the network's output columns. Lengths are in windows, from the window's centre."""

    LOGIT = 0
    CENTRE = slice(1, 3)
    LOG_SIDES = slice(3, 5)
    LANDMARKS = slice(5, 15)
    POSE = slice(15, 18)
    COUNT = 18
    DEGREES = 90


class Verdicts:
    """A network's results have one row for each window, in the picture's pixels."""

    def __init__(self, rows: Array, windows: Array) -> None:
        self._rows = rows
        self._side = windows[:, 2:3]
        self._middle = windows[:, :2] + self._side / 2
        self.logits = rows[:, Outputs.LOGIT]
        self.boxes = rows[:, Outputs.CENTRE.start : Outputs.LOG_SIDES.stop].astype(float)
        np.exp(self.boxes[:, 2:], self.boxes[:, 2:])
        self.boxes *= self._side
        self.boxes[:, :2] += self._middle - self.boxes[:, 2:] / 2

    @property
    def landmarks(self) -> Array:
        offsets = self._rows[:, Outputs.LANDMARKS].reshape(-1, 5, 2)
        return np.asarray(self._middle[:, None] + offsets * self._side[:, None])

    @property
    def poses(self) -> Array:
        return self._rows[:, Outputs.POSE] * Outputs.DEGREES


def windows_around(boxes: Array, per_face: float = WINDOW_PER_FACE) -> Array:
    """Return (N, 4) squares in which faces with these boxes have the size that the stages expect."""
    sides = np.sqrt(boxes[:, 2:3] * boxes[:, 3:]) * per_face
    return np.concatenate([boxes[:, :2] + (boxes[:, 2:] - sides) / 2, sides, sides], 1)


def square_at(centre: Iterable[float], side: float) -> Box:
    x, y = centre
    return x - side / 2, y - side / 2, side, side


class Verifier(Protocol):
    def judge(self, crops: Array, windows: Array) -> Verdicts:
        """`crops` is (N, side, side) uint8, cut from the (N, 4) `windows`."""


class IntegerVerifier:
    """This network gives only a score and a box."""

    def __init__(self, path: Path) -> None:
        with reading_arrays(path, "a verifier") as file:
            self._network = IntegerNetwork.from_arrays(file)
            if len(self._network.units) != Outputs.LOG_SIDES.stop:
                raise ValueError("it has the wrong number of outputs")

    def judge(self, crops: Array, windows: Array) -> Verdicts:
        return Verdicts(self._network(crops), windows)


class ConvNet:
    def __init__(self, path: Path) -> None:
        self._network = Network(path)
        self.side = int(str(self._network.input_shape[-1]))

    def judge(self, crops: Array, windows: Array) -> Verdicts:
        return Verdicts(self._outputs(crops), windows)

    def logits(self, crops: Array) -> Array:
        return self._outputs(crops)[:, Outputs.LOGIT]

    def _outputs(self, crops: Array) -> Array:
        rows = np.empty((len(crops), Outputs.COUNT), np.float32)
        for at in range(0, len(crops), _BATCH):
            rows[at : at + _BATCH] = self._network(crops[at : at + _BATCH, None].astype(np.float32))[0]
        return rows
