"""A camera whose frames other programs push over ZeroMQ, as imagezmq's `ImageSender` does.

A request has two parts: a JSON header, and the picture. With `dtype` and `shape` in the header the picture is raw
pixels; without them it is a JPEG or PNG file. The answer is `OK`, or `refused: ` and the reason.
"""

import io
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from functools import lru_cache
from math import prod

import msgspec
import zmq
from msgspec import Struct
from PIL import Image

from streamd import keys
from streamd.capture.decoder import LARGEST_FRAME, Coded, PicturePackets
from streamd.capture.jpeg_stream import JPEG_START, LARGEST_JPEG
from streamd.capture.live import Source
from streamd.capture.playout import NO_FRAMES, SILENCE
from streamd.config.schema import Camera
from streamd.service.ipc.sockets import LARGEST_REQUEST, Refusals, bind, open_socket, readable, send

_PIXEL_FORMATS = {1: "gray", 3: "bgr24", 4: "bgra"}
_SIGNATURES = {JPEG_START: "mjpeg", b"\x89PNG": "png"}
_SMALLEST_SIDE = 16


class _Header(Struct):
    dtype: str | None = None
    shape: list[int] | None = None


class PushedSource(Source):
    """The socket stays open while the camera is offline, since a sender waits for ever for a lost answer."""

    first_frame_timeout = SILENCE
    trouble = NO_FRAMES

    def __init__(self, camera: Camera) -> None:
        self.refusals = Refusals()
        self._socket = open_socket(zmq.ROUTER)
        self._socket.rcvhwm = 2
        self._reading = threading.Lock()
        bind(self._socket, camera.push_endpoint, "camera", self.refusals)

    def packets(self, stop: threading.Event) -> Generator[Coded, None, None]:
        pictures = PicturePackets()
        with self._reading:  # The thread of the last connection may not have ended yet.
            while not stop.is_set():
                if not readable([self._socket], 0.1) or stop.is_set():
                    continue
                sender, *parts = self._socket.recv_multipart(copy=False)
                try:
                    self._check_key(parts[-1])
                    coded = _unpack([part.buffer for part in parts], pictures)
                except (ValueError, RecursionError) as error:
                    self.lost += 1
                    self.refusals.note("pushed", error)
                    send(self._socket, [sender, b"", f"refused: {error}".encode()])
                else:
                    send(self._socket, [sender, b"", b"OK"])
                    yield coded

    def _check_key(self, part: zmq.Frame) -> None:
        """ZeroMQ checks a key only when its holder connects, and it may have been removed since."""
        if self._socket.mechanism == zmq.CURVE and part.get("User-Id") not in _allowed_keys(int(time.monotonic())):
            raise ValueError("this key has been removed")


@lru_cache(maxsize=1)
def _allowed_keys(second: int) -> set[str]:
    """Return the cameras' public keys. The cache has the list read only once in each `second`."""
    with suppress(OSError, ValueError):
        return set(keys.allowed("camera").values())
    return set()


def _unpack(parts: list[memoryview], pictures: PicturePackets) -> Coded:
    """Turn a request into a packet, or raise `ValueError` with a reason for the sender."""
    if len(parts) != 3 or len(parts[0]) or len(parts[1]) > LARGEST_REQUEST:
        raise ValueError("a frame is two parts from a REQ socket: a short JSON header, and the picture")
    header = msgspec.json.decode(parts[1], type=_Header)
    data = parts[2]
    if header.shape is None:
        codec = next((codec for start, codec in _SIGNATURES.items() if data[: len(start)] == start), None)
        if codec is None or len(data) > LARGEST_JPEG:
            raise ValueError(f"the picture is not a JPEG or PNG file of at most {LARGEST_JPEG // 1_000_000} MB")
        _check_size(*_size_of_file(data))
        return pictures.pack(data, codec)
    shape = [*header.shape, 1] if len(header.shape) == 2 else header.shape
    if header.dtype != "uint8" or len(shape) != 3 or shape[2] not in _PIXEL_FORMATS:
        raise ValueError("raw pixels must be uint8, and grey, BGR or BGRA")
    height, width, channels = shape
    _check_size(width, height)
    if prod(shape) != len(data):
        raise ValueError(f"{len(data)} bytes are no picture of shape {header.shape}")
    return pictures.pack(data, "rawvideo", (width, height, _PIXEL_FORMATS[channels]))


def _size_of_file(data: memoryview) -> tuple[int, int]:
    """Read the width and height from the file's header, without decoding it."""
    try:
        with Image.open(io.BytesIO(data), formats=["JPEG", "PNG"]) as picture:
            return picture.size
    except Image.DecompressionBombError:
        return LARGEST_FRAME, LARGEST_FRAME
    except OSError:
        raise ValueError("the picture's header is damaged") from None


def _check_size(width: int, height: int) -> None:
    if min(width, height) < _SMALLEST_SIDE or width * height > LARGEST_FRAME:
        raise ValueError(f"a frame has at least {_SMALLEST_SIDE} pixels a side, and at most {LARGEST_FRAME:,} in all")
