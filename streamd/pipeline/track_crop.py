"""A track's picture, as it travels between processes.

NumPy and OpenCV are imported only where they are used. The supervisor reads messages that could hold a crop, and
would otherwise take 17 MB more.
"""

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from streamd.arrays import Array
    from streamd.faces.crops import FaceCrop


class TrackCrop(Struct, frozen=True, kw_only=True, tag=True):
    """A track's best picture so far. The hub keeps it for the console and for snapshots, and never publishes it."""

    track: str
    box: tuple[float, float, float, float]
    shape: tuple[int, ...]
    pixels: bytes
    quality: float = 0
    embedder: str = ""
    vector: bytes = b""
    """The embedding as float32, if the crop was embedded."""

    @classmethod
    def of(
        cls, track: str, crop: "FaceCrop", embedder: str = "", vector: bytes = b"", quality: float = 0
    ) -> "TrackCrop":
        x, y, width, height = map(float, crop.box)
        return cls(
            track=track,
            box=(x, y, width, height),
            shape=crop.image.shape,
            pixels=crop.image.tobytes(),
            quality=quality,
            embedder=embedder,
            vector=vector,
        )

    def embedding(self) -> "tuple[str, Array] | None":
        """Return the embedder's key and the vector, if the crop was embedded."""
        import numpy as np

        return (self.embedder, np.frombuffer(self.vector, np.float32)) if self.vector else None

    def crop(self) -> "FaceCrop":
        import numpy as np

        from streamd.faces.crops import FaceCrop

        return FaceCrop(np.frombuffer(self.pixels, np.uint8).reshape(self.shape), np.array(self.box))
