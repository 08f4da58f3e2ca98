"""Defines the input and the result that all sliding-window detectors share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

import cv2
import numpy as np

from streamd.arrays import Array, Image


@dataclass(frozen=True)
class Scan:
    """The result of scanning one image. `windows` equals `rejections.sum() + accepted`."""

    boxes: Array
    """The shape is (N, 4): x, y, width and height in pixels."""
    scores: Array
    """The shape is (N,). A larger score is more confident."""
    rejections: Array
    """This counts the windows that each stage rejected."""
    windows: int
    accepted: int


def scan_of(levels: Sequence[tuple[Array, Array, int]]) -> Scan:
    """Build the `Scan` of a one-stage classifier from each level's accepted boxes, their scores and window count."""
    empty_level = np.empty((0, 4)), np.empty(0), 0
    boxes, scores, counts = zip(empty_level, *levels, strict=True)
    windows = sum(counts)
    accepted = sum(map(len, scores))
    return Scan(
        boxes=np.vstack(boxes),
        scores=np.concatenate(scores),
        rejections=np.array([windows - accepted]),
        windows=windows,
        accepted=accepted,
    )


Cutter: TypeAlias = Callable[[Array], Array]
"""A cutter takes indices into a scan's boxes and returns the (N, height, width) pixels that the cascade saw there."""


class WindowScanner(Protocol):
    def windows(self, gray: Image) -> tuple[Scan, Cutter]:
        """Return every accepted window of the whole pyramid, ungrouped, and a function that cuts them out."""


def as_gray(image: Image) -> Image:
    """Check that a caller's image is uint8 grey, BGR or BGRA, and return it in grey."""
    if not isinstance(image, np.ndarray) or image.dtype != np.uint8:
        raise TypeError(f"expected a uint8 NumPy array, got {getattr(image, 'dtype', type(image).__name__)}")
    if image.ndim == 2:
        return image
    if image.ndim != 3 or image.shape[2] not in (1, 3, 4):
        raise ValueError(f"expected a grey or BGR picture, got shape {image.shape}")
    if image.shape[2] == 1 or not image.size:
        return image[..., 0]
    return cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
