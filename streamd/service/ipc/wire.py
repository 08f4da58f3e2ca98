"""The messages between the hub, cameras and workers: one msgpack part, then one raw part for each picture.

A peer's socket sends an empty message whenever it connects, and the hub answers with `Welcome`. So either side can
be replaced while the other runs on. A scanned frame takes four messages: its `Job` goes from the camera through the
hub to a worker, and `Done` comes back the same way.
"""

from collections.abc import Sequence
from math import prod
from typing import Any, TypeAlias

import msgspec
import numpy as np
from msgspec import Raw, Struct

from streamd.arrays import Image
from streamd.config.schema import Camera, Methods
from streamd.errors import MalformedMessage
from streamd.pipeline.context import Output
from streamd.pipeline.jobs import Result, Work
from streamd.pipeline.roster import Roster
from streamd.pipeline.stats import FrameStats
from streamd.service.ipc.control_messages import ProblemKind
from streamd.service.ipc.decoding import decoding

NO_RESULT = Raw(msgspec.msgpack.encode(None))
Shapes: TypeAlias = list[tuple[int, ...]]


class Message(Struct, tag=True):
    pass


class Welcome(Message):
    """`signature` holds the version, and the models' fingerprints, that a worker must share."""

    signature: dict[str, str] = {}
    methods: Methods | None = None


class Job(Message, kw_only=True):
    """A camera spends its credit on this. The hub passes it to a worker as it is."""

    epoch: int
    number: int
    kind: str
    work: Raw
    shapes: Shapes


class Done(Message, kw_only=True):
    """The answer to a job. The hub sets the last two fields, and passes the result on unopened."""

    number: int
    result: Raw = NO_RESULT
    credit: bool = False
    """Whether the camera may send its next job of this kind without asking. It may if nobody is waiting."""
    was_taken: bool = False
    """Whether a worker took the job. If so and there is no result, the job may have crashed it."""


# From a camera. Its `epoch` grows whenever its tracks start afresh, and the hub ignores older ones.


class Hello(Message):
    camera: str
    epoch: int


class AskCredit(Message):
    epoch: int
    kind: str


class SourceState(Struct, kw_only=True):
    online: bool = False
    cause: str | None = None
    finished: bool = False
    """Whether a file has ended or cannot be read, so that no frame will follow."""
    failed: bool = False
    problems: dict[ProblemKind, str] = {}


class Report(Message, kw_only=True):
    """A camera's events. It has a `state` once a second, and whenever the source comes or goes."""

    epoch: int
    outputs: list[Output]
    roster_version: int
    stats: FrameStats
    """The counts since the last report."""
    state: SourceState | None = None


# To a camera.


class Start(Message, kw_only=True):
    """Lets a camera begin. It is sent again whenever a setting changes."""

    epoch: int
    settings: Camera
    scans_in_flight: int
    track_prefix: str


class NewRoster(Message):
    roster: Roster


class Credit(Message):
    kind: str


# From a worker.


class Ready(Message, kw_only=True):
    kind: str
    credit: int
    """How many jobs it takes at a time."""
    detector: str = ""
    embedder: str = ""


class CopyLoaded(Message):
    """A remote worker has loaded its first `StoreCopy`, and so can take jobs."""


class Mismatch(Message):
    host: str
    problem: str


class StoreProblem(Message):
    """What is wrong with the gallery or catalogue that a worker loads, or None once nothing is."""

    problem: str | None = None
    version: int | None = None
    """The version that it holds for, if the rest of that one was loaded. None if loading failed."""


class Leaving(Message):
    """The hub says the same in return, behind the last job that it sent."""


# To a worker.


class Ping(Message):
    """Sending this fails if the worker is gone."""


class StoreCopy(Message):
    """The gallery or the catalogue, for a remote worker. The parts that follow are its content."""

    version: int


AnyMessage: TypeAlias = (
    Welcome | Job | Done | Hello | AskCredit | Report | Start | NewRoster | Credit
    | Ready | CopyLoaded | Mismatch | StoreProblem | Leaving | Ping | StoreCopy
)  # fmt: skip
_messages: msgspec.msgpack.Decoder[AnyMessage] = msgspec.msgpack.Decoder(AnyMessage)
_works: msgspec.msgpack.Decoder[Work] = msgspec.msgpack.Decoder(Work)
_results: msgspec.msgpack.Decoder[Result | None] = msgspec.msgpack.Decoder(Result | None)


def pack(message: AnyMessage, parts: Sequence[Any] = ()) -> list[Any]:
    return [msgspec.msgpack.encode(message), *parts]


def seal(content: Work | Result | None) -> Raw:
    """Encode a job's work or result, so that the hub can pass it on without decoding it."""
    return Raw(msgspec.msgpack.encode(content))


def unpack(part: Any) -> AnyMessage:
    """Raises `MalformedMessage`, as the following functions do."""
    with decoding():
        return _messages.decode(part)


def work_of(job: Job) -> Work:
    with decoding():
        return _works.decode(job.work)


def result_of(done: Done) -> Result | None:
    with decoding():
        return _results.decode(done.result)


def pictures(shapes: Shapes, parts: Sequence[Any]) -> list[Image]:
    """Each part must hold exactly the pixels of its shape."""
    if len(shapes) != len(parts):
        raise MalformedMessage(f"{len(parts)} parts are not {len(shapes)} pictures")
    for shape, part in zip(shapes, parts, strict=True):
        if len(shape) not in (2, 3) or not 0 <= min(shape) <= max(shape) < 2**20 or prod(shape) != len(part):
            raise MalformedMessage(f"{len(part)} bytes are no picture of shape {shape}")
    return [np.frombuffer(part, np.uint8).reshape(shape) for shape, part in zip(shapes, parts, strict=True)]
