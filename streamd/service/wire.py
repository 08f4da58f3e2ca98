"""Messages between the daemon's processes: one msgpack part, then one raw part for each picture."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import msgspec
import numpy as np
import zmq
from msgspec import Struct

from streamd.arrays import Image
from streamd.faces.face import Confidence
from streamd.pipeline.jobs import EmbedJob, EmbedRequest, EmbedResult, ScanJob, ScanRequest, ScanResult

Socket: TypeAlias = "zmq.Socket[bytes]"


class Message(Struct, tag=True):
    pass


# From a capture process. `epoch` tells one process from the one that replaced it.


class Hello(Message):
    epoch: int


class Notice(Message):
    """A new frame is ready. `counts` holds the frames decoded, and their outcomes, since the last notice."""

    epoch: int
    index: int
    time: float
    moved: bool
    counts: dict[str, int]


class Job(Message):
    epoch: int
    work: ScanJob | EmbedJob
    shapes: list[tuple[int, ...]]
    captured: float
    """When the frame was decoded, on the host's monotonic clock."""


class Offline(Message):
    epoch: int
    cause: str
    counts: dict[str, int]
    final: bool
    """A file has ended or cannot be read, so no frame will follow."""
    failed: bool


# To a capture process, besides the two requests.


class Start(Message):
    pass


class Next(Message):
    """For a file that is not played in real time: the last frame is done with."""


# From a worker, which is sent `Job`s. Either message is its credit for one more.


class Ready(Message):
    detector: str
    confidence: Confidence
    embedder: str


class Done(Message):
    result: ScanResult | EmbedResult | None


# Between the command line and the hub.


class AskStatus(Message):
    pass


class CameraStatus(Struct):
    online: bool
    cause: str | None
    captured_rate: float
    analysed_rate: float
    tracks: int


class Status(Message):
    recognizer: str
    detector: str | None
    workers: int
    people: int
    publish: str
    http: str
    cameras: dict[str, CameraStatus]


class AskSighting(Message):
    track: str


class NamedSighting(Message):
    """No box means that the track is not remembered."""

    box: list[float] | None = None
    shapes: list[tuple[int, ...]] = []


AnyMessage: TypeAlias = (
    Hello | Notice | Job | Offline | Start | Next | ScanRequest | EmbedRequest | Ready | Done
    | AskStatus | Status | AskSighting | NamedSighting
)  # fmt: skip
_decoder: msgspec.msgpack.Decoder[AnyMessage] = msgspec.msgpack.Decoder(AnyMessage)


def pack(message: AnyMessage, pictures: Sequence[Image] = ()) -> list[Any]:
    return [msgspec.msgpack.encode(message), *pictures]


def unpack(part: Any) -> AnyMessage:
    """Raises `msgspec.DecodeError`."""
    return _decoder.decode(part)


def pictures(shapes: list[tuple[int, ...]], parts: Sequence[Any]) -> list[Image]:
    return [np.frombuffer(part, np.uint8).reshape(shape) for shape, part in zip(shapes, parts, strict=True)]


def open_socket(kind: int, identity: str | None = None) -> Socket:
    socket: Socket = zmq.Context.instance().socket(kind)
    socket.linger = 0
    socket.reconnect_ivl = 20
    if identity is not None:
        socket.routing_id = identity.encode()
    if kind == zmq.ROUTER:
        socket.router_handover = 1  # a replacement takes over its predecessor's name
    return socket
