"""One camera's bodies: plans the looks for people and animals, keeps their tracks, and publishes the people's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf

from streamd import events
from streamd.bodies.body import likely_body
from streamd.capture.frame import Frame
from streamd.counts import Stopwatch
from streamd.geometry import Box, shared_area, size_of, surroundings
from streamd.pipeline.context import Context
from streamd.pipeline.jobs import BodyResult, BodyWork, Job, Plan
from streamd.pipeline.published_body import PublishedBody
from streamd.pipeline.regions import window_around
from streamd.tracking.body_tracker import BodyTrack, BodyTracker
from streamd.tracking.scenery import Thumbnail
from streamd.tracking.tracker import Track

LOOK_EVERY = 0.38
"""Seconds. At the default `search_fps`, this is every second scan."""
_LOOK_AT_TRACKED_EVERY = 1.18
"""The same while nothing moves but people who stay in place."""
_BODY_SOUGHT_AFTER = 0.7
"""Seconds for which a face must have been tracked, so that two looks have sought its body."""
_WITHIN = 0.85
"""A change is a person's if this share of it lies within their outline."""
_REACH = 0.15
"""Someone who stays in place still stirs this far around their box, in its sizes."""
_SIDE = 352
_MOST_ZOOM = 2
_LEAST_HEIGHT = 0.07
_MOST_CHANGES = 200


@dataclass(eq=False, kw_only=True)
class PersonBody(PublishedBody):
    named_by: tuple[str, str] | None = None
    """The face's track that gave this body a name, and that person."""

    @property
    def person(self) -> str | None:
        """The person that it was named as, unless the user has since removed them or said that this is wrong."""
        roster = self.context.roster
        if self.named_by is None or self.named_by in roster.marked_tracks:
            return None
        _, person = self.named_by
        return person if person in roster.names else None


class BodyTracks:
    """At most one look is out at a time, and none is taken while nothing moves."""

    def __init__(self, context: Context) -> None:
        self.published: dict[BodyTrack, PersonBody] = {}
        self._context = context
        self._tracker = BodyTracker(context.single_view)
        self._animal_tracker = BodyTracker(context.single_view)
        """`AnimalTracks` publishes its tracks."""
        self._newest: tuple[Frame, Thumbnail] | None = None
        self._looking_at: Thumbnail | None = None
        """The frame of the look that is out, if one is."""
        self._size = (0, 0)
        self._changes: list[Box] = []
        """Where something that may be a person has moved since the last look."""
        self._outlines: dict[Track, Box] = {}
        """Where the people whose faces are tracked stood at the last look."""
        self._has_new_change = False
        """Whether one of the changes may be someone new, or someone who has begun to walk."""
        self._last_look = -inf

    @property
    def _tracks(self) -> list[BodyTrack]:
        """Those of people and of animals, confirmed or not."""
        return self._tracker.tracks + self._animal_tracker.tracks

    @property
    def needs_frames(self) -> bool:
        return bool(self._tracks)

    def notice(self, frame: Frame, moved: bool) -> None:
        if not self._context.finds_bodies:
            return
        self._newest = frame, self._context.thumbnail
        if moved:
            changes = [box for box in self._context.gate.changed_boxes() if self._may_be_person(box, frame)]
            self._changes += changes
            self._has_new_change = self._has_new_change or not self._are_of_tracked_people(changes, frame)
        if len(self._changes) > _MOST_CHANGES:
            self._changes = [frame.whole]
        if not (self._changes or self._looking_at):
            self._tracker.stand_still(frame.time)
            self._animal_tracker.stand_still(frame.time)
            self._end_lost(frame.time)

    def plan(self, pending: Sequence[Job]) -> Iterator[Plan]:
        if pending or not self._newest or 0 <= (waited := self._newest[0].time - self._last_look) < LOOK_EVERY:
            return
        faceless = (track for track in self._context.faceless if track.visible)
        is_routine = not self._has_new_change and all(track.is_in_place for track in faceless)
        is_due = self._changes and not (is_routine and 0 <= waited < _LOOK_AT_TRACKED_EVERY)
        if is_due or any(track.visible and not track.confirmed for track in self._tracks):
            yield Plan(work_type=BodyWork, cut=partial(self._cut, *self._newest))

    def apply(self, job: Job) -> None:
        context = self._context
        thumbnail = self._looking_at
        self._looking_at = None
        if not (isinstance(job.result, BodyResult) and thumbnail and context.finds_bodies):
            self._changes = [job.frame.whole]
            self._has_new_change = True
            return
        watch = Stopwatch()
        frame = job.frame.info
        if frame.size != self._size:
            self._end_all("offline")
            self._size = frame.size
        bodies = [body for body in job.result.bodies if not context.areas.hides(body.box, frame)]
        context.stats.funnel.reject("mask", len(job.result.bodies) - len(bodies))
        for tracker, is_animal in ((self._tracker, False), (self._animal_tracker, True)):
            own = [body for body in bodies if body.is_animal == is_animal]
            context.stats.funnel.reject("scenery", tracker.update(own, thumbnail, context.scenery))
        for track in self._tracker.tracks:
            if track.confirmed and track.visible:
                self._publish(track, frame)
        self._end_lost(job.frame.time)
        context.bodies = list(self.published)
        watch.lap(context.stats.funnel, "bodies")

    def refresh(self) -> None:
        if not self._context.finds_bodies:
            self._newest = None
            self._changes = []
            self._end_all("removed")

    def describe(self, detections: events.Detections) -> None:
        detections.bodies = [body.describe(body.person) for body in self.published.values() if body.track.visible]

    def close(self) -> None:
        self._end_all("offline")
        self._newest = None
        self._last_look = -inf

    def _may_be_person(self, change: Box, frame: Frame) -> bool:
        """A camera's clock changes every second, but its digits are far lower than anyone who could be found."""
        if change[3] >= _LEAST_HEIGHT * min(frame.whole[2:]):
            return True
        return any(shared_area(change, track.last.box) for track in self._tracks)

    def _are_of_tracked_people(self, changes: list[Box], frame: Frame) -> bool:
        """Return whether each change lies within the outline of someone who is tracked and stays in place."""
        boxes = [track.last.box for track in self._tracks if track.is_in_place]
        outlines: list[Box] = [surroundings(box, _REACH * size_of(box), *frame.whole[2:]) for box in boxes]
        outlines += [outline for face, outline in self._outlines.items() if face.visible]
        return all(
            any(shared_area(change, outline) >= _WITHIN * change[2] * change[3] for outline in outlines)
            for change in changes
        )

    def _cut(self, frame: Frame, thumbnail: Thumbnail) -> Job:
        watch = Stopwatch()
        self._last_look = frame.time
        self._looking_at = thumbnail
        job = body_job(frame, self._changes + [track.predicted(frame.time) for track in self._tracks])
        self._changes = []
        self._has_new_change = False
        faces = (face for face in self._context.faces if face.visible and face.seen - face.born >= _BODY_SOUGHT_AFTER)
        self._outlines = {face: likely_body(face.last.face.box) for face in faces}
        watch.lap(self._context.stats.funnel, "bodies")
        return job

    def _publish(self, track: BodyTrack, frame: events.FrameInfo) -> None:
        context = self._context
        if track in self.published:
            self.published[track].seen_in(frame)
        else:
            body = PersonBody(context=context, id=next(context.track_ids), track=track, born=track.born, frame=frame)
            self.published[track] = body
            body.start(events.BodyStart)

    def _end_lost(self, now: float) -> None:
        for track in self._tracker.take_lost(now):
            self._end(track, "lost")
        self._animal_tracker.take_lost(now)
        self._context.animals = [track for track in self._animal_tracker.tracks if track.confirmed]

    def _end_all(self, cause: events.EndCause) -> None:
        for track in self._tracker.tracks:
            self._end(track, cause)
        self._tracker.tracks.clear()
        self._animal_tracker.tracks.clear()
        self._context.animals = []

    def _end(self, track: BodyTrack, cause: events.EndCause) -> None:
        if body := self.published.pop(track, None):
            event = events.BodyEnd(track=body.id, duration=body.duration, cause=cause, zones=list(body.visited_zones))
            self._context.outputs.append(event)
            self._context.bodies = list(self.published)


def body_job(frame: Frame, boxes: list[Box]) -> Job:
    """The detector sees few pixels, so it is shown only the part of the frame that holds these boxes."""
    region = window_around(boxes, max(min(frame.whole[2:]) // _MOST_ZOOM, _SIDE), frame)
    return Job(work=BodyWork(region=region), pixels=[frame.scaled_region(region, (_SIDE, _SIDE))], frame=frame)
