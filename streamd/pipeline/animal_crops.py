"""Cuts an animal out of a frame, to be embedded or enrolled."""

import numpy as np

from streamd.capture.frame import Frame
from streamd.faces.crops import FaceCrop
from streamd.geometry import Box, size_of, surroundings

SMALLEST_ANIMAL = 48
"""Pixels. A smaller animal is neither named nor enrolled."""
_MARGIN = 0.1
_LONGEST_SIDE = 252


def crop_animal(frame: Frame, box: Box) -> FaceCrop:
    region = surroundings(box, _MARGIN * size_of(box), *frame.whole[2:])
    scale = min(_LONGEST_SIDE / max(region[2:]), 1)
    width, height = (max(round(side * scale), 1) for side in region[2:])
    inner = np.maximum(np.subtract(box, (*region[:2], 0, 0)) * scale, (0, 0, 1, 1))
    return FaceCrop(image=frame.scaled_region(region, (width, height)), box=inner)
