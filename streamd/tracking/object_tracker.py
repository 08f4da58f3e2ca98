"""Follows catalogued objects. One that is put down stays until its place is searched and it is gone."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from math import dist

from streamd.geometry import Box, bounds_of, centre_of
from streamd.objects.found import FoundObject

GONE_AFTER = 5.0
"""Long enough for someone to walk past in front of it."""


@dataclass(eq=False)
class ObjectTrack:
    key: int
    last: FoundObject
    born: float
    seen: float
    """When it was last known to be there."""
    missed: float | None = None
    """When the present run of misses began."""

    @property
    def box(self) -> Box:
        return bounds_of(self.last.corners)


class ObjectTracker:
    def __init__(self) -> None:
        self.things: dict[int, ObjectTrack] = {}
        self._keys = count()

    def update(self, now: float, looked: Collection[int], found: list[FoundObject]) -> list[ObjectTrack]:
        """`looked` holds the keys of the things whose places were searched. Returns those that are gone."""
        sought = [thing for key, thing in self.things.items() if key in looked or thing.missed is not None]
        pairs = sorted(
            (dist(centre_of(thing.box), centre_of(bounds_of(sighting.corners))), thing.key, index)
            for thing in sought
            for index, sighting in enumerate(found)
            if sighting.object == thing.last.object
        )
        unseen, unclaimed = {thing.key for thing in sought}, dict(enumerate(found))
        for _, key, index in pairs:  # the nearest first, so that copies keep their own tracks
            if key in unseen and index in unclaimed:
                unseen.remove(key)
                self.things[key].last, self.things[key].missed = unclaimed.pop(index), None
        for sighting in unclaimed.values():
            key = next(self._keys)
            self.things[key] = ObjectTrack(key, sighting, now, now)
        gone = []
        for thing in list(self.things.values()):
            if thing.key in unseen and thing.missed is None:
                thing.missed = thing.seen = now
            elif thing.missed is None:
                thing.seen = now
            elif now - thing.missed >= GONE_AFTER:
                gone.append(self.things.pop(thing.key))
        return gone
