"""The thread that decodes a camera's substream, and keeps the main stream on standby while there is nobody to see."""

import logging
import time
from collections.abc import Callable
from math import inf

from streamd.capture.frame import Frame
from streamd.capture.sources import FileSource
from streamd.capture.standby import Standby
from streamd.capture.video import VideoReader
from streamd.config.schema import DEFAULT_SEARCH_FPS, Camera
from streamd.counts import Stopwatch
from streamd.errors import SourceError
from streamd.pipeline.lookout import Lookout
from streamd.pipeline.loop import CameraLoop
from streamd.service.process.backoff import Backoff

log = logging.getLogger(__name__)

WAKE_SECONDS = 2.5
"""The main stream is decoded for this long after the last reason. It may lag behind the substream."""
_CHECK_EVERY = 30.0
_CHECK_MOVEMENT_EVERY = 5.0
"""Seconds between looks at the main stream on standby: at rest, and while only the face detector watches movement."""
_LATE = 1.0


class Substream:
    """While the substream fails or is late, the main stream is decoded as if there were none."""

    def __init__(self, camera: Camera, loop: CameraLoop) -> None:
        self.standby = Standby()
        self.lookout = Lookout(loop.context, lambda: self.standby.wake(WAKE_SECONDS))
        self.problem = ""
        self.reader = VideoReader(camera, DEFAULT_SEARCH_FPS, source=FileSource(camera) if camera.is_file else None)
        self.reader.is_at_rest = True
        self._camera = camera
        self._loop = loop
        self._watched_at = -inf
        self._receiving_seconds = 0.0

    def run(self, offer: Callable[[Frame, Stopwatch], None]) -> None:
        """Decode for ever. `offer` takes the process's lock and calls `watch`."""
        backoff = Backoff()
        watch = Stopwatch()
        while True:
            began = time.monotonic()
            try:
                for frame in self.reader.frames():
                    offer(frame, watch)
                if self._camera.is_file and self._camera.loop:
                    continue
                cause = "it ended"
            except SourceError as error:
                cause = str(error)
            self.standby.wake(inf)
            problem = f"its substream cannot be read, so the main stream is decoded all the time: {cause}"
            if problem != self.problem:
                log.warning("%s", problem)
            self.problem = problem
            time.sleep(backoff.next(time.monotonic() - began))

    def watch(self, frame: Frame, watch: Stopwatch, is_online: bool) -> None:
        """Look at a frame of the substream. `is_online` says whether the main stream has given a frame."""
        context = self._loop.context
        standby = self.standby
        watch.lap(context.stats.funnel, "substream")
        context.stats.funnel.spend("substream", self.reader.receiving_seconds - self._receiving_seconds)
        self._receiving_seconds = self.reader.receiving_seconds
        self._watched_at = time.monotonic()
        self.reader.interval = context.pacer.interval
        self.problem = ""
        has_company = self._loop.has_company()
        self.lookout.offer(frame, standby.is_awake(self._watched_at), has_company)
        if not is_online:
            standby.wake(inf)
        else:
            standby.rest_after(WAKE_SECONDS)
        if has_company:
            standby.wake(WAKE_SECONDS)
        is_unsure = self.lookout.has_movement and not context.finds_bodies
        standby.check_from = context.thumbnail.time + (_CHECK_MOVEMENT_EVERY if is_unsure else _CHECK_EVERY)
        watch.restart()

    def check(self, now: float) -> None:
        """Wake the main stream as soon as the substream stalls, which is long before it times out."""
        if now - self._watched_at > _LATE + self.reader.interval:
            self.standby.wake(inf)
