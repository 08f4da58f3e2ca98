"""The pipeline without sockets: every frame goes through it in turn."""

from collections.abc import Iterator

from streamd.capture.frame import Frame
from streamd.events import Event
from streamd.pipeline.camera_state import CameraState, Roster
from streamd.pipeline.feed import Feed, frame_info
from streamd.pipeline.process import Models, embed, scan


class Analysis:
    """One video or, with `photo`, one photo."""

    def __init__(self, models: Models, roster: Roster, track_ids: Iterator[str], min_face: int, photo: bool) -> None:
        self._models, self._photo = models, photo
        self._feed = Feed(min_face)
        self.state = CameraState(models.detector.confidence, roster, track_ids, single_view=photo)

    def step(self, frame: Frame) -> list[Event]:
        """A video's faces are reported before this frame's embeddings count, as in the daemon."""
        news, wanted = [], None
        if request := self.state.plan_scan(frame.time, self._feed.offer(frame)):
            job, pixels = self._feed.cut_scan(request)
            news += self.state.apply_scan(job, scan(job, pixels, self._models))
            wanted = self.state.plan_embed()
        if not self._photo and (detections := self.state.detections(frame_info(frame))).faces:
            news.append(detections)
        while wanted:
            news += self.state.apply_embed(embed(*self._feed.cut_embed(wanted), self._models))
            wanted = self.state.plan_embed() if self._photo else None
        return [*news, self.state.detections()] if self._photo else news
