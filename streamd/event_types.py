"""Types for the events that users get, which are plain dicts. docs/events.md describes each field.

A type checker narrows `AnyEvent` to one of them after a test of `event["type"]`.
"""

from typing import Literal, TypeAlias, TypedDict

Status: TypeAlias = Literal["known", "unknown", "unclear"]
Kind: TypeAlias = Literal["face", "object"]
VisitKind: TypeAlias = Literal["person", "animal"]
EndCause: TypeAlias = Literal["lost", "replaced", "taken", "hidden", "removed", "offline"]


class FrameInfo(TypedDict):
    index: int
    pts: float | None
    width: int
    height: int


class Pose(TypedDict):
    yaw: float
    pitch: float
    roll: float


class SeenFace(TypedDict):
    box: list[int]
    score: float
    landmarks: list[list[float]] | None
    pose: Pose | None
    track: str
    name: str | None
    person: str | None
    external_id: str | None
    zones: list[str]
    attributes: dict[str, float]


class ObjectPose(TypedDict):
    rotation: list[list[float]]
    scale: float
    translation: list[float]


class SeenObject(TypedDict):
    name: str
    object: str
    corners: list[list[float]]
    box: list[int]
    inliers: int
    pose: ObjectPose | None
    track: str
    zones: list[str]


class SeenBody(TypedDict):
    box: list[int]
    score: float
    track: str
    name: str | None
    person: str | None
    external_id: str | None
    zones: list[str]


class _Event(TypedDict):
    v: Literal[1]
    host: str
    boot: str
    seq: int
    time: float
    recognizer: str


class _LiveEvent(_Event):
    camera: str
    newest_offset: int | None


class _JournalledEvent(_Event):
    offset: int | None


class _TrackEvent(_JournalledEvent):
    camera: str
    track: str
    kind: Kind
    object: str | None
    zones: list[str]


class _PersonEvent(_JournalledEvent):
    camera: None
    person: str


class _VisitEvent(_JournalledEvent):
    camera: str
    visit: str
    kind: VisitKind
    status: Status
    name: str | None
    person: str | None
    external_id: str | None
    reason: str | None
    started: float
    pts: float | None
    cameras: list[str]
    zones: list[str]
    tracks: list[str]
    in_view: bool


class Detections(_LiveEvent):
    type: Literal["detections"]
    frame: FrameInfo
    faces: list[SeenFace]
    objects: list[SeenObject]
    bodies: list[SeenBody]
    animals: list[SeenBody]


class _BodyStart(_LiveEvent):
    track: str
    box: list[int]
    pts: float | None
    zones: list[str]


class _BodyEnd(_LiveEvent):
    track: str
    duration: float
    cause: EndCause
    zones: list[str]


class BodyStart(_BodyStart):
    type: Literal["body.start"]


class BodyEnd(_BodyEnd):
    type: Literal["body.end"]


class AnimalStart(_BodyStart):
    type: Literal["animal.start"]


class AnimalEnd(_BodyEnd):
    type: Literal["animal.end"]
    name: str | None
    person: str | None
    external_id: str | None


class Heartbeat(_LiveEvent):
    type: Literal["heartbeat"]
    online: bool
    tracks: list[str]
    last: dict[str, int]


class TrackStart(_TrackEvent):
    type: Literal["track.start"]
    box: list[int]
    pts: float | None


class Identity(_TrackEvent):
    type: Literal["identity"]
    status: Status
    name: str | None
    person: str | None
    external_id: str | None
    photo: int | None
    similarity: float | None
    threshold: float | None
    reason: str | None
    attributes: dict[str, float]


class TrackEnd(_TrackEvent):
    type: Literal["track.end"]
    status: Status
    name: str | None
    person: str | None
    external_id: str | None
    duration: float
    attributes: dict[str, float]
    interrupted: bool
    cause: EndCause | None


class VisitStart(_VisitEvent):
    type: Literal["visit.start"]


class VisitUpdate(_VisitEvent):
    type: Literal["visit.update"]


class VisitEnd(_VisitEvent):
    type: Literal["visit.end"]
    duration: float
    interrupted: bool
    merged_into: str | None


class TrackCorrected(_JournalledEvent):
    type: Literal["track.corrected"]
    camera: str | None
    track: str
    status: Status
    name: str | None
    person: str | None
    external_id: str | None
    was: str | None


class TrackErased(_JournalledEvent):
    type: Literal["track.erased"]
    camera: None


class CameraOnline(_JournalledEvent):
    type: Literal["camera.online"]
    camera: str


class CameraOffline(_JournalledEvent):
    type: Literal["camera.offline"]
    camera: str
    cause: str


class PersonRenamed(_PersonEvent):
    type: Literal["person.renamed"]
    name: str | None
    external_id: str | None


class PersonRemoved(_PersonEvent):
    type: Literal["person.removed"]
    purged: bool


class PersonMerged(_PersonEvent):
    type: Literal["person.merged"]
    name: str | None
    external_id: str | None
    merged: str


class Appearance(TypedDict):
    camera: str
    start: float | None
    end: float | None
    tracks: list[str]


class SearchResult(_Event):
    type: Literal["search.result"]
    camera: None
    newest_offset: int | None
    status: Status
    name: str | None
    person: str | None
    external_id: str | None
    group: int | None
    appearances: list[Appearance]


AnyEvent: TypeAlias = (
    Detections
    | Heartbeat
    | TrackStart
    | Identity
    | TrackEnd
    | BodyStart
    | BodyEnd
    | AnimalStart
    | AnimalEnd
    | VisitStart
    | VisitUpdate
    | VisitEnd
    | TrackCorrected
    | TrackErased
    | CameraOnline
    | CameraOffline
    | PersonRenamed
    | PersonRemoved
    | PersonMerged
    | SearchResult
)
