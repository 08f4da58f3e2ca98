"""A person's or an animal's track as subscribers know it."""

from dataclasses import dataclass, field

from streamd import events
from streamd.geometry import whole_pixels
from streamd.pipeline.context import Context
from streamd.tracking.body_tracker import BodyTrack


@dataclass(eq=False, kw_only=True)
class PublishedBody:
    """`frame` is always the frame of the last look."""

    context: Context
    id: str
    track: BodyTrack
    born: float
    frame: events.FrameInfo
    zones: list[str] = field(default_factory=list)
    visited_zones: dict[str, None] = field(default_factory=dict)

    @property
    def duration(self) -> float:
        return round(max(self.track.seen - self.born, 0), 3)

    def start(self, event_type: type[events.BodyStart]) -> None:
        """Emit the event that starts the track."""
        self.seen_in(self.frame)
        box = whole_pixels(self.track.last.box, *self.frame.size)
        self.context.outputs.append(event_type(track=self.id, box=box, pts=self.frame.pts, zones=self.zones))

    def seen_in(self, frame: events.FrameInfo) -> None:
        self.frame = frame
        self.zones = self.context.areas.zones_of_body(self.track.last.box, frame)
        self.visited_zones.update(dict.fromkeys(self.zones))

    def describe(self, person: str | None) -> events.SeenBody:
        """Return the body where it should be in the newest frame, under the name of this person or pet."""
        return events.SeenBody(
            box=whole_pixels(self.track.predicted(self.context.thumbnail.time), *self.frame.size),
            score=round(self.track.last.score, 3),
            track=self.id,
            name=self.context.roster.name_of(person),
            person=person,
            zones=self.zones,
        )
