"""A camera's newest frame, and the jobs that are cut from it."""

import numpy as np

from streamd.arrays import Image
from streamd.capture.frame import Frame
from streamd.capture.motion import MotionGate
from streamd.events import FrameInfo
from streamd.faces.crops import crop_face
from streamd.geometry import as_box, intersections, merged, size_of, surroundings
from streamd.pipeline.jobs import EmbedJob, EmbedRequest, Expected, ScanJob, ScanRequest

_TRACK_MARGIN = 0.6
_NEARLY_ALL = 0.8


def frame_info(frame: Frame) -> FrameInfo:
    return FrameInfo(frame.index, None if frame.pts is None else round(frame.pts, 6), *frame.whole[2:])


class Feed:
    def __init__(self, min_face: int) -> None:
        self._min_face = min_face
        self._gate = MotionGate(min_face)
        self._newest: Frame
        self._cut: Frame

    def offer(self, frame: Frame) -> bool:
        """Make this the newest frame, and say whether it shows motion that has not been scanned."""
        self._newest = frame
        return self._gate.observe(frame.luma)

    def cut_scan(self, request: ScanRequest) -> tuple[ScanJob, list[Image]]:
        frame = self._cut = self._newest
        _, _, width, height = frame.whole
        regions = [frame.whole] if request.everything else self._gate.regions()
        waiting, tracks = list(request.tracks), list[Expected]()
        # A track's surroundings can grow a region until it touches the next track.
        while waiting:
            touched = intersections(np.array([track.box for track in waiting]), np.array(regions)).sum(1)
            joining = [track for track, hit in zip(waiting, touched, strict=True) if hit or track.due]
            if not joining:
                break
            tracks += joining
            waiting = [track for track, hit in zip(waiting, touched, strict=True) if not (hit or track.due)]
            around = (surroundings(t.box, _TRACK_MARGIN * size_of(t.box), width, height) for t in joining)
            regions = merged([*regions, *around])
        if sum(w * h for _, _, w, h in regions) > _NEARLY_ALL * width * height:
            regions, tracks = [frame.whole], request.tracks
        self._gate.scanned(regions)
        pixels = [np.ascontiguousarray(frame.luma[y : y + h, x : x + w]) for x, y, w, h in regions]
        return ScanJob(frame_info(frame), frame.time, self._min_face, regions, tracks), pixels

    def cut_embed(self, request: EmbedRequest) -> tuple[EmbedJob, list[Image]]:
        crops = [crop_face(self._cut.colour, *self._cut.whole[2:], view.face) for view in request.views]
        boxes, poor = [as_box(crop.box) for crop in crops], [view.poor for view in request.views]
        job = EmbedJob(boxes, poor, request.gallery_version, request.single_view)
        return job, [crop.image for crop in crops]
