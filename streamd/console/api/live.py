"""The API's routes for what the daemon and its cameras are doing now."""

from msgspec import Struct

from streamd.config.schema import SMALLEST_MIN_FACE
from streamd.console.api.cameras import camera_in_force
from streamd.console.missed_faces import Diagnosis, diagnose_counts, diagnose_picture
from streamd.console.model_cache import ModelCache, Search
from streamd.console.routing import HttpError, Jpeg, Upload, route
from streamd.console.stages import FunnelReport, funnel_report
from streamd.events import Detections
from streamd.pipeline.stats import FrameStats
from streamd.service.camera.preview import Width, fetch_preview
from streamd.service.ipc import control_messages
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.runtime_dir import RuntimeDir

_FULL_WIDTH = 4096


class Size(Struct, forbid_unknown_fields=True):
    width: Width = 960


class Live(Struct):
    picture: bytes
    """This is a JPEG."""
    detections: Detections


class LiveState:
    def __init__(self, runtime: RuntimeDir, control: ControlClient, models: ModelCache) -> None:
        self._runtime = runtime
        self._control = control
        self._models = models

    @route("GET", "/status")
    def status(self) -> control_messages.Status:
        """What `streamd status` shows: each camera's state, and present problems."""
        return self._control.status()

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
        return funnel_report(self._stats(camera))

    @route("GET", "/cameras/{camera}/diagnosis")
    def diagnose(self, camera: str) -> Diagnosis:
        """Why faces are missed, judged by those that the camera has seen since the daemon started."""
        settings = camera_in_force(camera, self._control.plan())
        return diagnose_counts(settings, self._stats(camera), has_people=self.status().people > 0)

    @route("GET", "/cameras/{camera}/diagnosis/now")
    def diagnose_now(self, camera: str) -> Diagnosis | None:
        """Why the largest face in the newest frame is missed, however small it is. Null if there is none."""
        live = self.live(camera, Size(width=_FULL_WIDTH))
        found = self._models.recognize(Search(min_face=SMALLEST_MIN_FACE), Upload(live.picture))
        settings = camera_in_force(camera, self._control.plan())
        return diagnose_picture(settings, live.detections.frame, found.detections, found.identities)

    def _stats(self, camera: str) -> FrameStats:
        cameras = self._control.ask(control_messages.AskReadings(), control_messages.Readings).cameras
        if camera not in cameras:
            raise HttpError(404, f"there is no camera called {camera}")
        return cameras[camera]
