"""The API's routes for listing, adding, changing and removing cameras and their shapes."""

from threading import Lock

import cv2
import msgspec
import numpy as np
from msgspec import Struct

from streamd.capture.frame import as_jpeg
from streamd.capture.probe import Probe, probe
from streamd.config.loader import check_camera_count
from streamd.config.schema import Camera, Shapes
from streamd.console.api.camera_forms import CameraChanges, CameraForm, NewCamera
from streamd.console.editing import ConfigEditor, Version, check_version, version_of
from streamd.console.routing import HttpError, route
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.control_messages import Plan
from streamd.store.console_config import ConsoleConfig, Drawing

_SMALLEST_SHAPE = 1e-4
"""A shape covers at least this share of the picture."""


class CameraSettings(Struct):
    name: str
    min_face: int
    max_fps: float
    zones: Shapes
    masks: Shapes
    drawn: Drawing
    """These zones and masks were made in the console, and can be changed there."""
    drawing_version: str
    removable: bool
    """Whether the camera was added in the console, and so can be changed and removed there."""
    settings: CameraForm
    version: str


class Trial(Struct):
    probe: Probe
    picture: bytes


class Versioned(Struct, forbid_unknown_fields=True):
    version: Version = None


class Cameras:
    def __init__(self, control: ControlClient, editor: ConfigEditor) -> None:
        self._control = control
        self._editor = editor
        self._probing = Lock()

    @route("GET", "/cameras")
    def list_cameras(self) -> list[CameraSettings]:
        """Each camera's settings, but never its password."""
        console = ConsoleConfig.read()
        plan = self._control.plan()
        return [_settings(name, plan, console) for name in plan.config.cameras]

    @route("POST", "/probe")
    def try_camera(self, body: NewCamera) -> Trial:
        """Connect to a camera for a second without adding it."""
        return self._try(body.checked())

    @route("POST", "/cameras/{camera}/probe")
    def try_changes(self, camera: str, body: CameraChanges) -> Trial:
        """Connect to a camera for a second with changed settings, without saving them."""
        _, changed = body.applied_to(camera, self._own_camera(camera, ConsoleConfig.read()))
        return self._try(changed)

    @route("POST", "/cameras")
    def add_camera(self, body: NewCamera) -> None:
        """Add a camera. It is kept in the data folder, not in the config file."""
        camera = body.checked()
        with self._editor.changing() as edits:
            cameras = self._control.plan().config.cameras
            _check_unused(body.name, cameras)
            if cameras and all(other.ends for other in cameras.values()):
                raise HttpError(
                    409, "this run ends with its files; start it with --loop, or with no source, to add cameras"
                )
            check_camera_count(len(cameras) + 1)
            edits.cameras[body.name] = camera

    @route("PATCH", "/cameras/{camera}")
    def change_camera(self, camera: str, body: CameraChanges) -> None:
        """Change a camera that was added here. Its zones and masks stay, also under a new name."""
        with self._editor.changing() as edits:
            stored = self._own_camera(camera, edits)
            plan = self._control.plan()
            check_version(body.version, _settings(camera, plan, edits).version)
            name, edits.cameras[camera] = body.applied_to(camera, stored)
            if name != camera:
                _check_unused(name, plan.config.cameras)
                edits.rename_camera(camera, name)

    @route("DELETE", "/cameras/{camera}")
    def remove_camera(self, camera: str) -> None:
        """Remove a camera that was added here, with its zones and masks."""
        with self._editor.changing() as edits:
            self._own_camera(camera, edits)
            del edits.cameras[camera]
            edits.drawings.pop(camera, None)

    @route("PUT", "/cameras/{camera}/drawing")
    def draw(self, camera: str, query: Versioned, body: Drawing) -> None:
        """Replace the zones and masks that were made here. Those of the config file stay."""
        with self._editor.changing() as edits:
            plan = self._control.plan()
            now = _settings(camera, plan, edits)
            check_version(query.version, now.drawing_version)
            _check_shapes(body.zones, now.drawn.zones, now.zones)
            _check_shapes(body.masks, now.drawn.masks, now.masks)
            edits.drawings[camera] = body
            gone = now.drawn.zones.keys() - body.zones.keys()
            added = body.zones.keys() - now.drawn.zones.keys()
            elsewhere = {zone for name, one in plan.config.cameras.items() if name != camera for zone in one.zones}
            if len(gone) == len(added) == 1:
                zone = gone.pop()
                edits.rename_in_rules("zones", zone, added.pop(), keep_old=zone in elsewhere)

    def _try(self, camera: Camera) -> Trial:
        if not self._probing.acquire(timeout=15):
            raise HttpError(429, "another camera is being tried")
        try:
            found, frame = probe(camera, 1)
        finally:
            self._probing.release()
        return Trial(probe=found, picture=as_jpeg(frame, 640))

    def _own_camera(self, name: str, console: ConsoleConfig) -> Camera:
        if not _settings(name, self._control.plan(), console).removable:
            raise HttpError(409, f"{name} comes from the config file or the command line; change it there")
        return console.cameras[name]


def camera_in_force(name: str, plan: Plan) -> Camera:
    if name not in plan.config.cameras:
        raise HttpError(404, f"there is no camera called {name}")
    return plan.config.cameras[name]


def _settings(name: str, plan: Plan, console: ConsoleConfig) -> CameraSettings:
    camera = camera_in_force(name, plan)
    stored = console.drawings.get(name, Drawing())
    drawn = Drawing(zones=_in_force(stored.zones, camera.zones), masks=_in_force(stored.masks, camera.masks))
    is_own = name in plan.console_cameras and name in console.cameras
    form = CameraForm.of(console.cameras[name]) if is_own else CameraForm.of(camera, with_address=False)
    return CameraSettings(
        name=name,
        min_face=camera.min_face or plan.config.min_face,
        max_fps=camera.max_fps or plan.config.max_fps,
        zones=camera.zones,
        masks=camera.masks,
        drawn=drawn,
        drawing_version=version_of(stored),
        removable=is_own,
        settings=form,
        version=version_of(form),
    )


def _in_force(drawn: Shapes, in_force: Shapes) -> Shapes:
    """Leave out the drawn shapes that the config file overrides."""
    return {name: shape for name, shape in drawn.items() if in_force.get(name) == shape}


def _check_unused(name: str, cameras: dict[str, Camera]) -> None:
    if name in cameras:
        raise HttpError(409, f"there is a camera called {name} already")


def _check_shapes(new: Shapes, drawn: Shapes, in_force: Shapes) -> None:
    fixed = {name: shape for name, shape in in_force.items() if name not in drawn}
    if taken := fixed.keys() & new.keys():
        raise HttpError(409, f"{taken.pop()} is in the config file; change it there")
    try:
        msgspec.convert(fixed | new, Shapes)
    except msgspec.ValidationError:
        raise HttpError(422, "with those of the config file, that is more shapes than a camera takes") from None
    for name, corners in new.items():
        if drawn.get(name) == corners:
            continue
        if not name.strip() or not name.isprintable():
            raise HttpError(422, "name: a shape needs one, on one line")
        if cv2.contourArea(cv2.convexHull(np.array(corners, np.float32))) < _SMALLEST_SHAPE:
            raise HttpError(422, "the shape is empty; move its corners apart")
