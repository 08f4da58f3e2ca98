"""Messages between the hub, capture processes and workers: one msgpack part, then one raw part for each picture.

A peer's socket sends an empty message whenever it connects, and the hub answers with `Welcome`. So either
side can be replaced while the other runs on.
"""

from collections.abc import Sequence
from math import prod
from typing import Any, Literal, TypeAlias

import msgspec
import numpy as np
from msgspec import Struct

from streamd.arrays import Image
from streamd.capture.picture_faults import PictureFault
from streamd.config.schema import Methods, Polygon
from streamd.errors import MalformedMessage
from streamd.events import FrameInfo
from streamd.faces.face import Confidence
from streamd.geometry import Box
from streamd.pipeline.jobs import FollowRequest, PortraitRequest, Portraits, Request, Result, Work
from streamd.service.ipc.decoding import decoding

Skill: TypeAlias = Literal["faces", "objects"]
Shapes: TypeAlias = list[tuple[int, ...]]


class Message(Struct, tag=True):
    pass


class Welcome(Message):
    """`signature` holds the version, and the models' fingerprints, that a worker must share."""

    signature: dict[str, str] = {}
    methods: Methods | None = None


# From a capture process. `epoch` tells one process from the one that replaced it.


class Hello(Message):
    camera: str
    epoch: int


class Notice(Message):
    """A new frame is ready. `counts` and `seconds` are of the time since the last notice."""

    epoch: int
    index: int
    time: float
    moved: bool
    counts: dict[str, int]
    seconds: dict[str, float]
    fault: PictureFault | None
    timeout: float = 0
    """Seconds without a frame after which this camera counts as offline. Slow cameras get more."""


class Followed(Message):
    """Where the tracked faces are in a frame that needs no worker."""

    epoch: int
    frame: FrameInfo
    time: float
    boxes: dict[int, Box]
    captured: float


class Job(Message):
    """It goes on to a worker as it is."""

    ticket: int
    work: Work
    shapes: Shapes
    captured: float
    """When the frame was decoded, on the camera host's monotonic clock."""


class Pictures(Message):
    portraits: Portraits
    shapes: Shapes


class Offline(Message):
    epoch: int
    cause: str
    counts: dict[str, int]
    final: bool
    """A file has ended or cannot be read, so no frame will follow."""
    failed: bool


# To a capture process.


class Start(Message):
    """Also when one of these changes."""

    min_face: int
    max_fps: float
    search_fps: float
    masks: list[Polygon]
    in_flight: int


class Cut(Message):
    ticket: int
    request: Request | PortraitRequest | FollowRequest


class Next(Message):
    """For a file that is not played in real time: the last frame is done with."""


# From a worker.


class Ready(Message):
    skill: Skill
    credit: int
    """How many jobs it takes at a time."""
    detector: str = ""
    confidence: Confidence | None = None
    embedder: str = ""


class Stocked(Message):
    """A remote worker has its first `Stock` ready, and so can take jobs."""


class Mismatch(Message):
    host: str
    problem: str


class StoreProblem(Message):
    """What is wrong with the gallery or catalogue that a worker loads, or None once nothing is."""

    problem: str | None = None
    version: int | None = None
    """The version that it holds for, if the rest of that one was loaded. None if loading failed."""


class Done(Message):
    ticket: int
    result: Result | None


class Leaving(Message):
    """The hub says the same in return, behind the last job that it sent."""


# To a worker.


class Ping(Message):
    """Sending fails if the worker is gone."""


class Stock(Message):
    """For a remote worker, the gallery or the catalogue. The parts that follow are its content."""

    version: int


AnyMessage: TypeAlias = (
    Welcome | Hello | Notice | Followed | Job | Pictures | Offline | Start | Cut | Next
    | Ready | Stocked | Mismatch | StoreProblem | Done | Leaving | Ping | Stock
)  # fmt: skip
_decoder: msgspec.msgpack.Decoder[AnyMessage] = msgspec.msgpack.Decoder(AnyMessage)


def pack(message: AnyMessage, parts: Sequence[Any] = ()) -> list[Any]:
    return [msgspec.msgpack.encode(message), *parts]


def unpack(part: Any) -> AnyMessage:
    """Raises `MalformedMessage`."""
    with decoding():
        return _decoder.decode(part)


def check_pictures(shapes: Shapes, parts: Sequence[Any]) -> None:
    """Raises `MalformedMessage` unless each part holds exactly the pixels of its shape."""
    if len(shapes) != len(parts):
        raise MalformedMessage(f"{len(parts)} parts are not {len(shapes)} pictures")
    for shape, part in zip(shapes, parts, strict=True):
        if len(shape) not in (2, 3) or not 0 <= min(shape) <= max(shape) < 2**20 or prod(shape) != len(part):
            raise MalformedMessage(f"{len(part)} bytes are no picture of shape {shape}")


def pictures(shapes: Shapes, parts: Sequence[Any]) -> list[Image]:
    check_pictures(shapes, parts)
    return [np.frombuffer(part, np.uint8).reshape(shape) for shape, part in zip(shapes, parts, strict=True)]
