"""Cameras with snapshot addresses on loopback, whose picture a test can change."""

import base64
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from threading import Thread

import cv2
import numpy as np

LOGIN = ("admin", "s3cret/@#")


def scene(portrait=None, zoom=0.7, size=(640, 360), at=(0.5, 0.55)):
    """JPEGs of an empty room, or of a portrait that walks to and fro around the place `at`."""
    width, height = size
    room = np.tile(np.linspace(70, 140, width, dtype=np.uint8)[:, None], (height, 1, 3))
    room[round(0.8 * height) :] //= 2
    pictures = []
    for turn in np.linspace(0, 2 * np.pi, 36, endpoint=False):
        picture = room + np.random.default_rng(len(pictures)).integers(0, 3, room.shape, np.uint8)
        if portrait is not None:
            small = cv2.resize(portrait, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
            middle = np.array(small.shape[1::-1]) / 2
            matrix = cv2.getRotationMatrix2D(middle.tolist(), 3 * np.sin(turn), 1)
            matrix[:, 2] += (at[0] * width + 40 * np.cos(turn), at[1] * height) - middle
            cv2.warpAffine(small, matrix, size, picture, borderMode=cv2.BORDER_TRANSPARENT)
        pictures.append(cv2.imencode(".jpg", picture)[1].tobytes())
    return pictures


class Cameras:
    """A path that starts with "locked" needs `LOGIN`. `logins` holds the path of each request that gave it."""

    def __init__(self):
        self._scenes = {}
        self.logins = []
        cameras = self
        authorization = f"Basic {base64.b64encode(':'.join(LOGIN).encode()).decode()}"

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                path = self.path[1:]
                if self.headers["Authorization"] == authorization:
                    cameras.logins.append(path)
                elif path.startswith("locked"):
                    return self.answer(401, b"", ("WWW-Authenticate", 'Basic realm="camera"'))
                if path not in cameras._scenes:
                    return self.answer(404, b"", ("Content-Type", "text/plain"))
                return self.answer(200, next(cameras._scenes[path]), ("Content-Type", "image/jpeg"))

            def answer(self, status, body, header):
                with suppress(ConnectionError):
                    self.send_response(status)
                    self.send_header(*header)
                    self.send_header("Content-Length", str(len(body)))
                    self.end_headers()
                    self.wfile.write(body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def show(self, path, pictures):
        """Return the address at which the pictures are now served, one after the other."""
        self._scenes[path] = cycle(pictures)
        return self.url(path)

    def url(self, path):
        return f"http://127.0.0.1:{self._server.server_port}/{path}"
