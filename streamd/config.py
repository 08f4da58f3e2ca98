"""Settings: the TOML file, and where data and models live."""

import difflib
import ipaddress
import os
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import quote, urlsplit

import msgspec
import platformdirs
from msgspec import Meta, Struct

from streamd.errors import ConfigError

DEFAULT_PUBLISH = "tcp://127.0.0.1:5570"
DEFAULT_HTTP = "127.0.0.1:9570"
DEFAULT_MIN_FACE = 24
SMALLEST_MIN_FACE = 12
DEFAULT_MAX_FPS = 10.0
DEFAULT_STRANGER_RATE = 1e-3

MinFace = Annotated[int, Meta(ge=SMALLEST_MIN_FACE, le=4096)]
MaxFps = Annotated[float, Meta(gt=0, le=1000)]


def data_dir() -> Path:
    return Path(os.environ.get("STREAMD_DATA_DIR") or platformdirs.user_data_dir("streamd")).absolute()


def model_dir() -> Path:
    default = Path(platformdirs.user_data_dir("streamd")) / "models"
    return Path(os.environ.get("STREAMD_MODEL_DIR") or default).absolute()


class Camera(Struct, frozen=True, forbid_unknown_fields=True):
    source: Annotated[str, Meta(min_length=1)]
    username: str | None = None
    password: str | None = None
    password_file: str | None = None
    transport: Literal["tcp", "udp"] = "tcp"
    rotate: Literal[0, 90, 180, 270] = 0
    min_face: MinFace | None = None
    max_fps: MaxFps | None = None
    loop: bool = False
    realtime: bool = True

    def __repr__(self) -> str:
        return "Camera(…)"  # the source may hold a password

    @property
    def is_url(self) -> bool:
        return re.match(r"[A-Za-z][\w+.-]*://", self.source) is not None

    @property
    def is_device(self) -> bool:
        return re.match(r"/dev/(video|v4l/)", self.source) is not None

    @property
    def is_file(self) -> bool:
        return not self.is_url and not self.is_device

    def address(self) -> str:
        """The source with its credentials. Never log it."""
        if self.username is None:
            return self.source
        scheme, rest = self.source.split("://", 1)
        return f"{scheme}://{quote(self.username, safe='')}:{quote(self.password or '', safe='')}@{rest}"


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    publish: str = DEFAULT_PUBLISH
    http: str = DEFAULT_HTTP
    workers: Annotated[int, Meta(ge=1, le=256)] | None = None
    detector: str = "builtin"
    recognizer: str | None = None
    min_face: MinFace = DEFAULT_MIN_FACE
    max_fps: MaxFps = DEFAULT_MAX_FPS
    stranger_rate: Annotated[float, Meta(ge=1e-9, le=0.1)] = DEFAULT_STRANGER_RATE
    keep_unknown_hours: Annotated[float, Meta(ge=0, le=24 * 365)] = 0
    cameras: dict[str, Camera] = {}


def load_config(path: Path) -> Config:
    """Relative paths in the file count from its own folder."""
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        _check_keys(table, Config.__struct_fields__, "")
        cameras = table.pop("cameras", {})
        if not isinstance(cameras, dict) or not all(isinstance(entry, dict) for entry in cameras.values()):
            raise ConfigError("write each camera as a table of its own, such as [cameras.door]")
        config: Config = convert_settings(table, Config)
        detector = path.parent / config.detector
        return msgspec.structs.replace(
            config,
            detector=str(detector)
            if config.detector not in ("builtin", "yunet") and detector.exists()
            else config.detector,
            cameras={name: _camera(name, entry, path.parent) for name, entry in cameras.items()},
        )
    except OSError as error:
        raise ConfigError(f"{error.filename}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path}: not UTF-8 text; save it with the encoding UTF-8") from None
    except (tomllib.TOMLDecodeError, ConfigError) as error:
        raise ConfigError(f"{path}: {error}") from None


def _check_keys(table: dict[str, Any], known: Iterable[str], prefix: str) -> None:
    for key in table:
        if key not in known:
            likely = difflib.get_close_matches(key.lower(), known, 1)
            raise ConfigError(f"unknown key {prefix + key!r}" + (f"; did you mean {likely[0]!r}?" if likely else ""))


def convert_settings(table: dict[str, Any], kind: type, prefix: str = "") -> Any:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        problem, _, key = str(error).partition(" - at `$.")
        raise ConfigError(f"{(prefix + key.rstrip('`')).rstrip('.')}: {problem}") from None


def _camera(name: str, table: dict[str, Any], folder: Path) -> Camera:
    if not name or "/" in name or not name.isprintable():
        raise ConfigError(f"camera name {name!r} must be printable text with no '/'")
    _check_keys(table, Camera.__struct_fields__, f"cameras.{name}.")
    camera: Camera = convert_settings(table, Camera, f"cameras.{name}.")
    password = camera.password
    if camera.password_file is not None:
        if password is not None:
            raise ConfigError(f"cameras.{name}: give password or password_file, not both")
        password = (folder / camera.password_file).read_text(encoding="utf-8-sig").rstrip("\r\n")
    if password is not None and camera.username is None:
        raise ConfigError(f"cameras.{name}: a password needs a username")
    if camera.username is not None and not camera.is_url:
        raise ConfigError(f"cameras.{name}: a username needs a source that is a URL")
    source = str(folder / Path(camera.source).expanduser()) if camera.is_file else camera.source
    return msgspec.structs.replace(camera, source=source, password=password)


def http_address(text: str) -> tuple[str, int]:
    """From HOST:PORT. With no host it is loopback."""
    host, _, port = text.rpartition(":")
    if not port.isdecimal() or int(port) > 65535:
        raise ConfigError(f"http: {text!r} is not HOST:PORT, such as {DEFAULT_HTTP}")
    return host.strip("[]") or "127.0.0.1", int(port)


def local_endpoint(endpoint: str) -> str:
    """`endpoint` as ZeroMQ binds it. Events hold names and are not encrypted, so they stay on this host."""
    if endpoint.startswith("ipc://"):
        return endpoint
    try:
        parts = urlsplit(endpoint)
        host = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname
        if parts.scheme == "tcp" and parts.port and ipaddress.ip_address(host or "").is_loopback:
            return endpoint.replace("localhost", "127.0.0.1")
    except ValueError:
        pass
    raise ConfigError(
        f"publish: {endpoint!r} must be ipc://PATH or loopback TCP, such as {DEFAULT_PUBLISH}; "
        "events hold names and are not encrypted"
    )
