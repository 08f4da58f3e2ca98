"""Decodes a camera's main stream, offers its frames to the loop, and says whether the camera is online."""

import logging
import threading
import time
from math import inf

from streamd.arrays import Image
from streamd.capture.causes import TimedOut
from streamd.capture.frame import Frame
from streamd.capture.picture_faults import FAULTS, PictureWatch
from streamd.capture.playout import NO_FRAMES, SILENCE
from streamd.capture.shape import aspect_advice
from streamd.capture.sources import FileSource
from streamd.capture.standby import WAKE_SECONDS, Standby
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera
from streamd.counts import Stopwatch
from streamd.errors import SourceError
from streamd.service.camera.hub_link import HubLink
from streamd.service.process.backoff import Backoff

log = logging.getLogger(__name__)

_VIEWED_FOR = 1.0
_STUCK_AFTER = 90.0
"""FFmpeg's timeouts are far shorter, but not every one of its waits heeds them."""


class MainStream:
    """It has a `standby` if the camera has a substream."""

    def __init__(self, camera: Camera, link: HubLink, standby: Standby | None) -> None:
        self.standby = standby
        self.progress_due = inf
        """If this time passes, decoding is stuck."""
        self._camera = camera
        self._link = link
        self._loop = link.loop
        self._pushed = None
        if camera.is_pushed:
            from streamd.service.camera.pushed import PushedSource  # Other cameras have no need of Pillow.

            self._pushed = PushedSource(camera)
        source = FileSource(camera) if standby and camera.is_file else self._pushed
        self.reader = VideoReader(camera, None, self._idle_until, camera.realtime, source, standby)
        self.reader.prefers_references = camera.is_paced
        self._picture = PictureWatch()
        self._counted: dict[str, int] = {}
        self._receiving_seconds = 0.0
        self._suggested_aspect: str | None = None
        self._newest: Frame | None = None
        self._silence_limit = SILENCE
        self._viewed = -inf

    def check(self, now: float) -> None:
        """Notice that frames have stopped. The caller holds the link's lock."""
        if self._is_silent(now):
            self._go_offline(NO_FRAMES)
        if self.standby:
            self._count_decoding()

    def rest(self, cells: Image, now: float) -> None:
        """On standby, take the substream's thumbnail in place of a frame. The caller holds the link's lock."""
        self._expect_progress()
        self._watch_picture(cells, now)

    def view(self) -> Frame | None:
        """On standby the newest frame is old, so wait a moment for a fresh one."""
        self._viewed = time.monotonic()
        if self.standby:
            stale = None if self.standby.is_awake(self._viewed) else self._newest
            self.standby.wake(WAKE_SECONDS)
            while stale and self._newest is stale and time.monotonic() - self._viewed < _VIEWED_FOR:
                time.sleep(0.02)
        return self._newest

    def _idle_until(self) -> float:
        return -inf if time.monotonic() - self._viewed < _VIEWED_FOR else self._loop.context.pacer.idle_until()

    def _is_silent(self, now: float) -> bool:
        """Frames above `max_fps` are never offered, so the next one may be that much later."""
        is_waiting_for_frame = self._link.state.online and self._camera.is_paced and self.progress_due < inf
        limit = self._silence_limit + self.reader.interval
        if not (is_waiting_for_frame and self._newest):
            return False
        is_held = self.standby and (self.standby.is_catching_up or not self.standby.is_awake(now))
        return now - (self.reader.received_at if is_held else self._newest.decoded_at) > limit

    def run(self) -> None:
        """Decode for ever, or until a file has ended."""
        camera = self._camera
        backoff = Backoff()
        watch = Stopwatch()
        while True:
            cause = "the file ended" if camera.is_file else "the stream ended"
            failed = False
            first_frame = None
            self._expect_progress()
            try:
                for frame in self.reader.frames():
                    first_frame = first_frame or frame.decoded_at
                    self._offer(frame, watch)
            except SourceError as error:
                # A camera that fell silent and still does not answer has gone offline only once.
                is_still_silent = self._link.state.cause == NO_FRAMES and isinstance(error, TimedOut)
                cause = NO_FRAMES if is_still_silent else str(error)
                failed = True
            if camera.is_file and camera.loop and not failed:
                continue
            with self._link.lock:
                if camera.ends:
                    self._wait_until_idle()
                self._link.state.finished = camera.ends
                self._link.state.failed = camera.ends and failed
                self._go_offline(cause)
            if camera.ends:
                threading.Event().wait()  # The process stays, to tell a hub that replaces this one.
            if not self._pushed:  # A sender would have to wait out the pause.
                time.sleep(backoff.next(time.monotonic() - first_frame if first_frame else 0))

    def _offer(self, frame: Frame, watch: Stopwatch) -> None:
        state = self._link.state
        if (aspect := self.reader.suggested_aspect) and aspect != self._suggested_aspect:
            self._suggested_aspect = aspect
            log.warning("%s", aspect_advice(aspect))
        with self._link.lock:
            # A file's frames may come further apart than its nominal rate says.
            gap = frame.decoded_at - self._newest.decoded_at if self._newest and self._camera.is_file else 0
            self._silence_limit = max(SILENCE, self.reader.timeout, 1.5 * gap)
            self._newest = frame
            watch.lap(self._loop.context.stats.funnel, "decode")
            self._count_decoding()
            if self._loop.offer(frame):
                self._watch_picture(self._loop.context.gate.cells, frame.time)
            self.reader.is_at_rest = self._loop.context.pacer.is_at_rest and self._camera.is_paced
            was_offline = not state.online
            state.online = True
            state.cause = None
            self._link.flush(time.monotonic(), state_changed=was_offline)
            if not self._camera.is_paced:
                self._wait_until_idle()
        watch.restart()
        self._expect_progress()

    def _watch_picture(self, cells: Image, now: float) -> None:
        self._picture.observe(cells, now)
        for fault, text in FAULTS.items():
            self._link.state.problems[fault] = text if fault == self._picture.fault else ""

    def _go_offline(self, cause: str) -> None:
        self._link.flush(time.monotonic())
        self._loop.close()
        self._count_decoding()
        self._link.state.online = False
        self._link.state.cause = cause
        self._link.state.problems = {}
        self._link.flush(time.monotonic(), state_changed=True)

    def _wait_until_idle(self) -> None:
        self.progress_due = inf
        self._link.lock.wait_for(self._loop.is_idle)

    def _expect_progress(self) -> None:
        self.progress_due = time.monotonic() + _STUCK_AFTER + self.reader.interval + self.reader.timeout

    def _count_decoding(self) -> None:
        """Move what the reader has counted since the last call into the loop's stats."""
        reader = self.reader
        stats = self._loop.context.stats
        totals = {
            "decoded": reader.decoded + reader.passed_over,
            "still": reader.passed_over,
            "corrupt": reader.corrupt,
            "skipped": reader.skipped,
            "dropped": reader.dropped,
        }
        if self._pushed:
            totals["refused"] = self._pushed.refusals.counts.total()
        for outcome, total in totals.items():
            stats.count(outcome, total - self._counted.get(outcome, 0))
        self._counted = totals
        stats.funnel.spend("decode", reader.receiving_seconds - self._receiving_seconds)
        self._receiving_seconds = reader.receiving_seconds
