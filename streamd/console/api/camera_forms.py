"""A camera's settings as the API shows and accepts them. A stored password never goes back to a client."""

from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType

from streamd.config.camera_url import hide_password, is_url, parse_url
from streamd.config.loader import read_camera
from streamd.config.paths import data_dir
from streamd.config.schema import Aspect, Camera, MaxFps, MinFace, SearchFps, Text
from streamd.console.editing import Version
from streamd.console.errors import without_table_name
from streamd.console.routing import HttpError

_SCHEMES = ("rtsp://", "rtsps://", "rtmp://", "rtmps://", "http://", "https://")
_ADDRESSES = ("source", "substream")
_HIDDEN = "…"
"""This stands for a password among an address's parameters."""


class CameraForm(Struct, kw_only=True):
    """The settings of a camera as they were given. A rate or size of null means the default."""

    source: str | None
    """The address without its password. It is null for a camera of the config file."""
    substream: str | None
    username: str | None
    has_password: bool
    transport: str
    rotate: int
    aspect: str | None
    tls_verify: bool
    bodies: bool
    min_face: int | None
    max_fps: float | None
    search_fps: float | None

    @classmethod
    def of(cls, camera: Camera, with_address: bool = True) -> "CameraForm":
        url = camera.url if with_address and camera.is_url else None
        return cls(
            source=_shown(camera.source) if with_address else None,
            substream=_shown(camera.substream) if with_address else None,
            username=url.username if url else None,
            has_password=bool(url and url.password),
            transport=camera.transport,
            rotate=camera.rotate,
            aspect=camera.aspect,
            tls_verify=camera.tls_verify,
            bodies=camera.bodies,
            min_face=camera.min_face,
            max_fps=camera.max_fps,
            search_fps=camera.search_fps,
        )


class NewCamera(Struct, forbid_unknown_fields=True, omit_defaults=True):
    source: Text
    name: str = "camera"
    substream: Text | None = None
    username: str | None = None
    password: str | None = None
    transport: Literal["tcp", "udp"] = "tcp"
    rotate: Literal[0, 90, 180, 270] = 0
    aspect: Aspect | None = None
    tls_verify: bool = True
    bodies: bool = True
    min_face: MinFace | None = None
    max_fps: MaxFps | None = None
    search_fps: SearchFps | None = None

    def checked(self) -> Camera:
        table = msgspec.to_builtins(self)
        table.pop("name", None)
        return _checked(self.name, table)


class CameraChanges(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is. A new address needs the password again, or null for none."""

    version: Version = None
    name: str | UnsetType = UNSET
    source: Text | UnsetType = UNSET
    substream: Text | UnsetType | None = UNSET
    username: str | UnsetType | None = UNSET
    password: str | UnsetType | None = UNSET
    transport: Literal["tcp", "udp"] | UnsetType = UNSET
    rotate: Literal[0, 90, 180, 270] | UnsetType = UNSET
    aspect: Aspect | UnsetType | None = UNSET
    tls_verify: bool | UnsetType = UNSET
    bodies: bool | UnsetType = UNSET
    min_face: MinFace | UnsetType | None = UNSET
    max_fps: MaxFps | UnsetType | None = UNSET
    search_fps: SearchFps | UnsetType | None = UNSET

    def applied_to(self, name: str, camera: Camera) -> tuple[str, Camera]:
        """Return the camera's new name and settings."""
        changes = msgspec.to_builtins(self)
        del changes["version"]
        name = changes.pop("name", name)
        stored = msgspec.to_builtins(camera)
        if camera.is_url:
            url = camera.url
            stored |= {"source": url.without_login, "username": url.username, "password": url.password}
        for key in _ADDRESSES:
            if changes.get(key, UNSET) == _shown(getattr(camera, key)):
                del changes[key]
        if is_url(source := changes.get("source", "").strip()) and parse_url(source).password is not None:
            stored |= {"username": None, "password": None}  # The new address holds its own login.
        is_redirected = any(map(changes.get, _ADDRESSES)) or (camera.tls_verify and self.tls_verify is False)
        if is_redirected and stored["password"] and self.password is UNSET:
            raise HttpError(422, "password: type it again, since it would be sent to a new or unchecked address")
        return name, _checked(name, stored | changes)


def _shown(address: str | None) -> str | None:
    if address is None or not is_url(address):
        return address
    return hide_password(parse_url(address).without_login.replace("@", "%40"))


def _checked(name: str, table: dict[str, Any]) -> Camera:
    if not name.strip(". "):
        raise HttpError(422, "name: it needs more than dots and spaces")
    for key in _ADDRESSES:
        if address := table.get(key):
            _check_address(key, address)
    with without_table_name(f"cameras.{name}"):
        return read_camera(name, table, data_dir())


def _check_address(key: str, address: str) -> None:
    # Whoever uses the console must not be able to look at the host's files.
    if not (address.strip().lower().startswith(_SCHEMES) or (Camera(address).is_device and ".." not in address)):
        raise HttpError(422, f"{key}: it must start with rtsp://, rtmp:// or http://, or be /dev/videoN")
    if _HIDDEN in address:
        raise HttpError(422, f"{key}: type the password in place of {_HIDDEN}, since the address is new")
