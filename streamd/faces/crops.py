"""A crop is a face cut out in colour with a margin. Crops are sent for embedding, and the gallery keeps them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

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


class ColourFrame(Protocol):
    """The part of a `Frame` that crops are cut with."""

    @property
    def whole(self) -> Region: ...

    @property
    def colour(self) -> Callable[[Region], Image]: ...

    @property
    def scaled_region(self) -> Callable[[Region, tuple[int, int]], Image]: ...


def crop_face(frame: ColourFrame, face: Face) -> FaceCrop:
    size = size_of(face.box)
    region = surroundings(face.box, _MARGIN * size, *frame.whole[2:])
    box = np.subtract(face.box, (*region[:2], 0, 0))
    if size <= _LARGEST_FACE:
        return FaceCrop(image=frame.colour(region), box=box)
    width, height = (max(round(side * _LARGEST_FACE / size), 1) for side in region[2:])
    scales = (width / region[2], height / region[3]) * 2
    return FaceCrop(image=frame.scaled_region(region, (width, height)), box=box * scales)
