"""Loose colour crops: what is sent for embedding and what the gallery keeps."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.faces.face import Face
from streamd.geometry import Region, size_of, surroundings

_MARGIN = 0.4
_LARGEST_FACE = 128
"""Recognizers see about 90 pixels of face, so more would only cost bytes."""


@dataclass(frozen=True)
class FaceCrop:
    image: Image
    """BGR."""
    box: Array
    """Where the face is in `image`."""


def crop_face(colour: Callable[[Region], Image], width: int, height: int, face: Face) -> FaceCrop:
    """`colour` gives the pixels of a region of the width×height frame."""
    size = size_of(face.box)
    region = surroundings(face.box, _MARGIN * size, width, height)
    image, box = colour(region), np.subtract(face.box, (*region[:2], 0, 0))
    if size > _LARGEST_FACE:
        wanted = np.maximum(np.round(np.array(region[2:]) * _LARGEST_FACE / size), 1).astype(int)
        image = cv2.resize(image, wanted.tolist(), interpolation=cv2.INTER_AREA)
        box *= np.tile(wanted / region[2:], 2)
    return FaceCrop(image, box)
