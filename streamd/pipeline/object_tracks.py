"""One camera's objects: says where to search next, and turns results into events."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf

from streamd import events
from streamd.counts import Funnel
from streamd.events import Event, FrameInfo
from streamd.geometry import bounds_of, whole_pixels
from streamd.objects.found import ObjectPose
from streamd.pipeline.areas import Areas
from streamd.pipeline.jobs import Expected, PortraitRequest, SearchJob, SearchRequest, SearchResult
from streamd.pipeline.roster import Roster
from streamd.tracking.object_tracker import ObjectTrack, ObjectTracker

SEARCH_EVERY = 0.5
WHOLE_FRAME_EVERY = 60.0


@dataclass
class _Subject:
    id: str
    name: str
    zones: dict[str, None] = field(default_factory=dict)


class ObjectState:
    """At most one search is out at a time."""

    def __init__(self, roster: Roster, track_ids: Iterator[str], areas: Areas, enabled: bool) -> None:
        self.areas, self.enabled = areas, enabled
        self.funnel = Funnel()
        self.frame = FrameInfo(0, None, 0, 0)
        self._roster, self._track_ids = roster, track_ids
        self._tracker = ObjectTracker()
        self._subjects: dict[int, _Subject] = {}
        self._asked = self._searched = self._searched_whole = self._now = -inf
        self._stirred, self._version = False, -1

    def open_tracks(self) -> list[str]:
        return [subject.id for subject in self._subjects.values()]

    def notice(self, now: float, moved: bool) -> None:
        """Of every frame."""
        self._now, self._stirred = now, self._stirred or moved

    def plan_search(self) -> SearchRequest | None:
        if not (self.enabled and self._roster.objects) or self._now - self._asked < SEARCH_EVERY:
            return None
        stale = self._now - self._searched_whole >= WHOLE_FRAME_EVERY
        everything = stale or self._version < self._roster.catalogue_version
        tracks = [Expected(thing.key, thing.box, thing.missed is not None) for thing in self._tracker.things.values()]
        if everything or self._stirred or any(track.due for track in tracks):
            return SearchRequest(everything, tracks, self._roster.catalogue_version)
        return None

    def asked(self) -> None:
        self._asked, self._stirred = self._now, False

    def lost(self) -> None:
        """The changes that the lost job held are recorded nowhere else."""
        self._searched_whole = -inf

    def apply_search(self, job: SearchJob, result: SearchResult) -> list[Event]:
        news = self.close() if job.frame.size != self.frame.size else []
        self.frame, self._searched = job.frame, job.time
        if job.regions == [(0, 0, *job.frame.size)]:
            self._searched_whole, self._version = job.time, result.catalogue_version
        self.funnel.add(result.funnel)
        known = [sighting for sighting in result.found if self.enabled and sighting.object in self._roster.objects]
        found = [sighting for sighting in known if not self.areas.hides(bounds_of(sighting.corners), job.frame)]
        self.funnel.reject("mask", len(known) - len(found))
        news += map(self._end, self._tracker.update(job.time, {track.key for track in job.tracks}, found))
        for key, thing in self._tracker.things.items():
            zones = self.areas.zones_of(thing.box, job.frame)
            if key not in self._subjects:
                news += self._begin(thing, zones)
            self._subjects[key].zones.update(dict.fromkeys(zones))
        return news

    def plan_portraits(self) -> PortraitRequest | None:
        """Of the objects that the last search found first."""
        new = [thing for thing in self._tracker.things.values() if thing.born == self._searched]
        tracks = [self._subjects[thing.key].id for thing in new]
        return PortraitRequest(self.frame.index, tracks, [1] * len(new), [thing.box for thing in new]) if new else None

    def seen(self) -> list[events.SeenObject]:
        return [self._describe(thing) for thing in self._tracker.things.values() if thing.missed is None]

    def prune(self) -> list[Event]:
        """End the tracks of what is no longer wanted."""
        things, wanted = self._tracker.things, self._roster.objects if self.enabled else {}
        return [self._end(things.pop(key)) for key in list(things) if things[key].last.object not in wanted]

    def close(self) -> list[Event]:
        news = [self._end(thing) for thing in self._tracker.things.values()]
        self._tracker.things.clear()
        self._searched_whole = -inf
        return news

    def _begin(self, thing: ObjectTrack, zones: list[str]) -> list[Event]:
        which = thing.last.object
        subject = self._subjects[thing.key] = _Subject(next(self._track_ids), self._roster.objects[which])
        box = whole_pixels(thing.box, *self.frame.size)
        return [
            events.TrackStart(subject.id, box, self.frame.pts, kind="object", object=which, zones=zones),
            events.Identity(subject.id, "known", subject.name, None, kind="object", object=which, zones=zones),
        ]

    def _end(self, thing: ObjectTrack) -> Event:
        subject, which = self._subjects.pop(thing.key), thing.last.object
        duration = round((max(self._now, thing.seen) if thing.missed is None else thing.seen) - thing.born, 3)
        name = self._roster.objects.get(which, subject.name)
        return events.TrackEnd(
            subject.id, "known", name, None, duration, kind="object", object=which, zones=list(subject.zones)
        )

    def _describe(self, thing: ObjectTrack) -> events.SeenObject:
        subject, found = self._subjects[thing.key], thing.last
        return events.SeenObject(
            self._roster.objects.get(found.object, subject.name),
            found.object,
            [[round(x, 1), round(y, 1)] for x, y in found.corners],
            whole_pixels(thing.box, *self.frame.size),
            found.inliers,
            _rounded(found.pose) if found.pose else None,
            subject.id,
            self.areas.zones_of(thing.box, self.frame),
        )


def _rounded(pose: ObjectPose) -> events.ObjectPose:
    rotation = [[round(value, 5) for value in row] for row in pose.rotation]
    return events.ObjectPose(rotation, round(pose.scale, 5), [round(value, 1) for value in pose.translation])
