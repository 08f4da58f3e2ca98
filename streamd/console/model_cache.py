"""The console's own models, for uploads and enrolment. They load on first use and do one job at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import count
from threading import Lock
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from streamd import events
from streamd.arrays import Image
from streamd.config.schema import Methods, MinFace
from streamd.console.routing import Refusal, Upload, route
from streamd.service.ipc.control_client import ControlClient

if TYPE_CHECKING:
    from streamd.capture.photos import Photo
    from streamd.pipeline.inline import Analyser
    from streamd.service.people.gallery_editor import GalleryEditor


class Search(Struct, forbid_unknown_fields=True):
    min_face: MinFace | None = None


class Recognised(Struct):
    detections: events.Detections
    identities: list[events.Identity]
    """For each face and object, by its `track`: why it has a name, or has none."""


def decoded(upload: Upload) -> Image:
    """Call this while holding `ModelCache.turn`, so that only one photo's pixels are in memory."""
    return _uploaded_photo(upload).pixels


def _uploaded_photo(upload: Upload) -> "Photo":
    from streamd.capture.photos import load_photo

    if (photo := load_photo(BytesIO(upload))) is None:
        raise Refusal(415, "not a photo; send the file itself as the request's body")
    return photo


class ModelCache:
    def __init__(self, control: ControlClient) -> None:
        self.turn = Lock()
        self._control = control
        self._analyser: Analyser | None = None

    @contextmanager
    def editor(self) -> Iterator["GalleryEditor"]:
        from streamd.service.people.gallery_editor import GalleryEditor

        with self.turn:
            yield GalleryEditor(self._current().models.embedder, self._control)

    @route("POST", "/recognize")
    def recognize(self, query: Search, body: Upload) -> Recognised:
        """Find and name the faces and objects in a photo. Nothing is stored or published."""
        from streamd.capture.frame import photo_frame
        from streamd.pipeline.inline import Analysis
        from streamd.pipeline.photo_scale import at_full_size

        with self.turn:
            photo = _uploaded_photo(body)
            analyser = self._current()
            analyser.config = replace(analyser.config, min_face=query.min_face or analyser.config.min_face)
            analysis = Analysis(analyser, map(str, count(1)), photo=True)
            *news, detections = at_full_size(analysis.step(photo_frame(photo.pixels)), photo)
            news += analysis.state.close()
        assert isinstance(detections, events.Detections)
        return Recognised(detections, [event for event in news if isinstance(event, events.Identity)])

    def _current(self) -> "Analyser":
        from streamd.pipeline.inline import Analyser

        config = self._control.plan().config
        if self._analyser is None or Methods.of(self._analyser.config) != Methods.of(config):
            self._analyser = Analyser(config)
        self._analyser.refresh(config)
        return self._analyser
