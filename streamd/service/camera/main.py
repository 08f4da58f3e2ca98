"""A camera's process. One thread takes the hub's messages, and one for each stream decodes frames."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

import cv2
import zmq

from streamd.capture.standby import Standby
from streamd.config.schema import DEFAULT_MAX_FPS, Camera
from streamd.pipeline.context import Context
from streamd.pipeline.loop import CameraLoop
from streamd.service.camera.hub_link import HubLink
from streamd.service.camera.main_stream import MainStream
from streamd.service.camera.preview import serve_previews
from streamd.service.camera.substream import Substream
from streamd.service.ipc import wire
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.ipc.sockets import dealer, open_socket, readable, send
from streamd.service.process.child import CRASHED, KeepAlive
from streamd.service.process.priority import Niceness, lower_priority

log = logging.getLogger(__name__)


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
        # One thread may not poll a socket while another sends on it, so reports and jobs have their own.
        self._incoming = dealer(runtime.cameras)
        outgoing = open_socket(zmq.DEALER)
        outgoing.connect(runtime.cameras)
        loop = CameraLoop(Context(track_ids=iter(()), keeps_crops=True), camera.is_paced)
        self._link = HubLink(name, loop, partial(send, outgoing))
        small = camera.substream_camera
        self._main = MainStream(camera, self._link, Standby() if small else None)
        self._streams: list[MainStream | Substream] = [self._main]
        if small:
            self._streams.append(Substream(small, self._link, self._main))
        self._decoders = [threading.Thread(target=_decode, args=(stream.run,), daemon=True) for stream in self._streams]
        serve_previews(runtime.preview(name), self._main.view)

    def serve(self, report_alive: KeepAlive) -> int:
        link = self._link
        while all(decoder.ident is None or decoder.is_alive() for decoder in self._decoders):
            report_alive()
            if time.monotonic() > self._main.progress_due:
                log.error("decoding is stuck")
                break
            is_readable = readable([self._incoming], 0.25 if link.greeting() else 0.5)
            message = wire.unpack(self._incoming.recv()) if is_readable else None
            with link.lock:
                now = time.monotonic()
                if message:
                    link.receive(message, now)
                if (hello := link.greeting()) and not isinstance(message, wire.NewRoster):
                    send(self._incoming, wire.pack(hello))
                for stream in self._streams:
                    stream.check(now)
                link.flush(now)
                link.lock.notify()
            if link.settings:
                self._main.reader.interval = 1 / (link.settings.max_fps or DEFAULT_MAX_FPS)
                for decoder in self._decoders:
                    if decoder.ident is None:
                        decoder.start()
        return CRASHED
