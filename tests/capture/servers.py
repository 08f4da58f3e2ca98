"""Cameras for tests, on loopback, and short ways to read them."""

import ssl
import sys
import threading
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice

import cv2
import numpy as np

from harness.peers import listening, running
from harness.support import free_port, shared, wait_for
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera

LOGIN = {"username": "viewer", "password": "p@ss#/%:?zq9 x"}
"""What the mock camera accepts."""


def read(source, count=3, max_fps=50, **settings):
    """The first frames of a camera, and its reader."""
    reader = VideoReader(Camera(source, **settings), max_fps)
    with closing(reader.frames()) as frames:
        return list(islice(frames, count)), reader


def jpeg(shade=128, size=(64, 48)):
    return cv2.imencode(".jpg", np.full((size[1], size[0], 3), shade, np.uint8))[1].tobytes()


class MockCamera:
    def __init__(self, port, process, log):
        self.rtsp = f"rtsp://127.0.0.1:{port}"
        self.http = f"http://127.0.0.1:{port + 1}"
        self.process = process
        self._log = log

    def failed_logins(self):
        return self._log.read_text().count("failed login")


@contextmanager
def mock_camera(folder, files=None):
    """The shared mock of misbehaving cameras. Its own header lists its options."""
    port = free_port()
    while free_port() != port + 1:
        port = free_port()
    log = folder / f"mock-{port}.log"
    command = sys.executable, shared("cases/mock_camera.py"), port
    with (
        log.open("w") as output,
        running(*command, cwd=files or shared("cases/cameras"), stdout=output, stderr=output) as process,
    ):
        wait_for(lambda: listening(port) and listening(port + 1))
        yield MockCamera(port, process, log)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        with suppress(OSError):
            self.server.answer(self)

    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def http_server(answer, certificate=None):
    """Calls `answer` with each request, and yields the address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.answer = answer
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*certificate)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http{'s' * bool(certificate)}://localhost:{server.server_port}"
        finally:
            server.shutdown()
