"""The console has its own models for uploads and enrolment. They load on first use and do one job at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import count
from threading import Lock
from typing import TYPE_CHECKING

from msgspec import Struct

from streamd import events
from streamd.arrays import Image
from streamd.config.schema import Camera, Methods, MinFace
from streamd.console.routing import HttpError, Upload, route
from streamd.service.ipc.control_client import ControlClient

if TYPE_CHECKING:
    from streamd.capture.photos import Photo
    from streamd.pipeline.inline import InlineExecutor
    from streamd.service.people.gallery_editor import GalleryEditor


class Search(Struct, forbid_unknown_fields=True):
    min_face: MinFace | None = None


class Recognised(Struct):
    detections: events.Detections
    identities: list[events.Identity]
    """These say why each face and object has a name, or has none. Match them by `track`."""


def decoded(upload: Upload) -> Image:
    """Call this while holding `ModelCache.lock`, so that only one photo's pixels are in memory."""
    return _uploaded_photo(upload).pixels


def _uploaded_photo(upload: Upload) -> "Photo":
    from streamd.capture.photos import load_photo

    if (photo := load_photo(BytesIO(upload))) is None:
        raise HttpError(415, "not a photo; send the file as the request's body, or in a multipart form")
    return photo


class ModelCache:
    def __init__(self, control: ControlClient) -> None:
        self.lock = Lock()
        self._control = control
        self._executor: InlineExecutor | None = None

    @contextmanager
    def editor(self, pets: bool = False) -> Iterator["GalleryEditor"]:
        from streamd.service.people.gallery_editor import GalleryEditor

        with self.lock:
            executor = self._current()
            yield GalleryEditor(executor.pet_embedder if pets else executor.faces.face_embedder, self._control)

    @route("POST", "/recognize")
    def recognize(self, query: Search, body: Upload) -> Recognised:
        """Find and name the faces and objects in a photo. Nothing is stored or published."""
        return self.analyze(body, Camera(source="upload", min_face=query.min_face))

    def analyze(self, upload: Upload, camera: Camera) -> Recognised:
        with self.lock:
            photo = _uploaded_photo(upload)
            executor = self._current()
            executor.refresh()
            found, _ = executor.analyze_photo(photo, camera, map(str, count(1)))
            for event in found:
                events.set_external_ids(event, executor.roster.external_ids)
        (detections,) = (event for event in found if isinstance(event, events.Detections))
        identities = [event for event in found if isinstance(event, events.Identity)]
        return Recognised(detections=detections, identities=identities)

    def _current(self) -> "InlineExecutor":
        from streamd.pipeline.inline import InlineExecutor

        config = self._control.plan().config
        if self._executor is None or Methods.of(self._executor.config) != Methods.of(config):
            self._executor = InlineExecutor(config)
        self._executor.config = config
        return self._executor
