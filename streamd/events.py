"""The events that subscribers get. docs/events.md describes each field."""

import socket
import time
import uuid
from itertools import count
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

VERSION = 1
Status: TypeAlias = Literal["known", "unknown", "unclear"]


class Event(Struct, tag_field="type"):
    pass


class FrameInfo(Struct):
    index: int
    pts: float | None
    width: int
    height: int


class Pose(Struct):
    yaw: float
    pitch: float
    roll: float


class SeenFace(Struct):
    box: list[int]
    score: float
    landmarks: list[list[float]] | None
    pose: Pose | None
    track: str
    name: str | None
    person: str | None


class Detections(Event, tag="detections"):
    frame: FrameInfo
    faces: list[SeenFace]
    objects: list[Any] = []


class TrackStart(Event, tag="track.start"):
    track: str
    box: list[int]
    pts: float | None


class TrackEnd(Event, tag="track.end"):
    track: str
    status: Status
    name: str | None
    person: str | None
    duration: float
    zones: list[str] = []


class Identity(Event, tag="identity"):
    track: str
    status: Status
    name: str | None
    person: str | None
    photo: int | None
    similarity: float | None
    threshold: float | None
    reason: str | None


class PersonRenamed(Event, tag="person.renamed"):
    person: str
    name: str


class PersonRemoved(Event, tag="person.removed"):
    person: str


class CameraOnline(Event, tag="camera.online"):
    pass


class CameraOffline(Event, tag="camera.offline"):
    cause: str


class Heartbeat(Event, tag="heartbeat"):
    online: bool
    tracks: list[str]
    last: dict[str, int]


def topic(kind: str, camera: str | None) -> str:
    return f"{kind}/" if camera is None else f"{kind}/{camera}/"


class Envelopes:
    """Gives events their common fields, for one run of the daemon or of `analyze`."""

    def __init__(self, recognizer: str) -> None:
        self.boot = uuid.uuid4().hex[:12]
        self._common = {"host": socket.gethostname(), "boot": self.boot}
        self.track_ids = (f"{self.boot}-{number}" for number in count(1))
        self._recognizer = recognizer
        self._last: dict[str | None, dict[str, int]] = {}

    def wrap(self, event: Event, camera: str | None) -> dict[str, Any]:
        body = msgspec.to_builtins(event)
        kind, last = body.pop("type"), self._last.setdefault(camera, {})
        seq = last[topic(kind, camera)] = last.get(topic(kind, camera), 0) + 1
        head = {"v": VERSION, "type": kind, **self._common, "seq": seq, "time": round(time.time(), 3)}
        return {**head, "camera": camera, "recognizer": self._recognizer, **body}

    def last(self, camera: str) -> dict[str, int]:
        """The newest `seq` of each topic that the camera has used."""
        return dict(self._last.get(camera, {}))
