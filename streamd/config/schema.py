"""Every setting. docs/configuration.md describes each."""

import re
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_type_hints

from msgspec import Meta, Struct, structs

from streamd.config.camera_url import CameraUrl, is_url, parse_url
from streamd.config.detectors import DEFAULT_DETECTOR

DEFAULT_PUBLISH = "tcp://127.0.0.1:5570"
DEFAULT_HTTP = "127.0.0.1:9570"
DEFAULT_MIN_FACE = 24
SMALLEST_MIN_FACE = 12
DEFAULT_MAX_FPS = 10.0
DEFAULT_SEARCH_FPS = 5.0
DEFAULT_STRANGER_RATE = 1e-3
DEFAULT_VISIT_GAP = 120.0
DEFAULT_KEEP_EVENTS_DAYS = 30.0
DEFAULT_KEEP_EVENTS = 2_000_000
MOST_CAMERAS = 256
MOST_RULES = 64
MOST_IN_FLIGHT = 8
MOST_STRETCH = 4.0
"""No picture is more than this many times as wide as it is high, or the other way round; nor is any pixel."""

SECRET = "secret"
"""Marks a setting that only the process which needs it may learn."""
LIVE = "live"
"""Marks a camera's setting that changes how frames are analysed, and takes effect without a restart."""

MinFace = Annotated[int, Meta(ge=SMALLEST_MIN_FACE, le=4096)]
MaxFps = Annotated[float, Meta(gt=0, le=1000)]
SearchFps = Annotated[float, Meta(ge=1, le=1000)]
Text = Annotated[str, Meta(min_length=1, max_length=4096)]
Name = Annotated[str, Meta(min_length=1, max_length=200)]
Fraction = Annotated[float, Meta(ge=0, le=1)]
Polygon: TypeAlias = Annotated[list[tuple[Fraction, Fraction]], Meta(min_length=3, max_length=256)]
"""Corners as fractions of the upright frame's width and height."""
Shapes: TypeAlias = Annotated[dict[Name, Polygon], Meta(max_length=64)]
TopicLevels = Annotated[str, Meta(pattern=r"^[^+#/$\x00-\x1f]+(/[^+#/\x00-\x1f]+)*\Z", max_length=200)]
Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
Aspect = Annotated[str, Meta(pattern=r"^[1-9][0-9]{0,4}(\.[0-9]{1,4})?:[1-9][0-9]{0,4}(\.[0-9]{1,4})?\Z")]
VideoSize = Annotated[str, Meta(pattern=r"^[1-9][0-9]{1,4}x[1-9][0-9]{1,4}\Z")]
Attribute: TypeAlias = Literal["glasses", "smile", "beard", "hat", "sex", "sex-boosted"]
Provider: TypeAlias = Literal["cpu", "cuda", "openvino"]
Names: TypeAlias = Annotated[list[Name], Meta(max_length=MOST_CAMERAS)]
WebAddress = Annotated[str, Meta(pattern=r"(?i)^https?://[^\s/?#@]+(/[^\s?#]*)?\Z", max_length=1000)]


class Login(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    username: Annotated[str | None, SECRET] = None
    password: Annotated[str | None, SECRET] = None
    password_file: Annotated[Text | None, SECRET] = None

    def __repr__(self) -> str:
        return f"{type(self).__name__}(…)"  # an address may hold a password too


class Camera(Login, frozen=True):
    source: Annotated[Text, SECRET]
    substream: Annotated[Text | None, SECRET] = None
    transport: Literal["tcp", "udp"] = "tcp"
    rotate: Literal[0, 90, 180, 270] = 0
    aspect: Aspect | None = None
    ca_file: Text | None = None
    tls_verify: bool = True
    video_size: VideoSize | None = None
    input_format: Token | None = None
    framerate: MaxFps | None = None
    hwaccel: Token | None = None
    min_face: Annotated[MinFace | None, LIVE] = None
    max_fps: Annotated[MaxFps | None, LIVE] = None
    search_fps: Annotated[SearchFps | None, LIVE] = None
    objects: Annotated[bool, LIVE] = True
    bodies: Annotated[bool, LIVE] = True
    zones: Annotated[Shapes, LIVE] = {}
    masks: Annotated[Shapes, LIVE] = {}
    loop: bool = False
    realtime: bool = True

    @property
    def is_url(self) -> bool:
        return is_url(self.source)

    @property
    def is_pushed(self) -> bool:
        return self.source.lower().startswith("zmq://")

    @property
    def is_device(self) -> bool:
        return re.match(r"/dev/(video|v4l/)", self.source) is not None

    @property
    def is_file(self) -> bool:
        return not self.is_url and not self.is_device

    @property
    def ends(self) -> bool:
        return self.is_file and not self.loop

    @property
    def is_paced(self) -> bool:
        """Whether frames come at their own pace, rather than when the last is done with."""
        return self.realtime or not self.is_file

    @property
    def url(self) -> CameraUrl:
        """The address, with `username` and `password` in place of any that it holds. Raises `ConfigError`."""
        url = parse_url(self.source)
        username = url.username if self.username is None else self.username
        return replace(url, username=username, password=url.password if self.password is None else self.password)

    @property
    def substream_camera(self) -> "Camera | None":
        """The substream as a camera of its own. It gets this camera's login only on the same server."""
        if self.substream is None or not self.is_paced:
            return None
        small = structs.replace(self, source=self.substream, substream=None, username=None, password=None, hwaccel=None)
        if not (self.is_url and small.is_url) or small.url.password is not None:
            return small
        own = self.url
        if (own.scheme, own.host.lower(), own.port) != (small.url.scheme, small.url.host.lower(), small.url.port):
            return small
        return structs.replace(small, username=own.username, password=own.password)

    @property
    def push_endpoint(self) -> str:
        """Where a `zmq://` camera listens."""
        return f"tcp://{self.url.host}:{self.url.port}"

    @property
    def aspect_ratio(self) -> float | None:
        """Width over height, from `aspect`."""
        if self.aspect is None:
            return None
        width, height = self.aspect.split(":")
        return float(width) / float(height)


class Broker(Login, frozen=True, kw_only=True):
    ca_file: Text | None = None
    cert_file: Text | None = None
    key_file: Text | None = None
    node: Token | None = None
    """This host's name in topics and subjects."""


class Mqtt(Broker, frozen=True):
    host: Annotated[str, Meta(pattern=r"^[\w.:-]{1,253}\Z")]
    port: Annotated[int, Meta(ge=1, le=65535)] | None = None
    tls: bool = False
    prefix: TopicLevels = "streamd"
    pictures: bool = True
    discovery: bool = True
    discovery_prefix: TopicLevels = "homeassistant"


class Nats(Broker, frozen=True):
    url: Annotated[str, Meta(pattern=r"^(nats|tls)://[^@\s]+\Z")]
    stream: Token = "streamd"
    share_gallery: bool = False


class NotifyRule(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """What to send a message about, and where to. An empty list does not narrow the choice."""

    name: Name | None = None
    url: Annotated[Text | None, SECRET] = None
    """The destination as an Apprise URL. A rule has either this or `webhook`."""
    url_file: Annotated[Text | None, SECRET] = None
    webhook: Annotated[Text | None, SECRET] = None
    webhook_file: Annotated[Text | None, SECRET] = None
    ca_file: Text | None = None
    status: list[Literal["known", "unknown", "unclear"]] = []
    people: Names = []
    animals: list[Literal["known", "unknown", "unclear"]] = []
    """Like `status`, for the visits of cats and dogs."""
    objects: Names = []
    object_events: list[Literal["seen", "taken"]] = []
    offline_seconds: Annotated[float, Meta(ge=1, le=7 * 86_400)] | None = None
    cameras: Names = []
    zones: Names = []
    hours: Names = []
    """Ranges of local time, such as "22:00-06:00"."""
    picture: bool = True

    def __repr__(self) -> str:
        return f"NotifyRule(name={self.name!r}, …)"

    @property
    def covers_objects(self) -> bool:
        return bool(self.objects or self.object_events)

    @property
    def covers_visits(self) -> bool:
        """Whether the rule chooses among visits, or is about nothing else."""
        return bool(self.status or self.people) or not (self.covers_objects or self.offline_seconds or self.animals)


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    publish: Text = DEFAULT_PUBLISH
    replay: Text | None = None
    http: Text = DEFAULT_HTTP
    public_url: WebAddress | None = None
    """The console's address, for links in notifications."""
    workers: Annotated[int, Meta(ge=0, le=256)] | None = None
    worker_listen: Text | None = None
    frames_in_flight: Annotated[int, Meta(ge=1, le=MOST_IN_FLIGHT)] | None = None
    provider: Provider = "cpu"
    detector: Text = DEFAULT_DETECTOR
    verifier: Text | None = None
    recognizer: Text | None = None
    attributes: list[Attribute] = []
    min_face: MinFace = DEFAULT_MIN_FACE
    max_fps: MaxFps = DEFAULT_MAX_FPS
    search_fps: SearchFps = DEFAULT_SEARCH_FPS
    stranger_rate: Annotated[float, Meta(ge=1e-9, le=0.1)] = DEFAULT_STRANGER_RATE
    visit_gap_seconds: Annotated[float, Meta(ge=1, le=86_400)] = DEFAULT_VISIT_GAP
    keep_unknown_hours: Annotated[float, Meta(ge=0, le=24 * 365)] | None = None
    keep_snapshots_days: Annotated[float, Meta(ge=0, le=365)] | None = None
    keep_events_days: Annotated[float, Meta(ge=0, le=3650)] | None = None
    keep_events: Annotated[int, Meta(ge=1, le=1_000_000_000)] | None = None
    """For each `keep_` setting, None means that it was left out, which never erases what is stored."""
    mqtt: Mqtt | None = None
    nats: Nats | None = None
    notify: list[NotifyRule] = []
    cameras: dict[str, Camera] = {}

    @property
    def has_journal(self) -> bool:
        return self.keep_events_days != 0

    def with_defaults(self, camera: Camera) -> Camera:
        """Return the camera with this config's value for each live setting that it leaves out."""
        missing = [name for name in LIVE_SETTINGS if getattr(camera, name) is None]
        return structs.replace(camera, **{name: getattr(self, name) for name in missing})


class Methods(Struct, frozen=True):
    """The settings that decide what a worker loads."""

    detector: str
    verifier: str | None
    recognizer: str | None
    attributes: tuple[Attribute, ...]

    @classmethod
    def of(cls, config: Config) -> "Methods":
        return cls(
            detector=config.detector,
            verifier=config.verifier,
            recognizer=config.recognizer,
            attributes=tuple(config.attributes),
        )


def _marked(kind: type[Struct], mark: str) -> tuple[str, ...]:
    hints = get_type_hints(kind, include_extras=True)
    return tuple(name for name in kind.__struct_fields__ if mark in getattr(hints[name], "__metadata__", ()))


LIVE_SETTINGS = _marked(Camera, LIVE)
Settings = TypeVar("Settings", bound=Struct)


def without_live_settings(camera: Camera) -> Camera:
    defaults = Camera(camera.source)
    return structs.replace(camera, **{name: getattr(defaults, name) for name in LIVE_SETTINGS})


def without_secrets(settings: Settings) -> Settings:
    """Return a copy in which every secret is None, at any depth. A camera's source keeps only its kind."""
    changes: dict[str, Any] = dict.fromkeys(_marked(type(settings), SECRET))
    for name, value in structs.asdict(settings).items():
        if isinstance(value, Struct):
            changes[name] = without_secrets(value)
        elif isinstance(value, list):
            changes[name] = [without_secrets(one) if isinstance(one, Struct) else one for one in value]
        elif isinstance(value, dict):
            changes[name] = {
                key: without_secrets(one) if isinstance(one, Struct) else one for key, one in value.items()
            }
    if isinstance(settings, Camera):
        scheme = settings.source.partition("://")[0]
        changes["source"] = f"{scheme}://" if settings.is_url else "/dev/video" if settings.is_device else "file"
    return structs.replace(settings, **changes)
