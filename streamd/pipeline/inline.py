"""The executor that runs a loop's jobs at once in this process, for `analyze`, uploads and `streamd.Pipeline`."""

import logging
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from streamd.bodies import has_model
from streamd.capture.frame import Frame, photo_frame
from streamd.capture.photos import Photo
from streamd.config.schema import Camera, Config, Methods
from streamd.events import Detections, Event
from streamd.faces.embedder import Embedder
from streamd.faces.matching import Index
from streamd.pipeline.context import Context, Output
from streamd.pipeline.face_runner import FaceRunner
from streamd.pipeline.inline_loop import InlineLoop
from streamd.pipeline.kinds import KINDS
from streamd.pipeline.photo_scale import at_full_size
from streamd.pipeline.roster import Roster
from streamd.store.catalogue import Catalogue
from streamd.store.gallery import Gallery

log = logging.getLogger(__name__)


class InlineExecutor:
    """It holds the models, and any number of loops can share it. Only those for faces are loaded at once."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.faces = FaceRunner(Methods.of(config), config.provider)
        self.roster = Roster(version=-1)
        self.observer: Callable[[Output], None] | None = None
        """Loops that are opened while it is set give it all their outputs, and make crops for it."""
        self._runners: dict[str, Any] = {"faces": self.faces}
        self._known: dict[str, Any] = {}
        self.refresh()

    def refresh(self) -> None:
        """Catch up with the gallery and the catalogue."""
        roster = self.roster
        versions = Gallery().version(), Catalogue().version()
        if (*versions, self.config.stranger_rate) != (roster.version, roster.catalogue_version, roster.stranger_rate):
            people = Gallery().everyone()
            self.roster = Roster(
                version=versions[0],
                names={person.id: person.name for person in people},
                external_ids={person.id: person.external_id for person in people if person.external_id},
                catalogue_version=versions[1],
                objects={entry.id: entry.name for entry in Catalogue().objects()},
                stranger_rate=self.config.stranger_rate,
            )

    def use_people(self, index: Index, names: dict[str, str]) -> None:
        """Name these people in place of the gallery's, until the next `refresh`."""
        self.roster = Roster(version=index.version, names=names, stranger_rate=self.config.stranger_rate)
        self._known["faces"] = index

    def open(
        self, camera: Camera, track_ids: Iterator[str], paced: bool = False, photo: bool = False, name: str = "camera"
    ) -> InlineLoop:
        """`name` is the camera's name in its visits."""
        context = Context(track_ids=track_ids, roster=self.roster, single_view=photo, keeps_crops=bool(self.observer))
        loop = InlineLoop(context, paced, name, self.config.visit_gap_seconds, self.observer)
        loop.configure(replace(self.config.with_defaults(camera), bodies=camera.bodies and has_model()))
        return loop

    def feed(self, loop: InlineLoop, frame: Frame) -> list[Event]:
        """Take a frame all the way to its events. Only a photo gets a `detections` event that is empty."""
        if loop.context.roster is not self.roster:
            loop.set_roster(self.roster)
        loop.offer(frame)
        for kind in KINDS:
            while plan := next(loop.plans(kind), None):
                job = loop.start(kind, plan)
                loop.finish(kind, job, self._runner(kind).run(job.work, job.pixels, partial(self._known_at, kind)))
        return loop.take_events(frame.time)

    def close(self, loop: InlineLoop) -> list[Event]:
        return loop.end()

    def analyze_photo(
        self, photo: Photo, camera: Camera, track_ids: Iterator[str], name: str = "camera"
    ) -> tuple[list[Event], Detections]:
        """Return a photo's events in its own pixels, and what is in `photo.pixels`, which may be smaller."""
        loop = self.open(camera, track_ids, photo=True, name=name)
        *events, detections = self.feed(loop, photo_frame(photo.pixels))
        assert isinstance(detections, Detections)
        return at_full_size([*events, detections, *self.close(loop)], photo), detections

    @property
    def pet_embedder(self) -> Embedder:
        embedder: Embedder = self._runner("pets").pet_embedder
        return embedder

    def _runner(self, kind: str) -> Any:
        if kind not in self._runners:
            self._runners[kind] = KINDS[kind].load_runner(Methods.of(self.config), self.config.provider)
        return self._runners[kind]

    def _known_at(self, kind: str, version: int) -> Any:
        if kind not in self._known or self._known[kind].version != version:
            self._known[kind] = self._runner(kind).read(version, log.warning)
        return self._known[kind]
