"""Follows faces from frame to frame. Times are seconds on the camera's own clock."""

from bisect import bisect
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import count
from math import dist, inf, log

import numpy as np
from msgspec import Struct

from streamd.faces.face import Confidence, Face
from streamd.faces.quality import Appearance
from streamd.geometry import Box, centre_of, overlaps, shifted, size_of

LOST_AFTER = 2.0
MOST_TRACKS = 1024
_CONFIRM_WITHIN = 0.6
_LONGEST_GUESS = 0.5
_REACH_WHEN_HIDDEN = 2.2
_REACH_BETWEEN_FRAMES = 8.0
"""How far a face may move, in its own sizes. On a slow camera a walker crosses much of the picture in one frame."""
_LEAST_LIKENESS, _LIKENESS_DROP = 0.55, 0.2
"""One stranger in ten is as like another as the first figure; so a face that was steadier is held to more."""
_IMPOSSIBLE = 1e6


class Sighting(Struct, frozen=True):
    face: Face
    look: Appearance
    reject_reason: str | None
    """Why this view is no use for recognition."""


@dataclass(eq=False)
class Track:
    key: int
    last: Sighting
    born: float
    seen: float
    looked: float
    confirmed: bool
    velocity: tuple[float, float] = (0, 0)
    steadiness: float = 0.9
    swappable: bool = False
    """Whether someone else may have taken this face's place at its last sighting."""
    sizes: list[tuple[float, float]] = field(default_factory=list)
    followed: tuple[Box, float] | None = None
    """Where and when it was last found by correlation, if that was after its last sighting."""

    @property
    def face(self) -> Face:
        """The last sighting, moved to where the face has been followed."""
        face = self.last.face
        return (
            face.moved(self.followed[0][0] - face.box[0], self.followed[0][1] - face.box[1]) if self.followed else face
        )

    @property
    def visible(self) -> bool:
        return self.seen == self.looked

    def predicted(self, now: float) -> Box:
        box, when = self.followed or (self.last.face.box, self.seen)
        ahead = min(now - when, _LONGEST_GUESS)
        return shifted(box, self.velocity[0] * ahead, self.velocity[1] * ahead)

    def is_approaching(self) -> bool:
        return bool(self.sizes) and size_of(self.last.face.box) > 1.12 * self.sizes[0][1]

    def follow(self, sighting: Sighting, now: float) -> None:
        box, before, elapsed = sighting.face.box, self.last.face.box, max(now - self.seen, 1e-3)
        likeness = sighting.look.likeness(self.last.look)
        self.swappable = (
            (not self.visible and (elapsed > 0.25 or self.swappable))
            or dist(centre_of(box), centre_of(self.predicted(now))) > 0.6 * size_of(box)
            or likeness < max(_LEAST_LIKENESS, self.steadiness - _LIKENESS_DROP)
        )
        self.steadiness += 0.3 * (likeness - self.steadiness)
        weight = min(elapsed / 0.15, 0.7)
        vx, vy = (
            (1 - weight) * old + weight * (new - was) / elapsed
            for old, new, was in zip(self.velocity, centre_of(box), centre_of(before), strict=True)
        )
        self.velocity, self.last, self.seen, self.followed = (vx, vy), sighting, now, None
        self.sizes = [entry for entry in self.sizes if entry[0] >= now - 2]
        if not self.sizes or now - self.sizes[-1][0] > 0.2:
            self.sizes.append((now, size_of(box)))


class Tracker:
    def __init__(self, confidence: Confidence, unlimited: bool = False) -> None:
        self.tracks: dict[int, Track] = {}
        self.confidence = confidence
        self._most = inf if unlimited else MOST_TRACKS
        self._keys = count()

    def update(self, now: float, looked: Collection[int], sightings: list[Sighting]) -> None:
        """`looked` holds the keys of the tracks whose surroundings were searched; no other can be missed."""
        tracks = [self.tracks[key] for key in looked if key in self.tracks]
        were_hidden = {track: track.last.face.box for track in tracks if not track.visible}
        pairs = _assign(tracks, sightings, now)
        for index, track in pairs.items():
            track.follow(sightings[index], now)
            track.confirmed |= sightings[index].face.score >= self.confidence.start
        for track in tracks:
            track.looked = now
            if not track.confirmed and now - track.born > _CONFIRM_WITHIN:
                del self.tracks[track.key]
        for index, sighting in enumerate(sightings):
            score = sighting.face.score
            if index not in pairs and score >= self.confidence.start and len(self.tracks) < self._most:
                key = next(self._keys)
                self.tracks[key] = Track(key, sighting, now, now, now, score >= self.confidence.sure)
        if pairs:
            self._mark_crossings(now, were_hidden)

    @property
    def is_full(self) -> bool:
        return len(self.tracks) >= self._most

    def lost(self) -> list[Track]:
        return [track for track in self.tracks.values() if track.looked - track.seen > LOST_AFTER]

    def _mark_crossings(self, now: float, were_hidden: dict[Track, Box]) -> None:
        """A face may be another's if it overlaps one, or if one is hidden, or has just come out, close by."""
        tracks = [track for track in self.tracks.values() if track.confirmed]
        if len(tracks) < 2:
            return
        boxes = np.array([track.predicted(now) for track in tracks])
        hidden = np.array([track in were_hidden or not track.visible for track in tracks])
        near = overlaps(boxes, boxes) > np.where(hidden, 0, 0.2)
        near |= hidden & (overlaps(boxes, np.array([were_hidden.get(t, t.last.face.box) for t in tracks])) > 0)
        np.fill_diagonal(near, False)
        for track, rivals in zip(tracks, near.sum(1), strict=True):
            track.swappable |= bool(rivals)


def _assign(tracks: list[Track], sightings: list[Sighting], now: float) -> dict[int, Track]:
    """For the index of each sighting that continues a track, that track."""
    if not tracks or not sightings:
        return {}
    # Plain floats: for the few faces that are usual, arrays cost more than they save.
    found = sorted((*centre_of(s.face.box), size_of(s.face.box), column) for column, s in enumerate(sightings))
    costs: dict[tuple[int, int], float] = {}
    for row, track in enumerate(tracks):
        box = track.predicted(now)
        x, y = centre_of(box)
        size = size_of(box)
        is_slow_camera = track.visible and now - track.seen > _LONGEST_GUESS + 0.1
        reach = min(0.7 + 5 * (now - track.seen), _REACH_BETWEEN_FRAMES if is_slow_camera else _REACH_WHEN_HIDDEN)
        for *centre, seen_size, column in found[
            bisect(found, (x - reach * size,)) : bisect(found, (x + reach * size,))
        ]:
            distance, growth = dist((x, y), centre) / size, abs(log(seen_size / size))
            if distance < reach and growth < log(2):
                costs[row, column] = distance + growth + (now - track.seen) / 2
    pairs = list(costs)
    if any(len({pair[side] for pair in pairs}) < len(pairs) for side in (0, 1)):
        from scipy.optimize import linear_sum_assignment  # slow to import, and one photo never needs it

        table = np.full((len(tracks), len(sightings)), _IMPOSSIBLE)
        for (row, column), cost in costs.items():
            table[row, column] = cost + 1 - sightings[column].look.likeness(tracks[row].last.look)
        pairs = [(int(r), int(c)) for r, c in zip(*linear_sum_assignment(table), strict=True) if (r, c) in costs]
    return {column: tracks[row] for row, column in pairs}
