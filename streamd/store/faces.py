"""A crop as it is stored on disk. OpenCV is loaded only to encode or decode one, which most readers never do."""

import json
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, TypeAlias

import msgspec
from msgspec import Meta

from streamd.errors import GalleryError

if TYPE_CHECKING:
    from streamd.faces.crops import FaceCrop

MAYBE_THE_SAME = 0.35
"""This similarity is low on purpose: keeping a removed person's crop is worse than losing a stranger's."""
_Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]
_Side = Annotated[float, Meta(ge=1, le=10_000)]
FaceBox: TypeAlias = tuple[_Coordinate, _Coordinate, _Side, _Side]


@dataclass(frozen=True)
class StoredFace:
    jpeg: bytes
    box: str
    origin: str
    """A file's name or a track's id."""
    added: float
    id: int = 0

    @classmethod
    def of(cls, crop: "FaceCrop", origin: str) -> "StoredFace":
        import cv2

        _, jpeg = cv2.imencode(".jpg", crop.image, [cv2.IMWRITE_JPEG_QUALITY, 95])
        return cls(
            jpeg=jpeg.tobytes(),
            box=json.dumps(crop.box.tolist()),
            origin=origin.encode(errors="replace").decode(),
            added=time.time(),
        )

    def crop(self) -> "FaceCrop":
        """Decode the crop. Raises `GalleryError` if the JPEG or its box is damaged."""
        import cv2
        import numpy as np

        from streamd.faces.crops import FaceCrop

        try:
            box = np.array(msgspec.json.decode(self.box, type=FaceBox))
            image = cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)
        except (ValueError, TypeError, cv2.error):
            image = None
        if image is None:
            raise GalleryError(f"face {self.id} in the gallery is damaged")
        return FaceCrop(image, box)
