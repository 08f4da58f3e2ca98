"""One face's track as subscribers know it: its id, its identity, and the events that describe it."""

from streamd import events
from streamd.events import FrameInfo
from streamd.faces.matching import Match
from streamd.geometry import whole_pixels
from streamd.pipeline.context import Context
from streamd.tracking.identity import Identity
from streamd.tracking.tracker import Track
from streamd.tracking.votes import View
from streamd.visits.track_details import COMPARED_VIEWS, BestViews

_DESCRIBED_VIEWS = 16


class PublishedFace:
    """Making one emits its `track.start`. `frame` is always the frame in which the track was last scanned."""

    def __init__(self, context: Context, track: Track, born: float, frame: FrameInfo) -> None:
        self.id = next(context.track_ids)
        self.track = track
        self.identity = Identity(born, context.single_view)
        self.crop_rank = (False, -1.0)
        """Whether the best crop so far was embedded, and so shown to be of this person; then its quality."""
        self.views: BestViews | None = None
        self.end_cause: events.EndCause | None = None
        self.last_box = track.last.face.box
        self.zones: list[str] = []
        self._best_views: list[View] = []
        self._context = context
        self._born = born
        self._frame = frame
        self._visited_zones: dict[str, None] = {}
        self._described: list[events.Attributes] = []
        self.seen_in(frame)
        box = whole_pixels(track.last.face.box, *frame.size)
        context.outputs.append(events.TrackStart(track=self.id, box=box, pts=frame.pts, zones=self.zones))

    def seen_in(self, frame: FrameInfo) -> None:
        self._frame = frame
        self.last_box = self.track.last.face.box
        self.zones = self._context.areas.zones_of(self.last_box, frame)
        self._visited_zones.update(dict.fromkeys(self.zones))

    @property
    def is_visible(self) -> bool:
        return self.end_cause is None and self.track.visible

    def add_view(self, view: View) -> None:
        """Keep the best few views, by which this track is compared with others."""
        if view.embedding.vectors.any():
            self._best_views = sorted([*self._best_views, view], key=lambda kept: -kept.quality)[:COMPARED_VIEWS]
            self.views = BestViews.of(self._best_views)

    def add_attributes(self, attributes: events.Attributes) -> None:
        self._described = [*self._described, attributes][-_DESCRIBED_VIEWS:]

    def announce(self, now: float, ending: bool = False) -> None:
        """Emit an `identity` event, if there is a new verdict."""
        verdict = self.identity.news(now, self.track.is_approaching(), ending)
        if verdict is None:
            return
        nearest = verdict.match or Match(None)
        event = events.Identity(
            track=self.id,
            status=verdict.status,
            name=self._context.roster.name_of(verdict.person),
            person=verdict.person,
            photo=nearest.photo if verdict.person else None,
            similarity=nearest.similarity and round(nearest.similarity, 4),
            threshold=nearest.threshold and round(nearest.threshold, 4),
            reason=verdict.reason,
            attributes=self._attributes(),
            zones=self.zones,
        )
        self._context.outputs.append(event)

    def end(self, last_seen: float, cause: events.EndCause) -> None:
        self.end_cause = cause
        self.announce(last_seen, ending=True)
        verdict = self.identity.announced
        assert verdict
        event = events.TrackEnd(
            track=self.id,
            status=verdict.status,
            name=self._context.roster.name_of(verdict.person),
            person=verdict.person,
            duration=round(last_seen - self._born, 3),
            attributes=self._attributes(),
            zones=list(self._visited_zones),
            cause=cause,
        )
        self._context.outputs.append(event)

    def describe(self) -> events.SeenFace:
        face = self.track.face
        person = self.identity.shown.person if self.identity.shown else None
        return events.SeenFace(
            box=whole_pixels(face.box, *self._frame.size),
            score=round(face.score, 6),
            landmarks=[[round(x, 1), round(y, 1)] for x, y in face.landmarks] if face.landmarks else None,
            pose=events.Pose(*(round(angle, 1) for angle in face.pose)) if face.pose else None,
            track=self.id,
            name=self._context.roster.name_of(person),
            person=person,
            zones=self.zones,
            attributes=self._attributes(),
        )

    def _attributes(self) -> events.Attributes:
        views = self._described
        return {name: round(sum(view[name] for view in views) / len(views), 3) for name in (views[0] if views else ())}
