"""`pictures_in` reads the pictures of an object from a file, for the command line and the console."""

from pathlib import Path

from streamd.arrays import Image
from streamd.capture.photos import read_photo
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera
from streamd.errors import SourceError
from streamd.objects.enrolment import KEPT_PIXELS
from streamd.objects.model import Kind
from streamd.objects.pictures import shrunk
from streamd.objects.solid.keyframes import keyframes

_VIDEO_KEYFRAMES = 36


def pictures_in(file: Path, kind: Kind) -> list[Image]:
    """Return a photo, or for a 3D object the sharp frames of a video, at the size that the catalogue keeps."""
    if (photo := read_photo(file)) is not None:
        return [shrunk(photo, KEPT_PIXELS)]
    if kind != "3d":
        raise SourceError("not a photo (a video needs --3d)")
    frames = VideoReader(Camera(source=str(file.absolute())), None).frames()
    return keyframes((shrunk(frame.colour(frame.whole), KEPT_PIXELS) for frame in frames), _VIDEO_KEYFRAMES)
