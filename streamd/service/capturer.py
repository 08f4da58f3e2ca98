"""A capture process: one thread decodes and gates frames, the other cuts jobs when the hub asks."""

import logging
import threading
import time
from collections import Counter

import cv2
import zmq

from streamd.capture.frame import Frame
from streamd.capture.video import VideoReader
from streamd.config import DEFAULT_MIN_FACE, Camera
from streamd.errors import SourceError
from streamd.pipeline.feed import Feed
from streamd.pipeline.jobs import EmbedJob, EmbedRequest, ScanJob, ScanRequest
from streamd.service import wire
from streamd.service.backoff import Backoff
from streamd.service.children import Beat
from streamd.service.runtime import Runtime

log = logging.getLogger(__name__)


def main(beat: Beat, runtime: Runtime, camera: Camera, number: int, epoch: int) -> int:
    cv2.setNumThreads(1)
    return _Capturer(runtime, camera, number, epoch).serve(beat)


class _Capturer:
    def __init__(self, runtime: Runtime, camera: Camera, number: int, epoch: int) -> None:
        self._camera, self._epoch = camera, epoch
        self._reader = VideoReader(camera, camera.max_fps)
        self._feed = Feed(camera.min_face or DEFAULT_MIN_FACE)
        self._lock, self._next = threading.Lock(), threading.Semaphore(0)
        self._paced = camera.realtime or not camera.is_file
        self._outcomes: Counter[str] = Counter()
        self._reported: Counter[str] = Counter()
        self._if_not_cut: str | None = None
        self._captured = 0.0
        self._jobs, self._notices = (wire.open_socket(zmq.DEALER, f"{number}{part}") for part in ("", "/notices"))
        for socket in (self._jobs, self._notices):
            socket.connect(runtime.captures)

    def serve(self, beat: Beat) -> int:
        decoder = threading.Thread(target=self._decode_for_ever, daemon=True)
        self._jobs.send_multipart(wire.pack(wire.Hello(self._epoch)))
        while decoder.ident is None or decoder.is_alive():
            beat()
            if not self._jobs.poll(1000):
                continue
            work: ScanJob | EmbedJob
            match wire.unpack(self._jobs.recv()):
                case wire.Start():
                    decoder.start()
                    continue
                case _ if not self._captured:
                    continue  # meant for the process that this one replaced
                case ScanRequest() as request:
                    with self._lock:
                        work, pixels = self._feed.cut_scan(request)
                        self._if_not_cut, captured = None, self._captured
                case EmbedRequest() as request:
                    work, pixels = self._feed.cut_embed(request)
                case _:
                    self._next.release()
                    continue
            job = wire.Job(self._epoch, work, [picture.shape for picture in pixels], captured)
            self._jobs.send_multipart(wire.pack(job, pixels), copy=False)
        return 70

    def _decode_for_ever(self) -> None:
        try:
            self._play()
        except Exception:
            log.exception("decoding crashed")
        else:
            threading.Event().wait()  # the hub may still ask for the last frame

    def _play(self) -> None:
        backoff, origin, is_file = Backoff(), None, self._camera.is_file
        while True:
            cause, failed, first = "the file ended" if is_file else "the stream ended", False, None
            try:
                for frame in self._reader.frames():
                    first = first or time.monotonic()
                    if is_file and self._paced:
                        # After a stall, play on from here; do not race to catch up.
                        origin = max(origin or 0, time.monotonic() - frame.time - (0.5 if origin else 0))
                        time.sleep(max(origin + frame.time - time.monotonic(), 0))
                    self._announce(frame)
            except SourceError as error:
                cause, failed = str(error), True
            if is_file and self._camera.loop and not failed:
                continue
            final = is_file and not self._camera.loop
            self._notices.send_multipart(wire.pack(wire.Offline(self._epoch, cause, self._counts(), final, failed)))
            if final:
                return
            time.sleep(backoff.next(time.monotonic() - first if first else 0))

    def _announce(self, frame: Frame) -> None:
        with self._lock:
            if self._if_not_cut:
                self._outcomes[self._if_not_cut] += 1
            self._captured = time.monotonic()
            moved = self._feed.offer(frame)
            self._if_not_cut = "dropped" if moved else "still"
        self._notices.send_multipart(
            wire.pack(wire.Notice(self._epoch, frame.index, frame.time, moved, self._counts()))
        )
        if not self._paced:
            self._next.acquire()

    def _counts(self) -> dict[str, int]:
        reader = self._reader
        totals = self._outcomes + Counter(decoded=reader.decoded, skipped=reader.skipped, corrupt=reader.corrupt)
        fresh, self._reported = totals - self._reported, totals
        return dict(fresh)
