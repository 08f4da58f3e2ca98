"""These API routes give the daemon's state and manage its cameras."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Literal

import msgspec
from msgspec import Struct

from streamd.capture.probe import Probe, probe
from streamd.config.loader import check_camera_count, read_camera
from streamd.config.paths import data_dir
from streamd.config.schema import Aspect, Camera, Shapes, Text
from streamd.console.routing import HttpError, Jpeg, route
from streamd.console.stages import FunnelReport, funnel_report
from streamd.events import Detections
from streamd.service.camera.preview import Width, as_jpeg, fetch_preview
from streamd.service.ipc import control_messages
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.store.console_config import ConsoleConfig, Drawing

_SCHEMES = ("rtsp://", "rtsps://", "rtmp://", "rtmps://", "http://", "https://")


class CameraSettings(Struct):
    name: str
    min_face: int
    max_fps: float
    zones: Shapes
    masks: Shapes
    drawn: Drawing
    """These zones and masks were made in the console, and can be changed there."""
    removable: bool


class NewCamera(Struct, forbid_unknown_fields=True, omit_defaults=True):
    source: Text
    name: str = "camera"
    username: str | None = None
    password: str | None = None
    transport: Literal["tcp", "udp"] = "tcp"
    rotate: Literal[0, 90, 180, 270] = 0
    aspect: Aspect | None = None
    tls_verify: bool = True

    def checked(self) -> Camera:
        table = msgspec.to_builtins(self)
        camera = read_camera(table.pop("name", self.name), table, data_dir())
        # Whoever uses the console must not be able to look at the host's files.
        if not (camera.source.lower().startswith(_SCHEMES) or (camera.is_device and ".." not in camera.source)):
            raise HttpError(422, "a source here is an rtsp://, rtmp:// or http:// address, or /dev/videoN")
        if self.name in (".", ".."):
            raise HttpError(422, "a name needs more than dots")
        return camera


class Trial(Struct):
    probe: Probe
    picture: bytes


class Size(Struct, forbid_unknown_fields=True):
    width: Width = 960


class Live(Struct):
    picture: bytes
    """This is a JPEG."""
    detections: Detections


class Cameras:
    def __init__(self, runtime: RuntimeDir, control: ControlClient) -> None:
        self._runtime = runtime
        self._control = control
        self._editing = Lock()
        self._probing = Lock()

    @route("GET", "/status")
    def status(self) -> control_messages.Status:
        """What `streamd status` shows: each camera's state, and present problems."""
        return self._control.status()

    @route("GET", "/cameras")
    def list_cameras(self) -> list[CameraSettings]:
        """Each camera's settings, but never its address."""
        drawings = ConsoleConfig.read().drawings
        plan = self._control.plan()
        listed = []
        for name, camera in plan.config.cameras.items():
            drawn = drawings.get(name, Drawing())
            zones, masks = (
                {key: shape for key, shape in own.items() if in_force.get(key) == shape}
                for own, in_force in ((drawn.zones, camera.zones), (drawn.masks, camera.masks))
            )
            settings = CameraSettings(
                name=name,
                min_face=camera.min_face or plan.config.min_face,
                max_fps=camera.max_fps or plan.config.max_fps,
                zones=camera.zones,
                masks=camera.masks,
                drawn=Drawing(zones=zones, masks=masks),
                removable=name in plan.console_cameras,
            )
            listed.append(settings)
        return listed

    @route("POST", "/probe")
    def try_camera(self, body: NewCamera) -> Trial:
        """Connect to a camera for a second without adding it."""
        camera = body.checked()
        if not self._probing.acquire(timeout=15):
            raise HttpError(429, "another camera is being tried")
        try:
            found, frame = probe(camera, 1)
        finally:
            self._probing.release()
        return Trial(probe=found, picture=as_jpeg(frame, 640))

    @route("POST", "/cameras")
    def add_camera(self, body: NewCamera) -> None:
        """Add a camera. It is kept in the data folder, not in the config file."""
        camera = body.checked()
        with self._changing() as edits:
            cameras = self._cameras()
            if body.name in cameras:
                raise HttpError(409, f"there is a camera called {body.name} already")
            if cameras and all(other.ends for other in cameras.values()):
                raise HttpError(
                    409, "this run ends with its files; start it with --loop, or with no source, to add cameras"
                )
            check_camera_count(len(cameras) + 1)
            edits.cameras[body.name] = camera

    @route("DELETE", "/cameras/{camera}")
    def remove_camera(self, camera: str) -> None:
        """Remove a camera that was added here, with its zones and masks."""
        with self._changing() as edits:
            self._camera(camera)
            if camera not in self._control.plan().console_cameras:
                raise HttpError(409, f"{camera} comes from the config file or the command line; remove it there")
            edits.cameras.pop(camera, None)
            edits.drawings.pop(camera, None)

    @route("PUT", "/cameras/{camera}/drawing")
    def draw(self, camera: str, body: Drawing) -> None:
        """Replace the zones and masks that were made here. Those of the config file stay."""
        with self._changing() as edits:
            now = self._camera(camera)
            before = edits.drawings.get(camera, Drawing())
            for new, old, in_force in ((body.zones, before.zones, now.zones), (body.masks, before.masks, now.masks)):
                fixed = {name for name, shape in in_force.items() if old.get(name) != shape}
                if taken := fixed & new.keys():
                    raise HttpError(409, f"{taken.pop()} is in the config file; change it there")
                try:
                    msgspec.convert({name: in_force[name] for name in fixed} | new, Shapes)
                except msgspec.ValidationError as error:
                    raise HttpError(422, f"with those of the config file: {error}") from None
            edits.drawings[camera] = body

    @route("GET", "/cameras/{camera}/picture")
    def picture(self, camera: str, query: Size) -> Jpeg:
        """The newest frame."""
        return Jpeg(self.live(camera, query).picture)

    @route("GET", "/cameras/{camera}/live")
    def live(self, camera: str, query: Size) -> Live:
        """The newest frame, with the faces and objects in view."""
        scene = self._control.ask(control_messages.AskScene(camera=camera), control_messages.Scene)
        if not scene.exists:
            raise HttpError(404, f"there is no camera called {camera}")
        if scene.detections is None or not (jpeg := fetch_preview(self._runtime.preview(camera), query.width)):
            raise HttpError(503, f"{camera} is offline")
        return Live(picture=jpeg, detections=scene.detections)

    @route("GET", "/cameras/{camera}/funnel")
    def funnel(self, camera: str) -> FunnelReport:
        """What each stage rejected, and what it cost."""
        cameras = self._control.ask(control_messages.AskReadings(), control_messages.Readings).cameras
        if camera not in cameras:
            raise HttpError(404, f"there is no camera called {camera}")
        return funnel_report(cameras[camera])

    def _cameras(self) -> dict[str, Camera]:
        return self._control.plan().config.cameras

    def _camera(self, camera: str) -> Camera:
        if (settings := self._cameras().get(camera)) is None:
            raise HttpError(404, f"there is no camera called {camera}")
        return settings

    @contextmanager
    def _changing(self) -> Iterator[ConsoleConfig]:
        """Yield the console's config for editing, then save it and wait until the daemon has applied it."""
        with self._editing:
            edits = ConsoleConfig.read()
            revision = self._control.status().revision
            yield edits
            try:
                edits.write()
            except OSError as error:
                raise HttpError(507, f"cannot save that: {error.strerror}") from None
            os.kill(os.getppid(), signal.SIGUSR1)
            deadline = time.monotonic() + 5
            while self._control.status().revision == revision and time.monotonic() < deadline:
                time.sleep(0.05)
