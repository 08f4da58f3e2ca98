"""Groups tracks by person, with average linkage on the scores that naming uses.

A mean score between two groups follows from their mean embeddings, so memory grows only with the number of tracks.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from streamd.arrays import Array
from streamd.faces.calibration import Thresholds
from streamd.faces.cohort import Embeddings
from streamd.faces.embedder import Embedder
from streamd.search.found import FoundTrack

_MERGE_RATE = 0.01
"""The accepted chance that a stranger is put in another's group. It is higher than for names, since a person who is
split in two is as wrong a count as two who are merged."""
_NEARLY = 10
"""Groups that would be merged at this many times that rate are pointed out."""
_SEEN_TOGETHER = 0.15
"""The score that two faces need on top if they were in view at once. They may still be a face and its reflection."""
_OVERLAP = 0.5
_ENOUGH_VIEWS = 3
_ROWS_AT_ONCE = 256


@dataclass(frozen=True, kw_only=True)
class Group:
    tracks: list[FoundTrack]
    is_doubtful: bool
    """Whether it is only a glimpse in a video, which may be a badly placed box on someone else's face."""
    resembles: FoundTrack | None
    """The first track of another group, if that one was nearly alike enough to be merged."""


def group_tracks(tracks: Sequence[FoundTrack], embedder: Embedder) -> list[Group]:
    """Each of the tracks must have `views`."""
    if not tracks:
        return []
    clusters = _Clusters(tracks, embedder)
    while True:
        thresholds = embedder.calibration.thresholds(_MERGE_RATE, len(clusters.members), single_view=True)
        nearest, scores = clusters.nearest(thresholds)
        if not clusters.merge(nearest, scores >= thresholds.name):
            break
    nearly = embedder.calibration.thresholds(_NEARLY * _MERGE_RATE, len(nearest), single_view=True).name
    groups = [[tracks[row] for row in sorted(rows)] for rows in clusters.members]
    return [
        Group(
            tracks=group,
            resembles=groups[other][0] if score >= nearly else None,
            is_doubtful=_is_glimpse(group),
        )
        for group, other, score in zip(groups, nearest, scores, strict=True)
    ]


def _is_glimpse(tracks: list[FoundTrack]) -> bool:
    views = sum(len(track.views) for track in tracks if track.views is not None)
    return views < _ENOUGH_VIEWS and all(track.start is not None for track in tracks)


class _Clusters:
    def __init__(self, tracks: Sequence[FoundTrack], embedder: Embedder) -> None:
        self.members = [[row] for row in range(len(tracks))]
        located = [embedder.cohort.locate(track.views) for track in tracks if track.views is not None]
        self._vectors = np.array([views.vectors.mean(0) for views in located])
        self._neighbours = np.array([views.neighbours.mean(0) for views in located])
        self._small = np.array([track.is_small for track in tracks], np.float32)
        self._together = _seen_together(tracks)

    def nearest(self, thresholds: Thresholds) -> tuple[Array, Array]:
        """Return each cluster's nearest other, and their score less what such a pair needs on top."""
        means = Embeddings(vectors=self._vectors, neighbours=self._neighbours)
        nearest = []
        best = []
        for first in range(0, len(self.members), _ROWS_AT_ONCE):
            rows = slice(first, first + _ROWS_AT_ONCE)
            scores = means[rows].scores(means) - thresholds.small_extra * np.outer(self._small[rows], self._small)
            for row, own in enumerate(scores, first):
                own[row] = -inf
                own[list(self._together[row])] -= _SEEN_TOGETHER
            nearest.append(scores.argmax(1))
            best.append(scores.max(1))
        return np.concatenate(nearest), np.concatenate(best)

    def merge(self, nearest: Array, is_near: Array) -> bool:
        """Move clusters into their nearest, if that is larger and stays. Return whether any has moved."""
        sizes = np.array([len(rows) for rows in self.members], np.float32)
        target = np.arange(len(sizes))
        joined: dict[int, set[int]] = defaultdict(set)
        for row in sorted(
            np.flatnonzero(is_near).tolist(), key=lambda row: (nearest[nearest[row]] != row, -sizes[row])
        ):
            other = int(nearest[row])
            is_settled = nearest[other] == row or other in joined
            if (
                is_settled
                and row not in joined
                and target[other] == other
                and self._together[row].isdisjoint(joined.get(other, ()))
            ):
                target[row] = other
                joined[other].add(row)
        if not joined:
            return False
        _, renumbered = np.unique(target, return_inverse=True)
        members: list[list[int]] = [[] for _ in range(renumbered.max() + 1)]
        together: list[set[int]] = [set() for _ in members]
        for row, new in enumerate(renumbered):
            members[new] += self.members[row]
            together[new].update(renumbered[list(self._together[row])].tolist())
        self.members = members
        self._together = together
        weights = sizes / np.bincount(renumbered, sizes).astype(np.float32)[renumbered]

        def means(values: Array) -> Array:
            sums = np.zeros((len(members), *values.shape[1:]), np.float32)
            np.add.at(sums, renumbered, (values.T * weights).T)
            return sums

        self._vectors, self._neighbours, self._small = map(means, (self._vectors, self._neighbours, self._small))
        return True


def _seen_together(tracks: Sequence[FoundTrack]) -> list[set[int]]:
    """Return, for each track, those that share a photo or a moment of a video with it."""
    together: list[set[int]] = [set() for _ in tracks]
    in_view: list[int] = []
    for row in sorted(range(len(tracks)), key=lambda row: (tracks[row].file, tracks[row].start or 0)):
        track = tracks[row]
        until = -inf if track.start is None else track.start + _OVERLAP
        in_view = [other for other in in_view if tracks[other].file == track.file and (tracks[other].end or 0) > until]
        if (track.end or 0) > until:
            for other in in_view:
                together[row].add(other)
                together[other].add(row)
            in_view.append(row)
    return together
