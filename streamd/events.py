"""These are the events that subscribers get. docs/events.md describes each field."""

import socket
import time
import uuid
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

VERSION = 1
Status: TypeAlias = Literal["known", "unknown", "unclear"]
Kind: TypeAlias = Literal["face", "object"]
VisitKind: TypeAlias = Literal["person", "animal"]
EndCause: TypeAlias = Literal["lost", "replaced", "taken", "hidden", "removed", "offline"]
Wrapped: TypeAlias = dict[str, Any]
"""This is an event with its common fields, as subscribers see it."""
Attributes: TypeAlias = dict[str, float]


class Event(Struct, tag_field="type"):
    pass


TOO_FEW_VIEWS = "too few views"
MARKED_WRONG = "marked as wrong"
MOST_LISTED_TRACKS = 100
"""A visit's events list its first track and this many of the latest."""
PET_PREFIX = "pet-"
NO_FACE = "no face was seen"


class FrameInfo(Struct):
    index: int
    pts: float | None
    width: int
    height: int

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height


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
    zones: list[str] = []
    attributes: Attributes = {}
    external_id: str | None = None


class ObjectPose(Struct):
    rotation: list[list[float]]
    scale: float
    translation: list[float]


class SeenObject(Struct):
    name: str
    object: str
    corners: list[list[float]]
    box: list[int]
    inliers: int
    pose: ObjectPose | None
    track: str
    zones: list[str] = []


class SeenBody(Struct):
    box: list[int]
    score: float
    track: str
    name: str | None
    person: str | None
    zones: list[str] = []
    external_id: str | None = None


class Detections(Event, tag="detections"):
    frame: FrameInfo
    faces: list[SeenFace]
    objects: list[SeenObject] = []
    bodies: list[SeenBody] = []
    animals: list[SeenBody] = []

    @property
    def is_empty(self) -> bool:
        return not (self.faces or self.objects or self.bodies or self.animals)


class TrackEvent(Event, kw_only=True):
    kind: Kind = "face"
    object: str | None = None
    zones: list[str] = []


class TrackStart(TrackEvent, tag="track.start"):
    track: str
    box: list[int]
    pts: float | None


class TrackEnd(TrackEvent, tag="track.end"):
    track: str
    status: Status
    name: str | None
    person: str | None
    duration: float
    attributes: Attributes = {}
    interrupted: bool = False
    cause: EndCause | None = None
    external_id: str | None = None


class Identity(TrackEvent, tag="identity"):
    track: str
    status: Status
    name: str | None
    person: str | None
    photo: int | None = None
    similarity: float | None = None
    threshold: float | None = None
    reason: str | None = None
    attributes: Attributes = {}
    external_id: str | None = None


def is_pet(person: str) -> bool:
    """A pet is enrolled as a person is. Its id says what it is, also in events, exports and shared galleries."""
    return person.startswith(PET_PREFIX)


def undecided(track: str, zones: list[str]) -> Identity:
    """Return the verdict for a face whose views give none."""
    return Identity(track=track, status="unclear", name=None, person=None, reason=TOO_FEW_VIEWS, zones=zones)


class BodyStart(Event, tag="body.start", kw_only=True):
    track: str
    box: list[int]
    pts: float | None
    zones: list[str] = []


class BodyEnd(Event, tag="body.end", kw_only=True):
    track: str
    duration: float
    cause: EndCause
    zones: list[str] = []


class AnimalStart(BodyStart, tag="animal.start", kw_only=True):
    pass


class AnimalEnd(BodyEnd, tag="animal.end", kw_only=True):
    name: str | None = None
    person: str | None = None
    external_id: str | None = None


class VisitEvent(Event, kw_only=True):
    """Each event of a visit holds its whole present state."""

    visit: str
    kind: VisitKind = "person"
    status: Status
    name: str | None
    person: str | None
    external_id: str | None = None
    reason: str | None
    started: float
    pts: float | None = None
    cameras: list[str]
    zones: list[str]
    tracks: list[str]
    in_view: bool


class VisitStart(VisitEvent, tag="visit.start", kw_only=True):
    pass


class VisitUpdate(VisitEvent, tag="visit.update", kw_only=True):
    pass


class VisitEnd(VisitEvent, tag="visit.end", kw_only=True):
    duration: float
    interrupted: bool = False
    merged_into: str | None = None


class PersonRenamed(Event, tag="person.renamed"):
    person: str
    name: str | None
    external_id: str | None = None


class PersonRemoved(Event, tag="person.removed"):
    person: str
    purged: bool = False


class PersonMerged(Event, tag="person.merged"):
    person: str
    name: str | None
    merged: str
    external_id: str | None = None


class TrackCorrected(Event, tag="track.corrected"):
    track: str
    status: Status
    name: str | None
    person: str | None
    was: str | None
    external_id: str | None = None


class TrackErased(Event, tag="track.erased"):
    pass


class CameraOnline(Event, tag="camera.online"):
    pass


class CameraOffline(Event, tag="camera.offline"):
    cause: str


class Heartbeat(Event, tag="heartbeat"):
    online: bool
    tracks: list[str]
    last: dict[str, int] = {}


class Appearance(Struct, kw_only=True):
    camera: str
    start: float | None
    end: float | None
    tracks: list[str]


class SearchResult(Event, tag="search.result", kw_only=True):
    """`analyze --find` and `--group` end with one for each person. The daemon publishes none."""

    status: Status
    name: str | None
    person: str | None
    external_id: str | None = None
    group: int | None
    appearances: list[Appearance]


_JOURNALLED = (
    TrackStart, Identity, TrackEnd, TrackCorrected, TrackErased, CameraOnline, CameraOffline, PersonRenamed,
    PersonRemoved, PersonMerged, VisitStart, VisitUpdate, VisitEnd,
)  # fmt: skip
JOURNALLED = tuple(str(kind.__struct_config__.tag) for kind in _JOURNALLED)


_Named: TypeAlias = (
    SeenFace
    | SeenBody
    | AnimalEnd
    | Identity
    | TrackEnd
    | VisitEvent
    | TrackCorrected
    | PersonRenamed
    | PersonMerged
    | SearchResult
)


def named_in(event: object) -> list[_Named]:
    """Return the parts of an event that name a person."""
    parts = [*event.faces, *event.bodies, *event.animals] if isinstance(event, Detections) else [event]
    return [part for part in parts if isinstance(part, _Named) and part.person]


def set_external_ids(event: Event, external_ids: Mapping[str, str]) -> None:
    for named in named_in(event):
        named.external_id = external_ids.get(str(named.person))


def topic(kind: str, camera: str | None) -> str:
    return f"{kind}/" if camera is None else f"{kind}/{camera}/"


class Envelopes:
    """This gives events their common fields, for one run of the daemon or of `analyze`.

    `external_ids` returns the user's own ids by person. They are added here, so nothing that makes events needs them.
    """

    def __init__(self, recognizer: str, external_ids: Callable[[], Mapping[str, str]] = dict) -> None:
        self.boot = uuid.uuid4().hex[:12]
        self._common = {"host": socket.gethostname(), "boot": self.boot}
        self.track_ids = (f"{self.boot}-{number}" for number in count(1))
        self._recognizer = recognizer
        self._external_ids = external_ids
        self._last: dict[str | None, dict[str, int]] = {}

    def wrap(self, event: Event, camera: str | None) -> Wrapped:
        set_external_ids(event, self._external_ids())
        body = msgspec.to_builtins(event)
        kind = body.pop("type")
        last = self._last.setdefault(camera, {})
        if kind == "heartbeat":
            body["last"] = dict(last)
        body["offset" if kind in JOURNALLED else "newest_offset"] = None
        event_topic = topic(kind, camera)
        seq = last.get(event_topic, 0) + 1
        last[event_topic] = seq
        head = {"v": VERSION, "type": kind, **self._common, "seq": seq, "time": round(time.time(), 3)}
        return {**head, "camera": camera, "recognizer": self._recognizer, **body}


def json_schema() -> dict[str, Any]:
    """Return the JSON schema of wrapped events. Later versions may add fields."""
    common: dict[str, Any] = {"v": Literal[1], "host": str, "boot": str, "seq": int, "time": float}
    common |= {"camera": str | None, "recognizer": str}
    kinds = (Detections, BodyStart, BodyEnd, AnimalStart, AnimalEnd, *_JOURNALLED, Heartbeat, SearchResult)
    references, definitions = msgspec.json.schema_components(kinds)
    for kind in kinds:
        fields = {**common, "offset" if kind in _JOURNALLED else "newest_offset": int | None}
        definition = definitions[kind.__name__]
        definition["properties"] |= {name: msgspec.json.schema(hint) for name, hint in fields.items()}
        definition["required"] = list(definition["properties"])
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A streamd event"}
    return {**head, "oneOf": list(references), "$defs": definitions}
