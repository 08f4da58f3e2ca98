"""Decodes a camera's substream, and keeps the main stream on standby while there is nobody to see."""

import logging
import time
from functools import partial
from math import inf

from streamd.capture.frame import Frame
from streamd.capture.sources import FileSource
from streamd.capture.standby import WAKE_SECONDS
from streamd.capture.video import VideoReader
from streamd.config.schema import DEFAULT_SEARCH_FPS, Camera
from streamd.counts import Stopwatch
from streamd.errors import SourceError
from streamd.pipeline.wake_trigger import WakeTrigger
from streamd.service.camera.hub_link import HubLink
from streamd.service.camera.main_stream import MainStream
from streamd.service.process.backoff import Backoff

log = logging.getLogger(__name__)

_CHECK_EVERY = 30.0
_CHECK_MOVEMENT_EVERY = 5.0
"""Seconds between looks at the main stream on standby: at rest, and while only the face detector watches movement."""
_LATE = 1.0


class Substream:
    """While the substream fails or is late, the main stream is decoded as if there were none."""

    def __init__(self, camera: Camera, link: HubLink, main: MainStream) -> None:
        assert main.standby
        self._camera = camera
        self._link = link
        self._main = main
        self._standby = main.standby
        self._trigger = WakeTrigger(link.loop.context, partial(main.standby.wake, WAKE_SECONDS))
        link.trigger = self._trigger
        self._reader = VideoReader(camera, DEFAULT_SEARCH_FPS, source=FileSource(camera) if camera.is_file else None)
        self._reader.is_at_rest = True
        self._reader.takes_batches = True
        self._problem = ""
        self._watched_at = -inf
        self._receiving_seconds = 0.0

    def run(self) -> None:
        """Decode for ever."""
        backoff = Backoff()
        watch = Stopwatch()
        while True:
            began = time.monotonic()
            try:
                for frame in self._reader.frames():
                    with self._link.lock:
                        self._count_decoding(watch)
                        self._watch(frame)
                    watch.restart()
                if self._camera.is_file and self._camera.loop:
                    continue
                cause = "it ended"
            except SourceError as error:
                cause = str(error)
            self._standby.wake(inf)
            problem = f"its substream cannot be read, so the main stream is decoded all the time: {cause}"
            if problem != self._problem:
                log.warning("%s", problem)
            self._problem = problem
            time.sleep(backoff.next(time.monotonic() - began))

    def check(self, now: float) -> None:
        """Wake the main stream as soon as the substream stalls, which is long before it times out."""
        if now - self._watched_at > _LATE + self._reader.interval:
            self._standby.wake(inf)
        self._link.state.problems["substream"] = self._problem

    def _watch(self, frame: Frame) -> None:
        loop = self._link.loop
        context = loop.context
        standby = self._standby
        now = time.monotonic()
        self._watched_at = now
        self._problem = ""
        self._reader.interval = context.pacer.interval
        self._reader.aspect = self._main.reader.shape
        is_needed = loop.needs_frames()
        self._trigger.offer(frame, standby.is_awake(now) and not standby.is_checking, is_needed)
        if self._link.state.online:
            standby.rest_after(WAKE_SECONDS)
        else:
            standby.wake(inf)
        if is_needed:
            standby.wake(WAKE_SECONDS)
        is_unsure = self._trigger.has_movement and not context.finds_bodies
        standby.check_from = context.thumbnail.time + (_CHECK_MOVEMENT_EVERY if is_unsure else _CHECK_EVERY)
        if not standby.is_awake(now):
            self._main.rest(self._trigger.gate.cells, frame.time)
        self._link.flush(now)

    def _count_decoding(self, watch: Stopwatch) -> None:
        funnel = self._link.loop.context.stats.funnel
        watch.lap(funnel, "substream")
        funnel.spend("substream", self._reader.receiving_seconds - self._receiving_seconds)
        self._receiving_seconds = self._reader.receiving_seconds
