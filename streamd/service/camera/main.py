"""A camera's process. One thread decodes frames and offers them to the loop; the other takes the hub's messages."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from math import inf

import cv2
import zmq

from streamd.arrays import Image
from streamd.capture.causes import TimedOut
from streamd.capture.frame import Frame
from streamd.capture.picture_faults import FAULTS, PictureWatch
from streamd.capture.playout import NO_FRAMES, SILENCE
from streamd.capture.shape import aspect_advice
from streamd.capture.sources import FileSource
from streamd.capture.video import VideoReader
from streamd.config.schema import DEFAULT_MAX_FPS, Camera
from streamd.counts import Stopwatch
from streamd.errors import SourceError
from streamd.pipeline.context import Context
from streamd.pipeline.loop import CameraLoop
from streamd.service.camera.hub_link import HubLink
from streamd.service.camera.preview import serve_previews
from streamd.service.camera.substream import WAKE_SECONDS, Substream
from streamd.service.ipc import wire
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.ipc.sockets import dealer, open_socket, readable, send
from streamd.service.process.backoff import Backoff
from streamd.service.process.child import CRASHED, KeepAlive
from streamd.service.process.priority import Niceness, lower_priority

log = logging.getLogger(__name__)

_VIEWED_FOR = 1.0
_STUCK_AFTER = 90.0
"""FFmpeg's timeouts are far shorter, but not every one of its waits heeds them."""


def main(report_alive: KeepAlive, runtime: RuntimeDir, name: str, camera: Camera) -> int:
    cv2.setNumThreads(1)
    return _CameraProcess(runtime, name, camera).serve(report_alive)


def _decode(job: Callable[[], None]) -> None:
    lower_priority(Niceness.PIXELS)
    try:
        job()
    except Exception:
        log.exception("decoding crashed")


class _CameraProcess:
    def __init__(self, runtime: RuntimeDir, name: str, camera: Camera) -> None:
        self._camera = camera
        self._pushed = None
        if camera.is_pushed:
            from streamd.service.camera.pushed import PushedSource  # Other cameras have no need of Pillow.

            self._pushed = PushedSource(camera)
        self._loop = CameraLoop(Context(track_ids=iter(()), keeps_crops=True), camera.is_paced)
        small = camera.substream_camera
        self._substream = Substream(small, self._loop) if small else None
        self._standby = self._substream.standby if self._substream else None
        source = FileSource(camera) if small and camera.is_file else self._pushed
        self._reader = VideoReader(camera, None, self._idle_until, camera.realtime, source, self._standby)
        self._lock = threading.Condition()
        """Held while either thread uses the loop, the link or the outgoing socket."""
        # One thread may not poll a socket while another sends on it, so reports and jobs have their own.
        self._incoming = dealer(runtime.cameras)
        outgoing = open_socket(zmq.DEALER)
        outgoing.connect(runtime.cameras)
        self._link = HubLink(
            name, self._loop, partial(send, outgoing), self._substream.lookout if self._substream else None
        )
        self._picture = PictureWatch()
        self._reader_counts: dict[str, int] = {}
        self._receiving_seconds = 0.0
        self._suggested_aspect: str | None = None
        self._newest: Frame | None = None
        self._silence_limit = SILENCE
        self._progress_due = inf
        self._viewed = -inf
        jobs = [self._play_until_finished]
        if self._substream:
            jobs.append(partial(self._substream.run, self._offer_small))
        self._decoders = [threading.Thread(target=_decode, args=(job,), daemon=True) for job in jobs]
        serve_previews(runtime.preview(name), self._view)

    def serve(self, report_alive: KeepAlive) -> int:
        link = self._link
        while all(decoder.ident is None or decoder.is_alive() for decoder in self._decoders):
            report_alive()
            if time.monotonic() > self._progress_due:
                log.error("decoding is stuck")
                break
            is_readable = readable([self._incoming], 0.25 if link.greeting() else 0.5)
            message = wire.unpack(self._incoming.recv()) if is_readable else None
            with self._lock:
                now = time.monotonic()
                if message:
                    link.receive(message, now)
                if (hello := link.greeting()) and not isinstance(message, wire.NewRoster):
                    send(self._incoming, wire.pack(hello))
                if self._is_silent(now):
                    self._go_offline(NO_FRAMES)
                if self._substream:
                    self._substream.check(now)
                    link.state.problems["substream"] = self._substream.problem
                    self._count_decoding()
                link.flush(now)
                self._lock.notify()
            if link.settings:
                self._reader.interval = 1 / (link.settings.max_fps or DEFAULT_MAX_FPS)
                for decoder in self._decoders:
                    if decoder.ident is None:
                        decoder.start()
        return CRASHED

    def _view(self) -> Frame | None:
        """On standby the newest frame is old, so wait a moment for a fresh one."""
        self._viewed = time.monotonic()
        if self._standby:
            stale = None if self._standby.is_awake(self._viewed) else self._newest
            self._standby.wake(WAKE_SECONDS)
            while stale and self._newest is stale and time.monotonic() - self._viewed < _VIEWED_FOR:
                time.sleep(0.02)
        return self._newest

    def _idle_until(self) -> float:
        return -inf if time.monotonic() - self._viewed < _VIEWED_FOR else self._loop.context.pacer.idle_until()

    def _is_silent(self, now: float) -> bool:
        """Frames above `max_fps` are never offered, so the next one may be that much later."""
        is_waiting_for_frame = self._link.state.online and self._camera.is_paced and self._progress_due < inf
        limit = self._silence_limit + self._reader.interval
        if not (is_waiting_for_frame and self._newest):
            return False
        heard = self._newest.decoded_at
        if self._standby:
            heard = max(heard, self._standby.woken_at) if self._standby.is_awake(now) else self._reader.received_at
        return now - heard > limit

    def _play_until_finished(self) -> None:
        camera = self._camera
        backoff = Backoff()
        watch = Stopwatch()
        while True:
            cause = "the file ended" if camera.is_file else "the stream ended"
            failed = False
            first_frame = None
            self._expect_progress()
            try:
                for frame in self._reader.frames():
                    first_frame = first_frame or frame.decoded_at
                    self._offer(frame, watch)
            except SourceError as error:
                # A camera that fell silent and still does not answer has gone offline only once.
                is_still_silent = self._link.state.cause == NO_FRAMES and isinstance(error, TimedOut)
                cause = NO_FRAMES if is_still_silent else str(error)
                failed = True
            if camera.is_file and camera.loop and not failed:
                continue
            with self._lock:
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
        if (aspect := self._reader.suggested_aspect) and aspect != self._suggested_aspect:
            self._suggested_aspect = aspect
            log.warning("%s", aspect_advice(aspect))
        with self._lock:
            # A file's frames may come further apart than its nominal rate says.
            gap = frame.decoded_at - self._newest.decoded_at if self._newest and self._camera.is_file else 0
            self._silence_limit = max(SILENCE, self._reader.timeout, 1.5 * gap)
            self._newest = frame
            watch.lap(self._loop.context.stats.funnel, "decode")
            self._count_decoding()
            if self._loop.offer(frame):
                self._watch_picture(self._loop.context.gate.cells, frame.time)
            self._reader.is_at_rest = self._loop.context.pacer.is_at_rest and self._camera.is_paced
            was_offline = not state.online
            state.online = True
            state.cause = None
            self._link.flush(time.monotonic(), state_changed=was_offline)
            if not self._camera.is_paced:
                self._wait_until_idle()
        watch.restart()
        self._expect_progress()

    def _offer_small(self, frame: Frame, watch: Stopwatch) -> None:
        assert self._substream
        assert self._standby
        with self._lock:
            now = time.monotonic()
            self._substream.reader.aspect = self._reader.shape
            self._substream.watch(frame, watch, self._link.state.online)
            if not self._standby.is_awake(now):
                self._expect_progress()
                self._watch_picture(self._substream.lookout.gate.cells, frame.time)
            self._link.flush(now)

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
        self._progress_due = inf
        self._lock.wait_for(self._loop.is_idle)

    def _expect_progress(self) -> None:
        self._progress_due = time.monotonic() + _STUCK_AFTER + self._reader.interval + self._reader.timeout

    def _count_decoding(self) -> None:
        """Move what the reader has counted since the last call into the loop's stats."""
        reader = self._reader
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
            stats.count(outcome, total - self._reader_counts.get(outcome, 0))
        self._reader_counts = totals
        stats.funnel.spend("decode", reader.receiving_seconds - self._receiving_seconds)
        self._receiving_seconds = reader.receiving_seconds
