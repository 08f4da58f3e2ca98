"""A probe connects to a camera for a moment, to see whether it answers and what its decoding costs."""

import time
from contextlib import closing

from msgspec import Struct

from streamd.capture.frame import Frame
from streamd.capture.login_limit import LoginRefused
from streamd.capture.motion import MotionGate
from streamd.capture.video import VideoReader
from streamd.config.schema import DEFAULT_MIN_FACE, Camera
from streamd.config.substreams import likely_substream
from streamd.errors import SourceError


class Probe(Struct):
    codec: str
    width: int
    height: int
    rate: float
    """This is in frames a second."""
    cores: float
    """Decoding and the motion gate take this many cores."""
    suggested_aspect: str | None = None
    """This is set if the picture seems squeezed."""
    suggested_substream: str | None = None


def probe(camera: Camera, seconds: float) -> tuple[Probe, Frame]:
    """Return the measurements and the last frame, or raise `SourceError`.

    CPU time is measured for the whole process, so probe one camera at a time.
    """
    reader = VideoReader(camera, camera.max_fps and max(camera.max_fps, 1))
    gate = MotionGate(camera.min_face or DEFAULT_MIN_FACE)
    try:
        with closing(reader.frames()) as frames:
            first = next(frames)
            frame = first
            began = time.process_time()
            decoded = reader.decoded
            for frame in frames:
                gate.observe(frame.luma)
                gate.scanned([frame.whole])
                if frame.time - first.time >= seconds:
                    break
    except LoginRefused as error:
        raise SourceError(error.explained()) from None
    count = reader.decoded - decoded
    lasted = frame.time - first.time
    # Frames that were buffered while the stream opened come at once, so their timestamps are the better measure.
    if 0 < (stamped := (frame.pts or 0) - (first.pts or 0)) < lasted + 10:
        lasted = max(lasted, stamped)
    rate = count / lasted if lasted > 0 else 0
    found = Probe(
        codec=reader.codec,
        width=frame.whole[2],
        height=frame.whole[3],
        rate=round(rate, 1),
        cores=round((time.process_time() - began) / max(count, 1) * rate, 4),
        suggested_aspect=reader.suggested_aspect,
        suggested_substream=likely_substream(camera),
    )
    return found, frame
