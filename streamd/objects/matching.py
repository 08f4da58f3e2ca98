"""`Matcher` pairs a picture's keypoints with the catalogue's.

Lowe's ratio test (2004) is taken against the nearest *other* object. It throws away what is repeated within an
object or shared between two. Hsiao, Collet and Hebert (2010) keep such features: they quantise similar descriptors
into one that stands for all their places, and let geometry choose. Here those groups are formed for each keypoint
from its neighbours, not once at enrolment, so they stay right when the catalogue changes.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from streamd.arrays import Array
from streamd.objects.colour import CHROMA_UNIT
from streamd.objects.descriptors import angles_of, inverses, scales_of
from streamd.objects.index import Index
from streamd.objects.model import ObjectModel

_NEIGHBOURS = 16
_RATIO = 0.85
_GROUP_RATIOS = {"planar": 0.8, "3d": 0.88}
"""A group's members are at most this share of the last neighbour's distance away.

A 3D model is given more, because keypoints are all its evidence.
"""
_SAME_PLACE = 16
_SAME_COLOUR = 0.1
_OTHER_COLOUR = 0.3
"""A gap in chroma is free up to `_SAME_COLOUR`, since light differs. At most `_OTHER_COLOUR` more is counted."""


@dataclass(frozen=True)
class Matches:
    """Holds one match in each row of its arrays."""

    keypoint: Array
    view: Array
    """Views are numbered through the whole catalogue."""
    feature: Array
    """Features are numbered within their view."""
    in_view: Array
    in_scene: Array
    local: Array
    """These (N, 2, 2) maps say how the view is stretched and rotated, according to each match alone."""
    weight: Array

    def __len__(self) -> int:
        return len(self.keypoint)

    def __getitem__(self, rows: Array) -> "Matches":
        return Matches(**{name: column[rows] for name, column in vars(self).items()})

    def has_angle_and_scale_of(self, expected: Array) -> Array:
        """Return which matches have about the angle and scale of a 2×2 map.

        There is one map for all, or one for each.
        """
        turn = (angles_of(self.local) - angles_of(expected) + np.pi) % (2 * np.pi) - np.pi
        growth = scales_of(self.local) / np.maximum(scales_of(expected), 1e-9)
        return np.asarray((np.abs(turn) < np.radians(30)) & (growth > 0.6) & (growth < 1 / 0.6))

    def count_places(self) -> int:
        """Count the distinct places that are matched.

        SIFT gives one place several keypoints, and a keypoint can have several matches.
        """
        places = (np.rint(xy / 2) @ (1, 1 << 16) for xy in (self.in_scene, self.in_view))
        return min(len(set(keys.tolist())) for keys in places)


class Matcher:
    def __init__(self, models: Sequence[ObjectModel]) -> None:
        views = [view.feature_array() for model in models for view in model.views]
        self.owners = np.repeat(np.arange(len(models)), [len(model.views) for model in models])
        """This gives the number of each view's model."""
        sizes = np.array(list(map(len, views)))
        self._firsts = np.cumsum(sizes) - sizes
        self._views = np.repeat(np.arange(len(views), dtype=np.int32), sizes)
        self._xy, self._frames = (np.concatenate([view[name] for view in views]) for name in ("xy", "frame"))
        self._group_ratios = np.array([_GROUP_RATIOS[model.kind] for model in models])[self.owners]
        stored = [view.chromas for model in models for view in model.views]
        self._has_colour = np.array(list(map(bool, stored)))
        filled = b"".join(chromas or bytes(2 * size) for chromas, size in zip(stored, sizes, strict=True))
        self._chromas = np.frombuffer(filled, np.int8).reshape(-1, 2)
        self._index = Index(np.concatenate([view["descriptor"] for view in views]))

    def match(self, features: Array, chromas: Array | None, groups: bool, ignored: int = -1) -> Matches:
        """Match a picture's `FEATURE`s, which have these `chromas` unless it is grey.

        `groups` keeps groups of similar descriptors, and model `ignored` is left out.
        """
        rows, squared_distances = self._index.search(features["descriptor"], _NEIGHBOURS)
        distances = np.sqrt(squared_distances, dtype=np.float32) + 1
        farthest = distances[:, -1:]
        if chromas is not None:
            rows, distances = self._with_colour(rows, distances, chromas)
        owners = self.owners[self._views[rows]]
        usable = (rows >= 0) & (owners != ignored)
        every_row = np.arange(len(rows))
        first = usable.argmax(1)
        others = usable & (owners != owners[every_row, first, None])
        others[:, -1] = True
        kept = (distances < self._group_ratios[self._views[rows]] * farthest) & groups
        kept[every_row, first] |= distances[every_row, first] < _RATIO * distances[every_row, others.argmax(1)]
        keypoints, ranks = np.nonzero(kept & usable)
        rows = rows[keypoints, ranks]
        weights = 1 - distances[keypoints, ranks] / distances[keypoints, -1]

        # Tilted views repeat each feature, so keep only the nearest copy.
        cells = (self._xy[rows] // _SAME_PLACE).astype(np.int64) @ (1, 1 << 12)
        keys = keypoints << 44 | self._views[rows].astype(np.int64) << 24 | cells
        _, unique = np.unique(keys, return_index=True)
        keypoints = keypoints[unique]
        rows = rows[unique]
        weights = weights[unique]
        views = self._views[rows]
        local = features["frame"][keypoints].astype(float) @ inverses(self._frames[rows].astype(float))
        matches_per_keypoint = np.bincount(keypoints)[keypoints]
        return Matches(
            keypoint=keypoints,
            view=views,
            feature=rows - self._firsts[views],
            in_view=self._xy[rows].astype(float),
            in_scene=features["xy"][keypoints].astype(float),
            local=local,
            weight=weights / np.sqrt(matches_per_keypoint),
        )

    def _with_colour(self, rows: Array, distances: Array, chromas: Array) -> tuple[Array, Array]:
        """Move neighbours of another colour farther away, and sort them again.

        Colour stays out of the index, so that one catalogue serves both colour and infrared cameras.
        """
        gaps = CHROMA_UNIT * np.linalg.norm(self._chromas[rows] - chromas[:, None].astype(np.float32), axis=2)
        excess = np.clip(gaps - _SAME_COLOUR, 0, _OTHER_COLOUR) * self._has_colour[self._views[rows]]
        distances = distances * (1 + excess)
        order = np.argsort(distances, 1)
        return np.take_along_axis(rows, order, 1), np.take_along_axis(distances, order, 1)
