"""Links the faces of successive frames into tracks. Times are seconds on the camera's own clock."""

from bisect import bisect
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import count
from math import dist, log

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
_LEAST_LIKENESS = 0.55
_LIKENESS_DROP = 0.2
"""One stranger in ten is as like another as the first figure; so a face that was steadier is held to more."""


class Sighting(Struct, frozen=True):
    """A face that a scan has found."""

    face: Face
    appearance: Appearance
    reject_reason: str | None
    """Why this view is no use for recognition."""


@dataclass(eq=False)
class Track:
    key: int
    last: Sighting
    born: float
    seen: float
    """When the face was last found."""
    looked: float
    """When its place was last scanned."""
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

    def update(self, sighting: Sighting, now: float) -> None:
        box = sighting.face.box
        before = self.last.face.box
        elapsed = max(now - self.seen, 1e-3)
        likeness = sighting.appearance.likeness(self.last.appearance)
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
        self.velocity = vx, vy
        self.last = sighting
        self.seen = now
        self.followed = None
        self.sizes = [entry for entry in self.sizes if entry[0] >= now - 2]
        if not self.sizes or now - self.sizes[-1][0] > 0.2:
            self.sizes.append((now, size_of(box)))


class Tracker:
    """With `single_view`, the one frame is a photo: every face is confirmed at once, and there is no limit."""

    def __init__(self, single_view: bool = False) -> None:
        self.tracks: dict[int, Track] = {}
        self._single_view = single_view
        self._keys = count()

    def update(self, now: float, looked: Collection[int], sightings: list[Sighting], confidence: Confidence) -> None:
        """`looked` holds the keys of the tracks whose surroundings were scanned. No other can be missed."""
        tracks = [self.tracks[key] for key in looked if key in self.tracks]
        were_hidden = {track: track.last.face.box for track in tracks if not track.visible}
        pairs = _assign(tracks, sightings, now, confidence)
        for index, track in pairs.items():
            track.update(sightings[index], now)
            track.confirmed |= sightings[index].face.score >= confidence.start
        for track in tracks:
            track.looked = now
            if not track.confirmed and now - track.born > _CONFIRM_WITHIN:
                del self.tracks[track.key]
        for index, sighting in enumerate(sightings):
            score = sighting.face.score
            if index not in pairs and score >= confidence.start and not self.is_full:
                key = next(self._keys)
                is_sure = self._single_view or score >= confidence.sure
                self.tracks[key] = Track(key=key, last=sighting, born=now, seen=now, looked=now, confirmed=is_sure)
        if pairs:
            self._mark_crossings(now, were_hidden)

    @property
    def is_full(self) -> bool:
        return len(self.tracks) >= MOST_TRACKS and not self._single_view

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


def _assign(tracks: list[Track], sightings: list[Sighting], now: float, confidence: Confidence) -> dict[int, Track]:
    """Return the track that each sighting continues, by the sighting's index. The best pairs are taken first."""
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
            distance = dist((x, y), centre) / size
            growth = abs(log(seen_size / size))
            if distance < reach and growth < log(2):
                costs[row, column] = distance + growth + (now - track.seen) / 2
    if any(len({pair[side] for pair in costs}) < len(costs) for side in (0, 1)):
        for row, column in costs:
            is_doubtful = sightings[column].face.score < confidence.start  # It is often a part of a surer face.
            costs[row, column] += is_doubtful - sightings[column].appearance.likeness(tracks[row].last.appearance)
    pairs: dict[int, Track] = {}
    taken: set[int] = set()
    for row, column in sorted(costs, key=costs.__getitem__):
        if row not in taken and column not in pairs:
            taken.add(row)
            pairs[column] = tracks[row]
    return pairs
