"""A camera's newest frame, and the jobs that are cut from it."""

from collections import deque
from collections.abc import Iterable

import numpy as np
from msgspec.structs import replace

from streamd.arrays import Image
from streamd.capture.frame import Frame
from streamd.capture.motion import MotionGate
from streamd.config.schema import DEFAULT_MIN_FACE, Polygon
from streamd.events import FrameInfo
from streamd.faces.crops import FaceCrop, crop_face
from streamd.faces.face import Face
from streamd.geometry import Box, Region, as_box, intersections, merged, size_of, surroundings
from streamd.pipeline.jobs import (
    EmbedJob,
    EmbedRequest,
    Expected,
    PortraitRequest,
    Portraits,
    ScanJob,
    ScanRequest,
    SearchJob,
    SearchRequest,
)

_FACE_MARGIN, _OBJECT_MARGIN = 0.6, 0.2
_AROUND_CHANGE = 48
"""Pixels: keypoints at the rim of a change need their surroundings."""
_NEARLY_ALL = 0.8


def frame_info(frame: Frame) -> FrameInfo:
    return FrameInfo(frame.index, None if frame.pts is None else round(frame.pts, 6), *frame.whole[2:])


class Feed:
    def __init__(self, min_face: int = DEFAULT_MIN_FACE) -> None:
        self.newest: Frame | None = None
        self._cut: deque[Frame] = deque()
        self._searched: deque[Frame] = deque(maxlen=1)
        self.tune(min_face, (), 1)

    def tune(self, min_face: int, masks: Iterable[Polygon], in_flight: int) -> None:
        """Offer a frame next. Those of the last `in_flight` scans are kept, as their faces may yet be asked for."""
        self._min_face, self.gate = min_face, MotionGate(min_face, masks)
        self._cut = deque(self._cut, in_flight)

    def offer(self, frame: Frame) -> bool:
        """Make this the newest frame, and say whether it shows motion that has not been scanned."""
        self.newest = frame
        return self.gate.observe(frame.luma)

    def cut_scan(self, request: ScanRequest, only_tracks: bool = False) -> tuple[ScanJob, list[Image]]:
        frame = self.newest
        assert frame
        self._cut.append(frame)
        changed = [frame.whole] if request.everything else [] if only_tracks else self.gate.regions()
        expected = [replace(track, due=True) for track in request.tracks] if only_tracks else request.tracks
        regions, tracks = _with_tracks(changed, expected, _FACE_MARGIN, frame)
        self.gate.scanned(regions)
        pixels = [np.ascontiguousarray(frame.luma[y : y + h, x : x + w]) for x, y, w, h in regions]
        return ScanJob(frame_info(frame), frame.time, self._min_face, regions, tracks), pixels

    def cut_search(self, request: SearchRequest) -> tuple[SearchJob, Frame]:
        """The pixels are the frame's colour in each of the job's regions, which takes a while to work out."""
        frame, changed = self.newest, self.gate.stirred(_AROUND_CHANGE)
        assert frame
        self._searched.append(frame)
        regions, tracks = _with_tracks(
            [frame.whole] if request.everything else changed, request.tracks, _OBJECT_MARGIN, frame
        )
        return SearchJob(frame_info(frame), frame.time, regions, tracks, request.catalogue_version), frame

    def cut_embed(self, request: EmbedRequest) -> tuple[EmbedJob, list[Image]]:
        """Raises LookupError if the frame is no longer kept."""
        boxes, pixels = self._crops(request.frame, [view.face for view in request.views])
        return EmbedJob(boxes, request.gallery_version, request.stranger_rate, request.single_view), pixels

    def cut_portraits(self, request: PortraitRequest) -> tuple[Portraits, list[Image]]:
        boxes, pixels = self._crops(request.frame, [Face(box, 1) for box in request.boxes])
        return Portraits(request.tracks, request.qualities, boxes), pixels

    def _crops(self, index: int, faces: list[Face]) -> tuple[list[Box], list[Image]]:
        frame = {frame.index: frame for frame in (*self._cut, *self._searched)}[index]
        crops: list[FaceCrop] = [crop_face(frame.colour, *frame.whole[2:], face) for face in faces]
        return [as_box(crop.box) for crop in crops], [crop.image for crop in crops]


def _with_tracks(
    regions: list[Region], expected: list[Expected], margin: float, frame: Frame
) -> tuple[list[Region], list[Expected]]:
    """The regions, grown over the tracks that they touch or that are due; and those tracks."""
    _, _, width, height = frame.whole
    waiting, tracks = expected, list[Expected]()
    # A track's surroundings can grow a region until it touches the next track.
    while waiting and regions != [frame.whole]:
        touched = intersections(np.array([track.box for track in waiting]), np.array(regions)).sum(1)
        joining = [track for track, hit in zip(waiting, touched, strict=True) if hit or track.due]
        if not joining:
            break
        tracks += joining
        waiting = [track for track, hit in zip(waiting, touched, strict=True) if not (hit or track.due)]
        regions = merged([*regions, *(surroundings(t.box, margin * size_of(t.box), width, height) for t in joining)])
    if sum(w * h for _, _, w, h in regions) > _NEARLY_ALL * width * height:
        return [frame.whole], expected
    return regions, tracks
