"""One camera's objects: plans the searches for them, and keeps their tracks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import inf

from streamd import events
from streamd.capture.frame import Frame
from streamd.faces.crops import crop_face
from streamd.faces.face import Face
from streamd.geometry import bounds_of, whole_pixels
from streamd.objects.found import ObjectPose
from streamd.pipeline.context import Context
from streamd.pipeline.jobs import Expected, Job, Plan, SearchResult, SearchWork
from streamd.pipeline.regions import regions_with_tracks
from streamd.pipeline.track_crop import TrackCrop
from streamd.tracking.object_tracker import ObjectTrack, ObjectTracker

_SEARCH_EVERY = 0.5
_WHOLE_FRAME_EVERY = 60.0
_MARGIN = 0.2
_AROUND_CHANGE = 48
"""Pixels, because keypoints at the rim of a change need their surroundings."""


@dataclass
class _PublishedObject:
    id: str
    name: str
    visited_zones: dict[str, None] = field(default_factory=dict)


class ObjectTracks:
    """At most one search is out at a time."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._tracker = ObjectTracker()
        self._objects: dict[int, _PublishedObject] = {}
        self._newest: Frame | None = None
        self._has_moved = False
        self._searched = events.FrameInfo(index=0, pts=None, width=0, height=0)
        self._last_search = -inf
        self._last_whole_search = -inf
        self._catalogue_version = -1

    @property
    def needs_frames(self) -> bool:
        """An object that was missed is searched for again."""
        return any(track.missed is not None for track in self._tracker.tracks.values())

    def notice(self, frame: Frame, moved: bool) -> None:
        self._newest = frame
        self._has_moved |= moved

    def plan(self, pending: Sequence[Job]) -> Iterator[Plan]:
        frame = self._newest
        if pending or not frame or not self._wanted() or frame.time - self._last_search < _SEARCH_EVERY:
            return
        is_stale = frame.time - self._last_whole_search >= _WHOLE_FRAME_EVERY
        is_whole = is_stale or self._catalogue_version < self._context.roster.catalogue_version
        tracks = [Expected(key=t.key, box=t.box, is_due=t.missed is not None) for t in self._tracker.tracks.values()]
        if is_whole or self._has_moved or any(track.is_due for track in tracks):
            yield Plan(work_type=SearchWork, cut=partial(self._cut, frame, tracks, is_whole))

    def apply(self, job: Job) -> None:
        if not (isinstance(job.work, SearchWork) and isinstance(job.result, SearchResult)):
            self._last_whole_search = -inf  # The changes that the lost job held are recorded nowhere else.
            return
        context = self._context
        frame = job.frame
        if frame.info.size != self._searched.size:
            self.close()
        self._searched = frame.info
        if job.work.regions == [frame.whole]:
            self._last_whole_search = frame.time
            self._catalogue_version = job.result.catalogue_version
        known = [found for found in job.result.found if found.object in self._wanted()]
        unmasked = [found for found in known if not context.areas.hides(bounds_of(found.corners), self._searched)]
        context.stats.funnel.reject("mask", len(known) - len(unmasked))
        looked = {track.key for track in job.work.tracks}
        bodies = [body.predicted(frame.time) for body in context.bodies]
        for gone, cause in self._tracker.update(frame.time, looked, unmasked, bodies):
            self._end(gone, cause)
        for key, track in self._tracker.tracks.items():
            zones = context.areas.zones_of(track.box, self._searched)
            if key not in self._objects:
                self._begin(track, zones, frame)
            self._objects[key].visited_zones.update(dict.fromkeys(zones))

    def refresh(self) -> None:
        for track in list(self._tracker.tracks.values()):
            if track.last.object not in self._wanted():
                self._end(self._tracker.tracks.pop(track.key), "removed")

    def describe(self, detections: events.Detections) -> None:
        detections.objects = [self._describe(track) for track in self._tracker.tracks.values() if track.missed is None]

    def close(self) -> None:
        for track in self._tracker.tracks.values():
            self._end(track, "offline")
        self._tracker.tracks.clear()
        self._newest = None
        self._last_whole_search = -inf

    def _wanted(self) -> dict[str, str]:
        return self._context.roster.objects if self._context.finds_objects else {}

    def _cut(self, frame: Frame, tracks: list[Expected], is_whole: bool) -> Job:
        self._last_search = frame.time
        self._has_moved = False
        changed = self._context.gate.take_changes(_AROUND_CHANGE)
        regions, tracks = regions_with_tracks([frame.whole] if is_whole else changed, tracks, _MARGIN, frame)
        work = SearchWork(regions=regions, tracks=tracks, catalogue_version=self._context.roster.catalogue_version)
        return Job(work=work, pixels=list(map(frame.colour, regions)), frame=frame)

    def _begin(self, track: ObjectTrack, zones: list[str], frame: Frame) -> None:
        context = self._context
        which = track.last.object
        new = _PublishedObject(id=next(context.track_ids), name=context.roster.objects[which])
        self._objects[track.key] = new
        box = whole_pixels(track.box, *self._searched.size)
        context.outputs += [
            events.TrackStart(track=new.id, box=box, pts=self._searched.pts, kind="object", object=which, zones=zones),
            events.Identity(
                track=new.id, status="known", name=new.name, person=None, kind="object", object=which, zones=zones
            ),
        ]
        if context.keeps_crops:
            context.outputs.append(TrackCrop.of(new.id, crop_face(frame, Face(track.box, 1))))

    def _end(self, track: ObjectTrack, cause: events.EndCause) -> None:
        published = self._objects.pop(track.key)
        last_seen = max(self._newest.time, track.seen) if self._newest and track.missed is None else track.seen
        event = events.TrackEnd(
            track=published.id,
            status="known",
            name=self._context.roster.objects.get(track.last.object, published.name),
            person=None,
            duration=round(last_seen - track.born, 3),
            kind="object",
            object=track.last.object,
            zones=list(published.visited_zones),
            cause=cause,
        )
        self._context.outputs.append(event)

    def _describe(self, track: ObjectTrack) -> events.SeenObject:
        found = track.last
        return events.SeenObject(
            name=self._context.roster.objects[found.object],
            object=found.object,
            corners=[[round(x, 1), round(y, 1)] for x, y in found.corners],
            box=whole_pixels(track.box, *self._searched.size),
            inliers=found.inliers,
            pose=_rounded(found.pose) if found.pose else None,
            track=self._objects[track.key].id,
            zones=self._context.areas.zones_of(track.box, self._searched),
        )


def _rounded(pose: ObjectPose) -> events.ObjectPose:
    return events.ObjectPose(
        rotation=[[round(value, 5) for value in row] for row in pose.rotation],
        scale=round(pose.scale, 5),
        translation=[round(value, 1) for value in pose.translation],
    )
