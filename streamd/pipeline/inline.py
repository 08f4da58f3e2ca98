"""The pipeline without sockets: every frame goes through it in turn."""

from collections.abc import Iterator
from functools import cached_property

from streamd.capture.frame import Frame
from streamd.config.schema import Config, Methods
from streamd.events import Event
from streamd.faces.matching import Index
from streamd.pipeline.face_jobs import Finder, Models, embed, scan, search
from streamd.pipeline.face_tracks import CameraState
from streamd.pipeline.feed import Feed, frame_info
from streamd.pipeline.roster import Roster
from streamd.store.catalogue import Catalogue
from streamd.store.gallery import Gallery
from streamd.store.indexing import load_index


class Analyser:
    """The models, and the gallery and catalogue, which load when they are first needed."""

    def __init__(self, config: Config) -> None:
        self.config, self.roster = config, Roster.read(config)
        self.models = Models(Methods.of(config), config.provider)

    def refresh(self, config: Config) -> None:
        """Catch up with the gallery, the catalogue, and settings that need no other models."""
        before, self.config, self.roster = self.roster, config, Roster.read(config)
        if before.version != self.roster.version:
            vars(self).pop("index", None)
        if before.catalogue_version != self.roster.catalogue_version:
            vars(self).pop("finder", None)

    @cached_property
    def index(self) -> Index:
        return load_index(Gallery(), self.models.embedder)

    @cached_property
    def finder(self) -> Finder:
        return Finder(self.roster.catalogue_version, Catalogue().models())


class Analysis:
    """One video or, with `photo`, one photo."""

    def __init__(self, analyser: Analyser, track_ids: Iterator[str], photo: bool) -> None:
        self._analyser, self._photo = analyser, photo
        self._feed = Feed(analyser.config.min_face)
        self.state = CameraState(analyser.models.detector.confidence, analyser.roster, track_ids, single_view=photo)

    def step(self, frame: Frame) -> list[Event]:
        news = []
        analyser = self._analyser
        state = self.state
        moved = self._feed.offer(frame)
        state.objects.notice(frame.time, moved)
        if request := state.plan_scan(frame.time, moved):
            job, pixels = self._feed.cut_scan(request)
            news += state.apply_scan(job, scan(job, pixels, analyser.models))
            while wanted := state.plan_embed():
                news += state.apply_embed(embed(*self._feed.cut_embed(wanted), analyser.models, analyser.index))
        if sought := state.objects.plan_search():
            state.objects.asked()
            task, _ = self._feed.cut_search(sought)
            news += state.objects.apply_search(
                task, search(task, list(map(frame.colour, task.regions)), analyser.finder)
            )
        seen = state.detections(frame_info(frame))
        return [*news, seen] if self._photo or seen.faces or seen.objects else news
