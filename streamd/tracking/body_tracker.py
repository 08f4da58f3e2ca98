"""Links the bodies of successive looks into tracks. Times are seconds on the camera's own clock."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations
from math import dist, log

import numpy as np

from streamd.bodies.body import START_SCORE, SURE_SCORE, Body, colour_likeness
from streamd.geometry import Box, centre_of, overlaps, shared_area, shifted, size_of
from streamd.tracking.scenery import Scenery, Thumbnail

LOST_AFTER = 3.0
_CONFIRM_WITHIN = 1.3
_LONGEST_GUESS = 1.0
_LEAST_LIKENESS = 0.5
"""A body whose colours are less like a track's does not continue it."""
_STEADY_LIKENESS = 0.75
_LONGEST_GAP = 1.3
"""With less like colours, or after more seconds out of sight, it may be somebody else."""
_LEAST_STEP = 0.2
_STILL_STEP = 0.1
_STILL_LOOKS = 2
"""A body stays in place if it has moved less than this share of its size at so many looks in a row."""
_SAME_PLACE = 0.6
_SETTLED_AFTER = 2.0
"""Seconds. In a camera's first frames, everyone in view matches the scene."""
_CROSSING = 0.3
"""Two bodies may be confused if they share this much of the smaller one."""


@dataclass(eq=False, kw_only=True)
class BodyTrack:
    last: Body
    first_box: Box
    seen_in: Thumbnail
    """The frame in which the detector last found it."""
    born: float
    seen: float
    """When it was last known to be there."""
    visible: bool = True
    confirmed: bool = False
    swappable: bool = False
    """Whether someone else may have taken this body's place at the last look."""
    still_looks: int = 0
    velocity: tuple[float, float] = (0, 0)
    sizes: list[tuple[float, float]] = field(default_factory=list)

    @property
    def is_in_place(self) -> bool:
        """Whether it has been standing or sitting, rather than walking."""
        return self.confirmed and self.visible and self.still_looks >= _STILL_LOOKS

    def predicted(self, now: float) -> Box:
        ahead = min(now - self.seen_in.time, _LONGEST_GUESS)
        return shifted(self.last.box, self.velocity[0] * ahead, self.velocity[1] * ahead)

    def is_approaching(self) -> bool:
        return bool(self.sizes) and self.seen == self.seen_in.time and self.last.box[3] > 1.12 * self.sizes[0][1]

    def costs(self, bodies: list[Body], now: float) -> Iterator[tuple[float, int]]:
        """Yield how badly each body that could continue this track fits it, with the body's index."""
        box = self.predicted(now)
        centre = centre_of(box)
        size = size_of(box)
        reach = min(0.4 + 1.5 * (now - self.seen), 2.0)
        own_cost = (now - self.seen) / 4 + (not self.confirmed) / 2
        for index, body in enumerate(bodies):
            distance = dist(centre, centre_of(body.box)) / max(size, size_of(body.box))
            if distance > reach or (growth := abs(log(body.box[3] / box[3]))) > log(2.5):
                continue
            if (likeness := colour_likeness(body.colours, self.last.colours)) >= _LEAST_LIKENESS:
                yield own_cost + distance + growth + 2 * (1 - likeness) + (1 - body.score) / 2, index

    def update(self, body: Body, thumbnail: Thumbnail) -> None:
        now = thumbnail.time
        elapsed = max(now - self.seen_in.time, 1e-3)
        was_gone = not self.visible and now - self.seen > _LONGEST_GAP
        self.swappable = was_gone or colour_likeness(body.colours, self.last.colours) < _STEADY_LIKENESS
        x, y = centre_of(body.box)
        old_x, old_y = centre_of(self.last.box)
        self.velocity = (self.velocity[0] + (x - old_x) / elapsed) / 2, (self.velocity[1] + (y - old_y) / elapsed) / 2
        is_still = dist((x, y), (old_x, old_y)) < _STILL_STEP * size_of(body.box)
        self.still_looks = self.still_looks + 1 if is_still else 0
        self.sizes = [*(entry for entry in self.sizes if entry[0] >= now - 2), (now, body.box[3])]
        self.last = body
        self.seen_in = thumbnail
        self.seen = now
        self.visible = True

    def miss(self, thumbnail: Thumbnail, scenery: Scenery) -> None:
        """The detector often misses someone who sits. They are still there if their pixels are."""
        box = self.last.box
        is_unchanged = self.confirmed and thumbnail.matches(self.seen_in, box)
        self.visible = is_unchanged and not scenery.holds(box, thumbnail, self.born)
        self.swappable = False
        if self.visible:
            self.seen = thumbnail.time
            self.still_looks += 1
            self.velocity = 0, 0


class BodyTracker:
    """With `single_view`, the one frame is a photo, and every likely body is confirmed at once."""

    def __init__(self, single_view: bool = False) -> None:
        self.tracks: list[BodyTrack] = []
        self._single_view = single_view
        self._fixtures: deque[Box] = deque(maxlen=32)
        """The places at which the detector has lately taken a part of the scene for a body."""

    def stand_still(self, now: float) -> None:
        """Note that nothing has moved since the last look, so that everyone is still in place."""
        for track in self.tracks:
            if track.visible:
                track.seen = now
                track.velocity = 0, 0

    def update(self, bodies: list[Body], thumbnail: Thumbnail, scenery: Scenery) -> int:
        """Take what a look has found that covered every track. Return how many of these are part of the scene."""
        now = thumbnail.time
        pairs = self._assign(bodies, now)
        unseen = set(self.tracks)
        fixed = 0
        for index, body in enumerate(bodies):
            track = pairs.get(index)
            if not self._single_view and scenery.holds(body.box, thumbnail, track.born if track else now):
                fixed += 1
                if now - scenery.since > _SETTLED_AFTER:
                    self._fixtures.append(body.box)
            elif track:
                unseen.remove(track)
                track.update(body, thumbnail)
                track.confirmed = track.confirmed or self._has_come(track, scenery)
            elif body.score >= START_SCORE:
                track = BodyTrack(last=body, first_box=body.box, seen_in=thumbnail, born=now, seen=now)
                track.confirmed = self._single_view or (body.score >= SURE_SCORE and self._has_come(track, scenery))
                self.tracks.append(track)
        for track in unseen:
            track.miss(thumbnail, scenery)
        self.tracks = [track for track in self.tracks if track.confirmed or now - track.born <= _CONFIRM_WITHIN]
        self._mark_crossings(now)
        return fixed

    def take_lost(self, now: float) -> list[BodyTrack]:
        lost = [track for track in self.tracks if not track.visible and now - track.seen > LOST_AFTER]
        self.tracks = [track for track in self.tracks if track not in lost]
        return lost

    def _has_come(self, track: BodyTrack, scenery: Scenery) -> bool:
        """A coat looks new when the light changes, or when something passes it. Then it has to move as well."""
        box = track.last.box
        if dist(centre_of(box), centre_of(track.first_box)) > _LEAST_STEP * size_of(box):
            return True
        if any(other.confirmed and shared_area(box, other.predicted(track.seen)) for other in self.tracks):
            return False
        is_fixture = (overlaps(np.array(box), np.array(self._fixtures)) > _SAME_PLACE).any()
        return not (is_fixture or scenery.has_light_changed(track.seen_in))

    def _assign(self, bodies: list[Body], now: float) -> dict[int, BodyTrack]:
        """Return the track that each body continues, by the body's index. The best pairs are taken first."""
        costs = sorted(
            (cost, row, index) for row, track in enumerate(self.tracks) for cost, index in track.costs(bodies, now)
        )
        pairs: dict[int, BodyTrack] = {}
        for _, row, index in costs:
            if index not in pairs and self.tracks[row] not in pairs.values():
                pairs[index] = self.tracks[row]
        return pairs

    def _mark_crossings(self, now: float) -> None:
        boxes = {track: track.predicted(now) for track in self.tracks if track.confirmed}
        for (first, box), (second, other) in combinations(boxes.items(), 2):
            if shared_area(box, other) > _CROSSING * min(box[2] * box[3], other[2] * other[3]):
                first.swappable = True
                second.swappable = True
