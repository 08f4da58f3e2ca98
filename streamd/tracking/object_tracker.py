"""Tracks catalogued objects. One that is put down stays until its place is searched and it is gone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count
from math import dist

import numpy as np

from streamd.events import EndCause
from streamd.geometry import Box, bounds_of, centre_of, intersections
from streamd.objects.found import FoundObject

GONE_AFTER = 5.0
"""Long enough for someone to walk past in front of it."""
LONGEST_HIDDEN = 60.0


@dataclass(eq=False)
class ObjectTrack:
    key: int
    last: FoundObject
    born: float
    seen: float
    """When it was last known to be there."""
    missed: float | None = None
    """When the present run of misses began."""
    uncovered: float = 0
    """Since when it has been missing with nobody in front of it."""

    @property
    def box(self) -> Box:
        return bounds_of(self.last.corners)


class ObjectTracker:
    def __init__(self) -> None:
        self.tracks: dict[int, ObjectTrack] = {}
        self._keys = count()

    def update(
        self, now: float, looked: Collection[int], found: list[FoundObject], bodies: Sequence[Box] = ()
    ) -> list[tuple[ObjectTrack, EndCause]]:
        """`looked` holds the keys of the tracks whose places were searched. Returns those that are gone, and why."""
        sought = [track for key, track in self.tracks.items() if key in looked or track.missed is not None]
        pairs = sorted(
            (dist(centre_of(track.box), centre_of(bounds_of(sighting.corners))), track.key, index)
            for track in sought
            for index, sighting in enumerate(found)
            if sighting.object == track.last.object
        )
        unseen = {track.key for track in sought}
        unclaimed = dict(enumerate(found))
        for _, key, index in pairs:  # the nearest first, so that copies keep their own tracks
            if key in unseen and index in unclaimed:
                unseen.remove(key)
                self.tracks[key].last = unclaimed.pop(index)
                self.tracks[key].missed = None
        for sighting in unclaimed.values():
            key = next(self._keys)
            self.tracks[key] = ObjectTrack(key=key, last=sighting, born=now, seen=now)
        gone: list[tuple[ObjectTrack, EndCause]] = []
        for track in list(self.tracks.values()):
            if track.key in unseen and track.missed is None:
                track.missed = now
                track.uncovered = now
                track.seen = now
            elif track.missed is None:
                track.seen = now
            elif intersections(np.array(track.box), np.array(bodies)).sum() > track.box[2] * track.box[3] / 4:
                track.uncovered = now
                if now - track.missed >= LONGEST_HIDDEN:
                    gone.append((self.tracks.pop(track.key), "hidden"))
            elif now - track.uncovered >= GONE_AFTER:
                gone.append((self.tracks.pop(track.key), "taken"))
        return gone
