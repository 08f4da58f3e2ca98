"""A crop is a face cut out in colour with a margin. Crops are sent for embedding, and the gallery keeps them."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.faces.calibration import SMALL_FACE
from streamd.faces.face import Face
from streamd.geometry import Region, as_box, size_of, surroundings

_MARGIN = 0.4
_LARGEST_FACE = 128
"""Recognizers see about 90 pixels of face, so more would only cost bytes."""


@dataclass(frozen=True)
class FaceCrop:
    image: Image
    """The pixels are BGR."""
    box: Array
    """This is where the face is in `image`."""

    @property
    def is_small(self) -> bool:
        return size_of(as_box(self.box)) < SMALL_FACE


def crop_face(colour: Callable[[Region], Image], width: int, height: int, face: Face) -> FaceCrop:
    """Cut a face out of a width×height frame. `colour` returns the BGR pixels of a region of that frame."""
    size = size_of(face.box)
    region = surroundings(face.box, _MARGIN * size, width, height)
    image = colour(region)
    box = np.subtract(face.box, (*region[:2], 0, 0))
    if size > _LARGEST_FACE:
        wanted = np.maximum(np.round(np.array(region[2:]) * _LARGEST_FACE / size), 1).astype(int)
        image = cv2.resize(image, wanted.tolist(), interpolation=cv2.INTER_AREA)
        box *= np.tile(wanted / region[2:], 2)
    return FaceCrop(image=image, box=box)
