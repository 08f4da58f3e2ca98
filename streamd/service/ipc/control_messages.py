"""The supervisor, the console, bridges and commands exchange these messages with the hub."""

from typing import Literal, TypeAlias, get_args

import msgspec
from msgspec import Struct

from streamd.config.schema import Config
from streamd.events import Detections, Wrapped
from streamd.pipeline.stats import FrameStats
from streamd.pipeline.track_crop import TrackCrop
from streamd.service.ipc.decoding import decoding

ProblemKind: TypeAlias = Literal[
    "offline", "frozen", "covered", "crashing", "crowded", "substream", "workers", "mismatch", "journal", "store",
    "clock", "config", "mqtt", "nats", "notify",
]  # fmt: skip
PROBLEM_KINDS: tuple[ProblemKind, ...] = get_args(ProblemKind)
CAMERA_FAULTS = PROBLEM_KINDS[1:6]
PictureKind: TypeAlias = Literal["scene", "face"]


class Plan(Struct, frozen=True):
    """A plan holds the settings in force. Every camera has its defaults filled in, and no secret is left."""

    config: Config
    console_cameras: list[str] = []
    """These cameras were added in the console."""
    advice: str | None = None
    """This is a suggestion to show the user, such as fetching SFace. Unlike a problem, it does not affect health."""
    console_revision: int = 0
    """This is the revision of console.json that the plan includes."""
    locked: list[str] = []
    """The config file gives these settings, so the console cannot change them."""
    config_file: str | None = None
    """This is the config file's absolute path."""


class Problem(Struct, frozen=True):
    kind: ProblemKind
    message: str
    camera: str | None = None


class Message(Struct, tag=True):
    pass


class SupervisorReport(Message):
    """The supervisor sends this and gets `Status` back. It brings the plan when the hub may not have it."""

    restarts: dict[str, int]
    problems: list[Problem]
    plan: Plan | None
    revision: int


class Report(Message):
    """A bridge sends this and gets `Status` back."""

    kind: ProblemKind
    problem: str | None
    counts: dict[str, int] = {}
    """These notifications were sent, or were not, since the last report."""


class AskStatus(Message):
    pass


class CameraStatus(Struct):
    online: bool
    cause: str | None
    captured_rate: float
    analysed_rate: float
    tracks: int
    faces: int
    """This many of the tracks are faces."""


class Status(Message):
    recognizer: str
    detector: str | None
    workers: int
    people: int
    objects: int
    publish: str
    http: str
    ready: bool
    problems: list[Problem]
    cameras: dict[str, CameraStatus]
    revision: int
    """It grows with each reload that changes something."""
    pets: int = 0


class AskPlan(Message):
    pass


class PlanInForce(Message):
    plan: Plan


class AskReadings(Message):
    pass


class Readings(Message):
    status: Status
    cameras: dict[str, FrameStats]
    restarts: dict[str, int]
    refused: dict[str, int]
    events: dict[str, int]
    busy_seconds: float
    """This is summed over jobs, from leaving the hub to their results."""
    notifications: dict[str, int] = {}


class AskScene(Message):
    camera: str


class Scene(Message):
    exists: bool
    detections: Detections | None
    """It is None while the camera is offline."""


class AskCrop(Message):
    track: str
    hold: bool = False
    """Keep the crop for a while after the track ends, because someone is looking at it and may enrol it."""


class Crop(Message):
    crop: TrackCrop | None


class AskVisitPicture(Message):
    visit: str
    kind: PictureKind


class VisitPicture(Message):
    scene: bytes | None = None
    face: TrackCrop | None = None


class AskPictured(Message):
    visits: list[str]


class Pictured(Message):
    """The hub holds a picture of these visits."""

    scenes: list[str]
    faces: list[str]


class AskVisitVectors(Message):
    embedder: str


class VisitVectors(Message):
    vectors: dict[str, bytes]
    """The embedding of each held visit's face, as float32, by its track."""


class AskRecentVisits(Message):
    pass


class RecentVisits(Message):
    events: list[Wrapped]


Question: TypeAlias = (
    SupervisorReport | Report | AskStatus | AskPlan | AskReadings | AskScene | AskCrop
    | AskVisitPicture | AskPictured | AskVisitVectors | AskRecentVisits
)  # fmt: skip
Answer: TypeAlias = (
    Status | PlanInForce | Readings | Scene | Crop | VisitPicture | Pictured | VisitVectors | RecentVisits
)
encode = msgspec.msgpack.encode
decode_answer = msgspec.msgpack.Decoder(Answer).decode
_questions: msgspec.msgpack.Decoder[Question] = msgspec.msgpack.Decoder(Question)


def decode_question(part: bytes | memoryview) -> Question:
    """Return the question, or raise `MalformedMessage`."""
    with decoding():
        return _questions.decode(part)
