"""A capture process: one thread decodes and gates frames, the other cuts jobs when the hub asks."""

import logging
import threading
import time
from collections import Counter
from contextlib import suppress
from math import inf
from typing import Any

import cv2

from streamd.capture.causes import TimedOut
from streamd.capture.frame import Frame
from streamd.capture.picture_faults import PictureWatch
from streamd.capture.playout import NO_FRAMES
from streamd.capture.shape import aspect_advice
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera
from streamd.counts import Funnel, Stopwatch
from streamd.errors import SourceError
from streamd.pipeline.feed import Feed, frame_info
from streamd.pipeline.jobs import EmbedRequest, FollowRequest, PortraitRequest, ScanRequest, SearchRequest, Work
from streamd.pipeline.pacing import Pacer
from streamd.service.camera.preview import serve_previews
from streamd.service.ipc import wire
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.ipc.sockets import dealer, readable, send
from streamd.service.process.backoff import Backoff
from streamd.service.process.child import CRASHED, Beat
from streamd.service.process.priority import Niceness, lower_priority

log = logging.getLogger(__name__)

_VIEWED_FOR = 1.0
_STUCK_AFTER = 90.0
"""FFmpeg's timeouts are far shorter, but not every one of its waits heeds them."""


def main(beat: Beat, runtime: RuntimeDir, name: str, camera: Camera) -> int:
    cv2.setNumThreads(1)
    return _Capturer(runtime, name, camera).serve(beat)


class _Capturer:
    def __init__(self, runtime: RuntimeDir, name: str, camera: Camera) -> None:
        self._camera, self._hello = camera, wire.Hello(name, time.monotonic_ns())
        self._pushed = None
        if camera.is_pushed:
            from streamd.service.camera.pushed import PushedSource  # Other cameras have no need of Pillow.

            self._pushed = PushedSource(camera)
        self._reader = VideoReader(camera, None, self._idle_until, camera.realtime, self._pushed)
        self._watch = PictureWatch()
        self._receiving_seconds = 0.0
        self._suggested_aspect: str | None = None
        self._settings: wire.Start | None = None
        self._retuned = False
        self._feed, self._pacer, self._costs = Feed(), Pacer(), Funnel()
        self._shown: Frame | None = None
        self._lock, self._next = threading.Lock(), threading.Event()
        self._outcomes: Counter[str] = Counter()
        self._reported: dict[str, int] = {}
        self._if_not_cut: str | None = None
        self._captured, self._progress_due, self._viewed = 0.0, inf, -inf
        self._jobs, self._notices = dealer(runtime.captures), dealer(runtime.captures, probe=False)
        self._decoder = threading.Thread(target=self._decode_for_ever, daemon=True)
        serve_previews(runtime.preview(name), self._view)

    def serve(self, beat: Beat) -> int:
        started = False
        while self._decoder.ident is None or self._decoder.is_alive():
            beat()
            if time.monotonic() > self._progress_due:
                log.error("decoding is stuck")
                break
            match wire.unpack(self._jobs.recv()) if readable([self._jobs], 0.8 if started else 0.25) else None:
                case wire.Cut(request=FollowRequest() as request):
                    with self._lock:
                        self._pacer.heed(request)
                case wire.Cut() as cut:
                    with suppress(LookupError):  # its frame has made way, since a reload lowered frames_in_flight
                        send(self._jobs, self._cut(cut))
                case wire.Start() as settings:
                    self._start(settings)
                    started = True
                case wire.Next():
                    self._next.set()
                case message if message or not started:  # after a reload, the hub may hear of this camera after us
                    send(self._jobs, wire.pack(self._hello))
                    started = False
        return CRASHED

    def _view(self) -> Frame | None:
        self._viewed = time.monotonic()
        return self._shown

    def _idle_until(self) -> float:
        return -inf if time.monotonic() - self._viewed < _VIEWED_FOR else self._pacer.idle_until()

    def _start(self, settings: wire.Start) -> None:
        self._retuned, self._settings = self._retuned or settings != self._settings, settings
        self._reader.interval = 1 / settings.max_fps
        self._pacer.interval = 1 / settings.search_fps if self._camera.is_paced else 0
        self._next.set()  # a hub that was replaced may have owed it
        if self._decoder.ident is None:
            self._decoder.start()

    def _cut(self, cut: wire.Cut) -> list[Any]:
        request, feed = cut.request, self._feed
        work: Work
        if isinstance(request, PortraitRequest):
            portraits, pixels = feed.cut_portraits(request)
            return wire.pack(wire.Pictures(portraits, [picture.shape for picture in pixels]), pixels)
        if isinstance(request, EmbedRequest):
            (work, pixels), captured = feed.cut_embed(request), 0.0
        elif isinstance(request, ScanRequest):
            with self._lock:
                work, pixels = feed.cut_scan(request, self._pacer.is_check)
                self._if_not_cut, captured = None, self._captured
                assert feed.newest
                self._pacer.scanned(feed.newest)
        else:
            assert isinstance(request, SearchRequest)
            with self._lock:
                (work, frame), captured = feed.cut_search(request), self._captured
            pixels = list(map(frame.colour, work.regions))
        return wire.pack(wire.Job(cut.ticket, work, [picture.shape for picture in pixels], captured), pixels)

    def _decode_for_ever(self) -> None:
        lower_priority(Niceness.PIXELS)
        try:
            self._play()
        except Exception:
            log.exception("decoding crashed")

    def _play(self) -> None:
        backoff, is_file, watch = Backoff(), self._camera.is_file, Stopwatch()
        cause = ""
        while True:
            was_silent = cause == NO_FRAMES
            cause, failed, first = "the file ended" if is_file else "the stream ended", False, None
            self._expect_progress()
            try:
                for frame in self._reader.frames():
                    first = first or time.monotonic()
                    self._announce(frame, watch)
            except SourceError as error:
                # A camera that fell silent and still does not answer has gone offline only once.
                cause = NO_FRAMES if was_silent and isinstance(error, TimedOut) and not first else str(error)
                failed = True
            if is_file and self._camera.loop and not failed:
                continue
            final = self._camera.ends
            send(self._notices, wire.pack(wire.Offline(self._hello.epoch, cause, self._counts(), final, failed)))
            while final:  # the hub may still ask for the last frame, and one that replaces it must be told too
                self._expect_progress()
                time.sleep(1)
                send(self._notices, wire.pack(wire.Offline(self._hello.epoch, cause, {}, final, failed)))
            if not self._pushed:  # A sender would have to wait out the pause.
                time.sleep(backoff.next(time.monotonic() - first if first else 0))

    def _announce(self, frame: Frame, watch: Stopwatch) -> None:
        costs, settings, epoch, captured = self._costs, self._settings, self._hello.epoch, time.monotonic()
        assert settings
        watch.lap(costs, "decode")
        before, self._receiving_seconds = self._receiving_seconds, self._reader.receiving_seconds
        costs.spend("decode", self._receiving_seconds - before)
        if (aspect := self._reader.suggested_aspect) and aspect != self._suggested_aspect:
            self._suggested_aspect = aspect
            log.warning("%s", aspect_advice(aspect))
        with self._lock:
            boxes = self._pacer.between_searches(frame)
            self._shown = frame
        if boxes is not None:
            if boxes:
                send(self._notices, wire.pack(wire.Followed(epoch, frame_info(frame), frame.time, boxes, captured)))
                watch.lap(costs, "follow")
            self._outcomes["skipped"] += not boxes
            return
        with self._lock:
            if self._retuned:
                self._retuned = False
                self._feed.tune(settings.min_face, settings.masks, settings.in_flight)
            if self._if_not_cut:
                self._outcomes[self._if_not_cut] += 1
            moved, self._captured = self._feed.offer(frame), captured
            self._if_not_cut = "dropped" if moved else "still"
            self._pacer.gated(frame, moved)
        self._watch.observe(self._feed.gate.cells, frame.time)
        watch.lap(costs, "motion")
        self._next.clear()
        news, self._costs = (frame.index, frame.time, moved, self._counts(), costs.seconds, self._watch.fault), Funnel()
        send(self._notices, wire.pack(wire.Notice(epoch, *news, self._reader.timeout)))
        if not self._camera.is_paced:
            self._progress_due = inf
            self._next.wait()
        self._expect_progress()

    def _expect_progress(self) -> None:
        self._progress_due = time.monotonic() + _STUCK_AFTER + self._reader.interval + self._reader.timeout

    def _counts(self) -> dict[str, int]:
        reader = self._reader
        totals = {**self._outcomes, "decoded": reader.decoded, "corrupt": reader.corrupt}
        totals["skipped"] = reader.skipped + self._outcomes["skipped"]
        totals["dropped"] = reader.dropped + self._outcomes["dropped"]
        if self._pushed:
            totals["refused"] = self._pushed.refusals.counts.total()
        before, self._reported = self._reported, totals
        return {key: total - before.get(key, 0) for key, total in totals.items() if total != before.get(key, 0)}
