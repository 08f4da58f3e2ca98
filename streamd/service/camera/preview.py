"""Serves a camera's newest frame as a JPEG. It is encoded only on request, and once for all who ask."""

import threading
from collections.abc import Callable
from typing import Annotated

import msgspec
import zmq
from msgspec import Meta

from streamd.capture.frame import Frame, as_jpeg
from streamd.service.ipc.sockets import open_socket
from streamd.service.process.priority import Niceness, lower_priority

Width = Annotated[int, Meta(ge=16, le=4096)]


def serve_previews(endpoint: str, newest: Callable[[], Frame | None]) -> None:
    """Start a thread that answers each request, a width in JSON, with a JPEG of the `newest` frame."""
    socket = open_socket(zmq.REP)
    socket.bind(endpoint)

    def serve() -> None:
        lower_priority(Niceness.PREVIEW)
        encoded_for = None
        jpeg = b""
        while True:
            request = socket.recv_multipart()[0]
            frame = newest()
            try:
                width = msgspec.json.decode(request, type=Width)
            except msgspec.DecodeError:
                frame = None
            if frame and encoded_for != (frame.index, width):
                encoded_for = (frame.index, width)
                jpeg = as_jpeg(frame, width)
            socket.send(jpeg if frame else b"")
            del frame  # Do not hold its pixels until the next request.

    threading.Thread(target=serve, daemon=True).start()


def fetch_preview(endpoint: str, width: int) -> bytes:
    """Return the camera's newest frame as a JPEG, or no bytes if it has none."""
    with open_socket(zmq.REQ) as socket:
        socket.connect(endpoint)
        socket.send(b"%d" % width)
        return socket.recv() if socket.poll(2000) else b""
