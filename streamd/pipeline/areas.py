"""A camera's zones and masks. A box counts as inside a shape if its centre is."""

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.config.schema import Shapes
from streamd.events import FrameInfo
from streamd.geometry import Box, centre_of


class Areas:
    def __init__(self, zones: Shapes | None = None, masks: Shapes | None = None) -> None:
        self._zones = _as_arrays(zones or {})
        self._masks = _as_arrays(masks or {})

    def zones_of(self, box: Box, frame: FrameInfo) -> list[str]:
        return _holding(self._zones, box, frame)

    def zones_of_body(self, box: Box, frame: FrameInfo) -> list[str]:
        """Zones are drawn on the ground, or where faces pass, so a body's feet count as well as its centre."""
        x, y, width, height = box
        feet = x, y + 0.9 * height, width, 0.1 * height
        return list(dict.fromkeys(self.zones_of(box, frame) + self.zones_of(feet, frame)))

    def hides(self, box: Box, frame: FrameInfo) -> bool:
        return bool(_holding(self._masks, box, frame))


def _as_arrays(shapes: Shapes) -> dict[str, Array]:
    return {name: np.array(corners, np.float32) for name, corners in shapes.items()}


def _holding(shapes: dict[str, Array], box: Box, frame: FrameInfo) -> list[str]:
    if not shapes:
        return []
    x, y = centre_of(box)
    point = min(max(x / frame.width, 0), 1), min(max(y / frame.height, 0), 1)
    return [name for name, corners in shapes.items() if cv2.pointPolygonTest(corners, point, False) >= 0]
