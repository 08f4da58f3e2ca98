"""Collects what a search needs to know of each face's track."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2

from streamd import events
from streamd.arrays import Array
from streamd.faces.cohort import Embeddings
from streamd.pipeline.context import Output
from streamd.pipeline.track_crop import TrackCrop
from streamd.visits.track_details import TrackDetails

_PICTURE_HEIGHT = 128


@dataclass(kw_only=True)
class FoundTrack:
    file: str
    track: str
    start: float | None
    end: float | None = None
    """Both are seconds from the start of the file, or None in a photo."""
    status: events.Status = "unclear"
    person: str | None = None
    reason: str | None = None
    similarity: float | None = None
    """To the nearest photo of anyone who could be named."""
    views: Array | None = None
    """The vectors of its best few views, if any was good enough to embed."""
    quality: float = 0
    is_small: bool = True
    picture: bytes = b""
    """A JPEG of its best view."""


class TrackCollector:
    """Give it all the outputs of one file's loop. It forgets each ended track for which `keeps` is false."""

    def __init__(self, file: str, keeps: Callable[[FoundTrack], bool]) -> None:
        self.ended: list[FoundTrack] = []
        self._file = file
        self._keeps = keeps
        self._tracks: dict[str, FoundTrack] = {}
        self._open: set[str] = set()

    def has_faces(self) -> bool:
        return bool(self._open)

    def observe(self, output: Output) -> None:
        if isinstance(output, events.TrackStart):
            self._tracks[output.track] = FoundTrack(file=self._file, track=output.track, start=output.pts)
            self._open.add(output.track)
        elif isinstance(output, events.Identity):
            self._tracks[output.track].reason = output.reason
            self._tracks[output.track].similarity = output.similarity
        elif isinstance(output, TrackCrop):
            self._keep_picture(self._tracks[output.track], output)
        elif isinstance(output, TrackDetails) and output.views and output.track in self._tracks:
            # A track's last details come after its end.
            views = Embeddings.joined([Embeddings.from_bytes(view) for view in output.views.embeddings])
            self._tracks[output.track].views = views.vectors
        elif isinstance(output, events.TrackEnd):
            found = self._tracks[output.track]
            found.end = None if found.start is None else round(found.start + output.duration, 3)
            found.status = output.status
            found.person = output.person
            self._open.remove(output.track)
            if self._keeps(found):
                self.ended.append(found)
            else:
                del self._tracks[output.track]

    def _keep_picture(self, found: FoundTrack, best: TrackCrop) -> None:
        crop = best.crop()
        scale = min(_PICTURE_HEIGHT / len(crop.image), 1)
        picture = cv2.resize(crop.image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        found.picture = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
        found.quality = best.quality
        found.is_small = crop.is_small
