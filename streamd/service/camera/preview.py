"""A camera's newest frame as a JPEG. It is encoded only when asked for, and once for all who ask."""

import logging
import threading
from collections.abc import Callable
from typing import Annotated

import cv2
import msgspec
import zmq
from msgspec import Meta

from streamd.capture.frame import Frame
from streamd.service.ipc.sockets import open_socket
from streamd.service.process.priority import Niceness, lower_priority

log = logging.getLogger(__name__)

Width = Annotated[int, Meta(ge=16, le=4096)]


def as_jpeg(frame: Frame, width: int) -> bytes:
    """No wider than `width`."""
    _, _, columns, rows = frame.whole
    shrink = min(width / columns, 1)
    picture = frame.scaled((round(columns * shrink), max(round(rows * shrink), 1)))
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()


def serve_previews(endpoint: str, newest: Callable[[], Frame | None]) -> None:
    socket = open_socket(zmq.REP)
    socket.bind(endpoint)

    def serve() -> None:
        lower_priority(Niceness.PREVIEW)
        made, jpeg = None, b""
        while True:
            request, frame = socket.recv_multipart()[0], newest()
            try:
                width = msgspec.json.decode(request, type=Width)
            except msgspec.DecodeError:
                frame = None
            if frame and made != (frame.index, width):
                made, jpeg = (frame.index, width), as_jpeg(frame, width)
            socket.send(jpeg if frame else b"")
            del frame

    threading.Thread(target=serve, daemon=True).start()


def fetch_preview(endpoint: str, width: int) -> bytes:
    """Empty if the camera has no frame."""
    with open_socket(zmq.REQ) as socket:
        socket.connect(endpoint)
        socket.send(b"%d" % width)
        return socket.recv() if socket.poll(2000) else b""
